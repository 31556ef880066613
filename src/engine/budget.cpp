#include "gomoku/engine/budget.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

namespace gomoku::engine {
namespace {

// The safety margin covers pipe latency and scheduling delays.
constexpr Milliseconds min_time_margin{5};
constexpr Milliseconds max_time_margin{100};
constexpr int margin_divisor = 25;

// Most games are decided early, so each move gets a fixed fraction of the remaining time.
constexpr int move_horizon = 16;
// Reserved for each possible remaining move, since even an immediate reply has overhead.
constexpr Milliseconds reserve_per_move{3};

} // namespace

std::optional<Milliseconds> allocate_move_time(const SearchLimits& limits, const Board& board) {
    std::optional<Milliseconds> time = limits.move_time;
    if (time) {
        *time -= std::min(min_time_margin + *time / margin_divisor,
                          std::min(max_time_margin, *time / 2));
    }
    if (limits.game_time) {
        const int free_point_count = board.size() * board.size() - board.stones();
        const int remaining_move_count = free_point_count / 2 + 1;
        const Milliseconds available_time =
            *limits.game_time - max_time_margin - remaining_move_count * reserve_per_move;
        const Milliseconds time_per_move =
            available_time / std::min(remaining_move_count + 1, move_horizon);
        time = std::min(time.value_or(time_per_move), time_per_move);
    }
    return time;
}

bool SearchBudget::consume_nodes(std::uint64_t node_count) {
    const std::uint64_t total_node_count = node_count_ += node_count;
    if ((node_limit_ && total_node_count >= *node_limit_) ||
        (time_limit_ && get_elapsed_time() >= *time_limit_) ||
        (stop_flag_ != nullptr && *stop_flag_)) {
        stop_search();
    }
    return !is_exhausted_;
}

Milliseconds SearchBudget::get_elapsed_time() const {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - start_time_);
}

} // namespace gomoku::engine
