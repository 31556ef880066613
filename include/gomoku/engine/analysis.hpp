// The parameters and results of a search.
#pragma once

#include "gomoku/game/game.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gomoku::engine {

using Milliseconds = std::chrono::milliseconds;

constexpr int max_search_depth = 99; // plies
constexpr int max_thread_count = 256;
// Engine::analyze_position() solves wins and losses exactly up to this many of the winner's moves.
constexpr int max_exact_distance = 5;

// The search stops at the first limit that it reaches.
struct SearchLimits {
    std::optional<Milliseconds> move_time; // hard limit for this move; 0 returns immediately
    std::optional<Milliseconds> game_time; // remaining time for all of this side's moves
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> threads;              // default: 1
    std::optional<std::size_t> memory_bytes; // for the whole process
};

// Returns the smaller limit. std::nullopt means unlimited.
template <typename Number>
std::optional<Number> min_limit(std::optional<Number> left, std::optional<Number> right) {
    if (left && right) {
        return std::min(left, right);
    }
    return left ? left : right;
}

// A search with only a node limit is deterministic on every machine.
inline SearchLimits make_node_limit(std::uint64_t nodes) {
    SearchLimits limits;
    limits.nodes = nodes;
    return limits;
}

// Win and loss are proved against every defense.
enum class Outcome { unknown, win, loss };

// A move and its expected continuation, scored from the perspective of the side to move.
struct PrincipalVariation {
    std::vector<Point> moves;
    int score = 0; // 0 is even; see compute_win_probability()
    Outcome outcome = Outcome::unknown;
    int moves_to_five = 0; // if proved: an upper bound on the winner's remaining moves
    bool is_exact = false; // moves_to_five is also a lower bound for this variation's first move
};

struct Analysis {
    std::vector<PrincipalVariation> variations; // best first; never empty, and each has a move
    int depth = 0;
    std::uint64_t node_count = 0;
    Milliseconds elapsed_time{0};

    const PrincipalVariation& get_best_variation() const { return variations.front(); }
};

// The expected result in [0, 1], where a draw counts as 0.5.
double compute_win_probability(int score);

// Cancellation and progress reporting for a search.
struct SearchControl {
    const std::atomic<bool>* stop_flag = nullptr;
    std::function<void(const Analysis&)> on_progress; // after each depth, on the caller's thread
};

} // namespace gomoku::engine
