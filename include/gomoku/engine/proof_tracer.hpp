// Extracts a principal variation from a proof in the transposition table.
//
// A proved score is only an upper bound on the distance to five, so following the best moves can
// give a variation of another length. The tracer expands defenses in order of their bounds, until
// no bound exceeds the longest variation. That variation's length is then itself a proved bound.
#pragma once

#include "gomoku/engine/distance_solver.hpp"
#include "gomoku/engine/tactics.hpp"
#include "gomoku/engine/transposition_table.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace gomoku::engine {

// The winner's moves in a variation that ends in five.
inline int count_winning_moves(const Variation& variation) {
    return static_cast<int>(variation.size() + 1) / 2;
}

class ProofTracer {
public:
    // Searches a position whose proof is not in the table.
    using SearchFunction = std::function<PrincipalVariation(const Game&)>;

    // Each query is about the current state of `position`, and restores it. With a `solver` on the
    // same position, the last max_exact_distance moves of each variation are optimal.
    ProofTracer(Position& position, const TranspositionTable& table, SearchFunction search,
                DistanceSolver* solver)
        : position_(position), table_(table), search_(std::move(search)), solver_(solver) {}

    // `move` wins in at most `distance` moves. std::nullopt if the proof cannot be rebuilt.
    std::optional<Variation> trace_winning_move(Cell move, int distance);
    // Solves the position after `move` exactly. If the opponent has no win within
    // max_exact_distance moves and is_proved is true, traces the proof of a longer one.
    std::optional<Variation> trace_losing_move(Cell move, bool is_proved) {
        return trace_reply(move, true, is_proved);
    }
    // For a side to move that loses in at most `distance` moves: its variation_count longest
    // defenses, longest first. Each is solved exactly if it loses within max_exact_distance moves.
    // Empty if the proof cannot be reconstructed.
    std::vector<Variation> trace_longest_defenses(int distance, std::size_t variation_count) {
        return trace_defenses(distance, variation_count, true);
    }

private:
    std::vector<Variation> trace_defenses(int distance, std::size_t variation_count,
                                          bool solve_first);
    std::optional<Variation> trace_reply(Cell defense, bool solve_first, bool is_proved);
    std::optional<Variation> trace_win();
    std::optional<Variation> solve_win(int distance);
    std::optional<ScoredMove> probe_proof(int ply);
    std::optional<ScoredMove> find_winning_move();

    Position& position_;
    const TranspositionTable& table_;
    SearchFunction search_;
    DistanceSolver* solver_;
    std::unordered_map<Key, Variation> traced_wins_;
};

} // namespace gomoku::engine
