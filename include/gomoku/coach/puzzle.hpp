// A puzzle is a position in which the side to move is proved to win.
//
// Every search here is limited by nodes and runs on one thread, so its result is deterministic.
#pragma once

#include "gomoku/engine/analysis.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::coach {

constexpr int grade_count = 6;

struct Puzzle {
    Game game;
    std::vector<Point> solution; // both sides' moves, ending in five
    int moves_to_five = 0;       // an upper bound on the winner's moves, against any defense
};

// Returns 1 for a win in 2, and at most grade_count.
int get_grade_for_length(int moves_to_five);

// `variation` must begin and end with a move by the winner.
int count_winner_moves(const std::vector<Point>& variation);

// The winner's moves in a variation by type, excluding the final five.
struct TacticCounts {
    int four_count = 0;
    int forced_block_count = 0; // of the defender's fours, unless they make a four themselves
    int other_count = 0;        // threes, and quiet moves
};
TacticCounts count_tactics(const Game& game, const std::vector<Point>& variation);

// Searches for wins, and counts the nodes of all its searches.
class PuzzleSolver {
public:
    explicit PuzzleSolver(std::uint64_t nodes_per_position)
        : nodes_per_position_(nodes_per_position) {}

    // `moves_to_five` is an upper bound until verify_grade() has run.
    std::optional<Puzzle> find_win(const Game& game);
    // The same position with a length that is exact up to engine::max_exact_distance, and with no
    // win of a lower grade. Nullopt if the solver's node limit is too low to decide that.
    std::optional<Puzzle> verify_grade(const Puzzle& puzzle);
    std::uint64_t get_node_count() const { return node_count_; }

private:
    std::uint64_t nodes_per_position_;
    std::uint64_t node_count_ = 0;
};

struct MoveAssessment {
    engine::Outcome outcome = engine::Outcome::unknown; // for the side that made the move
    // The best defense, continued to five if `outcome` is proved. Empty if the move ended the game.
    std::vector<Point> variation;
    std::uint64_t node_count = 0;
};

// `move` must be an empty point.
MoveAssessment assess_move(Game game, Point move);

} // namespace gomoku::coach
