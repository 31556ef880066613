// The win check for a set-up position, which has no last move to start from.
#pragma once

#include "gomoku/game/rules.hpp"

namespace gomoku {

// Returns a side that has a winning line anywhere on `board`, or Stone::none.
Stone find_winner(const Board& board, Rule rule);

} // namespace gomoku
