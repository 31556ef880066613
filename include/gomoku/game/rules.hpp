// The three rules, and the win check.
#pragma once

#include "gomoku/game/board.hpp"

#include <vector>

namespace gomoku {

constexpr int win_length = 5;

enum class Rule {
    freestyle, // five or more in a row win
    standard,  // exactly five win
    renju,     // as freestyle for White; Black needs exactly five and has forbidden moves
};

inline bool needs_exactly_five(Rule rule, Stone stone) {
    return rule == Rule::standard || (rule == Rule::renju && stone == Stone::black);
}

// Returns the points of the winning line that `stone` would make on `point`, or an empty vector.
std::vector<Point> find_winning_line(const Board& board, Point point, Stone stone, Rule rule);

} // namespace gomoku
