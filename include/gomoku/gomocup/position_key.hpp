// Identifies an arrangement of stones regardless of rotation, reflection and translation.
#pragma once

#include "gomoku/game/board.hpp"

#include <string>

namespace gomoku::gomocup {

// Equal for two boards exactly when their stones are congruent, color for color.
std::string compute_position_key(const Board& board);

} // namespace gomoku::gomocup
