// Decides exactly whether the side to move can force five within a given number of its own moves.
//
// The alpha-beta search proves that a win exists, but its pruning can skip a shorter one. This
// depth-limited AND/OR search has no evaluation and skips no move that could change the answer.
// Its cost grows exponentially with move_count.
#pragma once

#include "gomoku/engine/budget.hpp"
#include "gomoku/engine/position.hpp"

#include <array>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

namespace gomoku::engine {

// Both sides' moves, in the order of play.
using Variation = std::vector<Cell>;

std::vector<Point> to_points(const Position& position, const Variation& variation);

// Every move_count counts the winner's moves, including the five.
class DistanceSolver {
public:
    static constexpr int max_move_count = 7;

    // Each query is about the current state of `position`, and restores it.
    DistanceSolver(Position& position, SearchBudget& budget)
        : position_(position), budget_(budget) {}

    bool can_win(int move_count);
    // `move` must be legal, and is the first of the move_count moves.
    bool is_winning_move(Cell move, int move_count);

    // The shortest win against the longest defense, if it takes at most move_count moves.
    std::optional<Variation> find_shortest_win(int move_count);
    // The variation of `move`, which must win in exactly move_count moves. std::nullopt on abort.
    std::optional<Variation> build_variation(Cell move, int move_count);

    // True once the budget has ended. From then on, a negative answer proves nothing.
    bool is_aborted() const { return is_aborted_; }

private:
    // The side to move needs more than `lower` moves and at most `upper`.
    struct DistanceBounds {
        int lower = 0;
        int upper = std::numeric_limits<int>::max();
    };

    bool can_win_with_four();
    bool search_attacks(int move_count);
    bool is_lost(int move_count);
    bool search_defenses(int move_count);
    bool is_losing_move(Cell move, int move_count);
    void play_move(Cell move);

    Position& position_;
    SearchBudget& budget_;
    std::unordered_map<Key, DistanceBounds> bounds_;
    // Killer moves by move_count: the latest attack that won, and the latest defense that refuted
    // one.
    std::array<std::optional<Cell>, max_move_count + 1> attack_killers_;
    std::array<std::optional<Cell>, max_move_count + 1> defense_killers_;
    int unreported_node_count_ = 0;
    bool is_aborted_ = false;
};

} // namespace gomoku::engine
