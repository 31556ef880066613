// The time that each color has used, for each game_id. At most one clock runs at a time.
#pragma once

#include "gomoku/game/board.hpp"

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>

namespace gomoku::screen {

using Clock = std::chrono::steady_clock;

struct ElapsedTimes {
    Clock::duration black{};
    Clock::duration white{};
};

class GameClocks {
public:
    // Beyond this count, the clocks of the lowest game_id are discarded. A game can be resumed
    // after any number of puzzles, each with a game_id, so the limit is generous.
    static constexpr std::size_t max_game_count = 10000;

    // Adds the time since the previous call to the running clock, if there is one.
    void update_time(Clock::time_point now);
    // A game_id that was selected before continues with its elapsed times.
    void select_game(int game_id);
    // Stone::none stops both clocks.
    void set_running_color(Stone color) { running_color_ = color; }

    std::optional<int> get_game_id() const { return game_id_; }
    ElapsedTimes get_elapsed_times() const { return times_; }

private:
    std::optional<int> game_id_;
    ElapsedTimes times_;
    std::map<int, ElapsedTimes> suspended_times_; // by game_id
    Stone running_color_ = Stone::none;
    Clock::time_point update_time_;
};

} // namespace gomoku::screen
