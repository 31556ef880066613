// Iterative deepening: search to depth 1, then 2, and so on. A result is available whenever the
// time expires, and each iteration orders its moves by the previous one's transposition table
// entries.
#pragma once

#include "gomoku/engine/search.hpp"

#include <functional>

namespace gomoku::engine {

struct DeepeningOptions {
    int max_depth = 1;
    int variation_count = 1;
    std::function<void(const Analysis&)> on_progress;
    int iterations_after_proof = 4; // these often find a shorter win
};

// A variation is empty if every move loses immediately, or if `budget` ends before one is searched.
Analysis run_iterative_deepening(Search& search, const SearchBudget& budget,
                                 const DeepeningOptions& options);

} // namespace gomoku::engine
