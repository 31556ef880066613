// Starting positions for matches and for training.
#pragma once

#include "gomoku/engine/engine.hpp"

#include <random>

namespace gomoku::engine {

// Three to six random stones, close together and not on the edge.
Game generate_random_opening(Rule rule, int board_size, std::mt19937& random_engine);

// A random opening that a search scores as roughly even.
// The same `seed` gives the same opening on every machine.
Game generate_balanced_opening(Rule rule, int board_size, unsigned seed);

} // namespace gomoku::engine
