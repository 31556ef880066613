// Scores, always from the perspective of the side to move.
#pragma once

namespace gomoku::engine {

using Score = int;

// An evaluation is score_scale times the log-odds of winning: 200 is 73%, 600 is 95%.
constexpr Score score_scale = 200;
constexpr Score max_evaluation = 4000;

// The maximum distance from the root. A ply is one side's move.
constexpr int max_ply = 200;

// A proved win scores win_score minus the number of plies from the root to the five.
constexpr Score win_score = 30000;
constexpr Score infinite_score = win_score + 1;

constexpr Score make_win_score(int plies) {
    return win_score - plies;
}
constexpr Score make_loss_score(int plies) {
    return -make_win_score(plies);
}
constexpr bool is_win(Score score) {
    return score > max_evaluation;
}
constexpr bool is_loss(Score score) {
    return score < -max_evaluation;
}
constexpr bool is_proved(Score score) {
    return is_win(score) || is_loss(score);
}
constexpr int get_plies_to_five(Score proved_score) {
    return win_score - (proved_score < 0 ? -proved_score : proved_score);
}
// The distance to five: the winner's moves, including the five.
constexpr int get_distance(Score proved_score) {
    return (get_plies_to_five(proved_score) + 1) / 2;
}

} // namespace gomoku::engine
