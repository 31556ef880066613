// Command-line options that outlive argument parsing. An option that was not given is empty.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace gomoku {

// Adjustments to the levels and to analysis.
struct EngineOptions {
    std::optional<int> top_n;
    std::optional<double> defense_weight;
    std::optional<std::chrono::milliseconds> time;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> threads;
    std::optional<unsigned> seed;
};

// Returns the seed that was given, or else a new random seed at each call.
unsigned resolve_seed(const EngineOptions& options);

} // namespace gomoku
