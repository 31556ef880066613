#include "gomoku/match/match_player.hpp"

#include "gomoku/game/rule_names.hpp"
#include "gomoku/gomocup/info_settings.hpp"
#include "gomoku/platform/child_process.hpp"
#include "gomoku/platform/out_of_memory.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku::match {
namespace {

using engine::Milliseconds;
constexpr Milliseconds start_timeout{20000};
constexpr Milliseconds timeout_after_error{2000}; // the ERROR may concern a setting, not START
constexpr Milliseconds exit_timeout{500};
constexpr Milliseconds stop_check_interval{50};
// Some engines drop a request that arrives while they are still cleaning up after a reply.
constexpr Milliseconds min_request_delay{10};
constexpr std::size_t max_line_length = 200;             // bytes; a longer line is truncated
constexpr std::size_t default_memory_bytes = 350 << 20U; // as at Gomocup

std::chrono::microseconds get_elapsed_time(gomocup::Clock::time_point start) {
    return std::chrono::duration_cast<std::chrono::microseconds>(gomocup::Clock::now() - start);
}

class SearcherPlayer : public MatchPlayer {
public:
    SearcherPlayer(std::unique_ptr<engine::Searcher> searcher,
                   const std::atomic<bool>& stop_requested)
        : searcher_(std::move(searcher)), stop_requested_(stop_requested) {}

    TimedMove request_move(const Game& game, const engine::SearchLimits& limits,
                           Milliseconds /*timeout*/) override {
        const gomocup::Clock::time_point request_time = gomocup::Clock::now();
        const Point point = searcher_->find_best_move(game, limits, {&stop_requested_, {}});
        return {point, get_elapsed_time(request_time)};
    }

private:
    std::unique_ptr<engine::Searcher> searcher_;
    const std::atomic<bool>& stop_requested_;
};

template <typename Number> std::string format_info(const std::string& key, Number value) {
    return "INFO " + key + " " + std::to_string(value) + "\n";
}

std::string format_settings(Rule rule, const engine::SearchLimits& limits) {
    const Milliseconds game_time = limits.game_time.value_or(Milliseconds(0));
    return format_info("rule", get_rule_names(rule).gomocup_code) +
           format_info("timeout_turn", limits.move_time.value_or(game_time).count()) +
           format_info("timeout_match", game_time.count()) +
           format_info("max_memory", limits.memory_bytes.value_or(default_memory_bytes)) +
           format_info("thread_num", limits.threads.value_or(1)) +
           (limits.depth ? format_info("max_depth", *limits.depth) : "") +
           (limits.nodes ? format_info("max_node", *limits.nodes) : "");
}

std::string format_position(const Game& game) {
    if (game.moves().empty()) {
        return "BEGIN\n";
    }
    std::string text = "BOARD\n";
    for (const Point move : game.moves()) {
        text += gomocup::format_coordinates(move) +
                (game.board().at(move) == game.to_move() ? ",1\n" : ",2\n");
    }
    return text + "DONE\n";
}

class ExternalPlayer : public MatchPlayer {
public:
    ExternalPlayer(gomocup::Tokens command, const std::atomic<bool>& stop_requested)
        : command_(std::move(command)), stop_requested_(stop_requested) {}

    ~ExternalPlayer() override {
        if (process_) {
            process_->write("END\n");
            const gomocup::Clock::time_point deadline = gomocup::Clock::now() + exit_timeout;
            while (gomocup::Clock::now() < deadline && process_->read(stop_check_interval)) {
            }
        }
    }

