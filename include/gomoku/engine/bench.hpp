// A deterministic search benchmark. Its node count is a signature of the search's behavior.
#pragma once

#include "gomoku/engine/analysis.hpp"

#include <cstdint>

namespace gomoku::engine {

struct BenchResult {
    int position_count = 0;
    std::uint64_t node_count = 0;
    Milliseconds elapsed_time{0};
};

constexpr int default_bench_depth = 19;

BenchResult run_bench(int depth);

} // namespace gomoku::engine
