#include "gomoku/app/bot_guard.hpp"

#include "gomoku/ai/greedy.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/rule_names.hpp"
#include "gomoku/messages/my_bot.hpp"
#include "gomoku/ui/user_error.hpp"

#include <exception>
#include <functional>
#include <future>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

constexpr engine::Milliseconds poll_interval{200};

// Returns a command line that gives the bot this position again.
std::string format_reproduction_command(const Game& game) {
    std::string command = "gomoku --level mine --plain --watch";
    if (game.rule() != Rule::freestyle) {
        command += " --rule " + std::string(get_rule_names(game.rule()).name);
    }
    if (game.board().size() != Board::default_size) {
        command += " --size " + std::to_string(game.board().size());
    }
    return game.moves().empty() ? command : command + " --from " + format_move_string(game.moves());
}

const Message& select_illegal_move_reason(const Board& board, Point point) {
    if (!board.contains(point)) {
        return text::bot_out_of_bounds;
    }
    return board.is_free(point) ? text::bot_forbidden : text::bot_occupied;
}

std::runtime_error make_bot_error(const Message& message, const std::vector<std::string>& values,
                                  const Game& game, Language language) {
    return std::runtime_error(
        translate(text::bot_failed, language,
                  {translate(message, language, values), format_reproduction_command(game)}));
}

// A bot cannot be interrupted, so it runs on a detached thread with its own copy of `game`.
std::future<Point> start_bot_thread(const std::function<Point(const Game&)>& bot,
                                    const Game& game) {
    std::packaged_task<Point()> task([bot, game] { return bot(game); });
    std::future<Point> move_future = task.get_future();
    std::thread(std::move(task)).detach();
    return move_future;
}

} // namespace

Point run_bot_guarded(const std::function<Point(const Game&)>& bot, const Game& game,
                      const BotOptions& options) {
    const Language language = options.language;
    std::future<Point> move_future = start_bot_thread(bot, game);
    // Counting the waits, rather than reading a clock, leaves out time spent in a debugger.
    for (engine::Milliseconds elapsed_time = poll_interval;
         move_future.wait_for(poll_interval) != std::future_status::ready;
         elapsed_time += poll_interval) {
        if (options.stop_flag != nullptr && *options.stop_flag) {
            return GreedyPlayer(normal_style, 0).choose_move(game).value();
        }
        if (options.timeout && elapsed_time >= *options.timeout) {
            throw make_bot_error(text::bot_timeout, {}, game, language);
        }
    }
    Point point;
    try {
        point = move_future.get();
    } catch (const std::exception& error) {
        throw make_bot_error(text::bot_exception, {format_exception(error, language)}, game,
                             language);
    }
    if (!game.is_legal(point)) {
        throw make_bot_error(text::bot_illegal_move,
                             {std::to_string(point.row), std::to_string(point.column),
                              translate(select_illegal_move_reason(game.board(), point), language)},
                             game, language);
    }
    return point;
}

} // namespace gomoku
