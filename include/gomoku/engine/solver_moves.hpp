// Move generation for exact solving. A move is omitted only if it cannot change the result.
#pragma once

#include "gomoku/engine/position.hpp"

#include <optional>
#include <vector>

namespace gomoku::engine {

// True if Position::may_be_forbidden() holds for any cell.
bool has_foul_candidate(const Position& position);

// The legal moves among `cells`, most forcing first. The order depends on the position alone.
std::vector<Cell> order_legal_moves(const Position& position, const CellSet& cells);
// The first of those moves, without sorting the others.
std::optional<Cell> find_best_move(const Position& position, const CellSet& cells);

// The moves that can start a win in move_count moves, for move_count >= 3. Neither side may have
// a five to play, and the side to move may have no win in 2. Some of the moves may be forbidden.
CellSet generate_attacks(const Position& position, int move_count);

// The legal replies to the opponent's four or threatened winning four, in order. If there is no
// such threat or no such reply, all legal moves.
std::vector<Cell> generate_defenses(const Position& position);

} // namespace gomoku::engine
