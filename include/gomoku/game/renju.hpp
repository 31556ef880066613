// Renju's forbidden moves, which offset Black's advantage of moving first.
#pragma once

#include "gomoku/game/rules.hpp"

namespace gomoku {

enum class Foul { none, overline, double_four, double_three };

// Returns the foul that `stone` would commit on the free `point`. Only Black in Renju can foul.
Foul detect_foul(const Board& board, Point point, Stone stone, Rule rule);

} // namespace gomoku
