// The 26 openings of Renju. Black starts in the center, White plays adjacent to that stone, and
// Black's second stone is within two points of the first.
#pragma once

#include "gomoku/game/game.hpp"

#include <optional>

namespace gomoku::coach {

constexpr int opening_move_count = 3;
constexpr int openings_per_category = 13;
constexpr int opening_count = 2 * openings_per_category;

// Returns the opening's index in the standard order: 0 to 12 are direct, with White's stone
// orthogonally adjacent to the center, and 13 to 25 are indirect.
std::optional<int> identify_opening(const Game& game);

// Plays the opening's three moves on a board of the default size. `symmetry` is 0 to 7.
Game make_opening_game(int opening_index, int symmetry, Rule rule);

} // namespace gomoku::coach
