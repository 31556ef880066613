// Time management, and the stop conditions that all threads of a search share.
#pragma once

#include "gomoku/engine/analysis.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace gomoku::engine {

// The search time for one move, less a safety margin. std::nullopt if there is no time limit.
std::optional<Milliseconds> allocate_move_time(const SearchLimits& limits, const Board& board);

class SearchBudget {
public:
    // The timer starts at construction.
    SearchBudget(std::optional<Milliseconds> time_limit, std::optional<std::uint64_t> node_limit,
                 const std::atomic<bool>* stop_flag)
        : time_limit_(time_limit), node_limit_(node_limit), stop_flag_(stop_flag) {}

    // Adds `node_count` to the total. Returns false once the search must stop.
    bool consume_nodes(std::uint64_t node_count);
    void stop_search() { is_exhausted_ = true; }

    std::optional<Milliseconds> get_time_limit() const { return time_limit_; }
    std::uint64_t get_node_count() const { return node_count_; }
    Milliseconds get_elapsed_time() const;

private:
    std::chrono::steady_clock::time_point start_time_ = std::chrono::steady_clock::now();
    std::optional<Milliseconds> time_limit_;
    std::optional<std::uint64_t> node_limit_;
    const std::atomic<bool>* stop_flag_;
    std::atomic<std::uint64_t> node_count_{0};
    std::atomic<bool> is_exhausted_{false};
};

} // namespace gomoku::engine
