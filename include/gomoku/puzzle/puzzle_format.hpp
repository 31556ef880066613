// Formats puzzles as text and as JSON.
#pragma once

#include "gomoku/coach/puzzle_attempt.hpp"
#include "gomoku/puzzle/puzzle_selector.hpp"

#include <string>

namespace gomoku {

// "Puzzle 7, freestyle, grade 1 of 6."
std::string format_puzzle_heading(const SelectedPuzzle& selected, Language language);
// The heading, followed by "Black to play and win in 2."
std::string format_puzzle_task(const SelectedPuzzle& selected, Language language);
// "Black (X), win in 2"
std::string format_puzzle_status(const coach::PuzzleAttempt& attempt, Language language);

// `previous_attempt` is the state before `move`. `assessment.variation` must not be empty.
std::string format_assessment(const coach::PuzzleAttempt& previous_attempt, Point move,
                              const coach::MoveAssessment& assessment, Language language);
// Names the kind of move to look for. `attempt` must have a solution.
std::string format_puzzle_hint(const coach::PuzzleAttempt& attempt, Language language);

std::string format_puzzle_json(const SelectedPuzzle& selected);

} // namespace gomoku
