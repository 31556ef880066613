// Selects the next puzzle: one of the user's grade, or a win that they missed in a saved game.
#pragma once

#include "gomoku/app/mode_request.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/puzzle/progress_store.hpp"

#include <optional>
#include <string>

namespace gomoku {

// The search for missed wins covers this many of the latest saved games.
constexpr int max_searched_game_count = 20;

struct SelectedPuzzle {
    coach::Puzzle puzzle;
    std::optional<unsigned> seed; // std::nullopt if the puzzle is from a saved game
    std::string date;             // of that game, unsanitized

    int get_grade() const { return coach::get_grade_for_length(puzzle.moves_to_five); }
};

// Modifies get_progress(), but does not save it.
class PuzzleSelector {
public:
    // Puzzles have the rule of `current_game`. While that game is unfinished it is not searched,
    // because a puzzle from it could reveal its next move.
    PuzzleSelector(Game current_game, Language language, const NoticeHandler& notify);

    // For an empty `request`, missed wins alternate with generated puzzles. Throws UserError if
    // `request.is_missed_win` is set and no new missed win exists.
    SelectedPuzzle select_puzzle(const PuzzleRequest& request);
    // Ignores a success below the user's grade, and a failure above it.
    void record_result(const SelectedPuzzle& selected, bool is_success);

    void set_rule(Rule rule) { rule_ = rule; }
    ProgressStore& get_progress() { return progress_; }

private:
    std::optional<SelectedPuzzle> find_missed_win(bool uses_node_budget);

    Game current_game_;
    Rule rule_;
    Language language_;
    ProgressStore progress_;
    unsigned next_seed_;
    bool is_missed_win_next_ = true;
};

} // namespace gomoku
