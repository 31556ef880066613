#include "gomoku/play/computer_player.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/app/search_progress.hpp"

#include <optional>
#include <string>

namespace gomoku {

ComputerPlayer::ComputerPlayer(const AppContext& context, const std::string& level, unsigned seed)
    : context_(context), is_instant_(is_level_instant(level)),
      searcher_(make_searcher(level, context.engine_options, seed, context.settings.language)),
      swap2_planner_(level == strongest_level ? get_master_limits(context.engine_options)
                                              : get_swap2_limits(level, context.engine_options),
                     seed, context.front_end, TaskKind::move) {}

bool ComputerPlayer::play_turn(GameController& controller) {
    const Game& game = controller.get_game();
    std::optional<Point> move;
    if (!controller.is_in_swap2_opening()) {
        move = find_move(game);
    } else if (const Swap2& swap2 = controller.get_swap2().value();
               swap2.list_available_choices().empty()) {
        move = swap2_planner_.plan_next_stone(game, swap2);
    } else if (const std::optional<Swap2Choice> choice = swap2_planner_.select_choice(game)) {
        controller.apply_choice(*choice);
        return true;
    }
    if (move) {
        controller.play_move(*move);
    }
    return move.has_value();
}

// An instant level runs no task, since a task would reject the moves that the user types ahead.
std::optional<Point> ComputerPlayer::find_move(const Game& game) {
    if (is_instant_) {
        return searcher_->find_best_move(game, {}, {});
    }
    Point move;
    const Language language = context_.settings.language;
    const bool is_completed =
        context_.front_end.run_task(TaskKind::move, [&](TaskControl& control) {
            move = searcher_->find_best_move(game, {}, make_search_control(control, language));
        });
    return is_completed ? std::optional(move) : std::nullopt;
}

} // namespace gomoku