    TimedMove request_move(const Game& game, const engine::SearchLimits& limits,
                           Milliseconds timeout) override {
        const bool is_first_move = !process_;
        if (is_first_move) {
            start_process(game, limits);
        }
        std::this_thread::sleep_until(reply_time_ + min_request_delay);
        const gomocup::Clock::time_point request_time = gomocup::Clock::now();
        send_text(
            format_info("time_left",
                        limits.game_time.value_or(Milliseconds(gomocup::unlimited_time)).count()) +
            (is_first_move ? format_position(game)
                           : "TURN " + gomocup::format_coordinates(game.moves().back()) + "\n"));
        const Point point = read_move(request_time + timeout);
        reply_time_ = gomocup::Clock::now();
        return {point, get_elapsed_time(request_time)};
    }

private:
    void start_process(const Game& game, const engine::SearchLimits& limits) {
        try {
            process_ = std::make_unique<platform::ChildProcess>(command_);
        } catch (const std::system_error& error) {
            if (platform::is_out_of_memory(error) ||
                error.code() == std::errc::too_many_files_open) {
                throw; // this process's resource limit is not the engine's forfeit
            }
            throw ForfeitError(ForfeitReason::start_failure, error.code().message());
        }
        // Sent first, the settings let an engine set up its tables before its clock runs. They
        // follow START as well, since that is where most managers put them.
        send_text(format_settings(game.rule(), limits) + "START " +
                  std::to_string(game.board().size()) + "\n");
        gomocup::Clock::time_point deadline = gomocup::Clock::now() + start_timeout;
        for (gomocup::Tokens tokens; tokens != gomocup::Tokens{"OK"};) {
            tokens = gomocup::tokenize_line(read_line(deadline, ForfeitReason::start_failure));
            if (!tokens.empty() && tokens.front() == "ERROR") {
                deadline = std::min(deadline, gomocup::Clock::now() + timeout_after_error);
            }
        }
        send_text(format_settings(game.rule(), limits));
    }

    // Other lines are ignored, even ERROR, which may only concern an INFO key.
    Point read_move(gomocup::Clock::time_point deadline) {
        for (;;) {
            const std::string line = read_line(deadline, ForfeitReason::timeout);
            gomocup::Tokens tokens = gomocup::tokenize_line(line);
            const bool is_suggestion = !tokens.empty() && tokens.front() == "SUGGEST";
            tokens.erase(tokens.begin(), tokens.begin() + (is_suggestion ? 1 : 0));
            const std::optional<Point> point = gomocup::parse_coordinates(tokens);
            if (point && is_suggestion) {
                send_text("PLAY " + gomocup::format_coordinates(*point) + "\n");
            } else if (point && line.find(',') != std::string::npos) {
                return *point;
            }
        }
    }

    void send_text(const std::string& text) {
        last_line_.clear();
        process_->write(text);
    }

    // Returns the next non-empty line. Throws ForfeitError with `timeout_reason` at `deadline`.
    std::string read_line(gomocup::Clock::time_point deadline, ForfeitReason timeout_reason) {
        for (;;) {
            const std::size_t end = buffer_.find_first_of("\r\n");
            if (end != std::string::npos) {
                const std::string line = buffer_.substr(0, std::min(end, max_line_length));
                buffer_.erase(0, end + 1);
                if (!line.empty()) {
                    return last_line_ = line;
                }
            } else if (stop_requested_ || gomocup::Clock::now() > deadline) {
                throw ForfeitError(timeout_reason, last_line_);
            } else if (const auto chunk = process_->read(stop_check_interval)) {
                buffer_ = buffer_.substr(0, max_line_length) + *chunk;
            } else {
                throw ForfeitError(ForfeitReason::crash, last_line_);
            }
        }
    }

    gomocup::Tokens command_;
    const std::atomic<bool>& stop_requested_;
    std::unique_ptr<platform::ChildProcess> process_;
    std::string buffer_;
    std::string last_line_; // since the last request
    gomocup::Clock::time_point reply_time_;
};

} // namespace

std::unique_ptr<MatchPlayer> make_searcher_player(std::unique_ptr<engine::Searcher> searcher,
                                                  const std::atomic<bool>& stop_requested) {
    return std::make_unique<SearcherPlayer>(std::move(searcher), stop_requested);
}

std::unique_ptr<MatchPlayer> make_external_player(const std::vector<std::string>& command,
                                                  const std::atomic<bool>& stop_requested) {
    return std::make_unique<ExternalPlayer>(command, stop_requested);
}

} // namespace gomoku::match
