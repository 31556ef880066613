#include "gomoku/screen/game_clocks.hpp"

namespace gomoku::screen {

void GameClocks::update_time(Clock::time_point now) {
    if (running_color_ != Stone::none) {
        (running_color_ == Stone::black ? times_.black : times_.white) += now - update_time_;
    }
    update_time_ = now;
}

void GameClocks::select_game(int game_id) {
    if (game_id_) {
        suspended_times_[*game_id_] = times_;
    }
    game_id_ = game_id;
    times_ = suspended_times_[game_id];
    if (suspended_times_.size() > max_game_count) {
        suspended_times_.erase(suspended_times_.begin());
    }
}

} // namespace gomoku::screen
