// Generates puzzles from self-play games, and finds the wins that a user missed.
#pragma once

#include "gomoku/coach/puzzle.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::coach {

// Seeds cycle through the grades, so a seed alone identifies a puzzle: 1, 7, 13... have grade 1.
int get_grade_for_seed(unsigned seed);
// Returns the first seed of `grade`, starting at `seed`.
unsigned find_seed_for_grade(int grade, unsigned seed);

// The board has the default size. If the node budget is exhausted first, the puzzle has the nearest
// grade that was found.
Puzzle generate_puzzle(unsigned seed, Rule rule);

// Searches games for positions in which a side had a win, and played a move for which assess_move()
// proves none.
class MissedWinSearch {
public:
    MissedWinSearch();

    // Returns the shortest win that one of `colors` missed after `preset_move_count` moves.
    std::optional<Puzzle> find_missed_win(const Game& game, const std::vector<Stone>& colors,
                                          std::size_t preset_move_count = 0);
    // True once the calls so far have used the node budget of one puzzle.
    bool is_budget_exhausted() const;

private:
    PuzzleSolver solver_;
    std::uint64_t assessment_node_count_ = 0;
};

} // namespace gomoku::coach
