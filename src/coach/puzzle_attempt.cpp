#include "gomoku/coach/puzzle_attempt.hpp"

#include "gomoku/coach/explanation.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

namespace gomoku::coach {

PuzzleHint make_puzzle_hint(const Game& game, Point move) {
    const MoveExplanation explanation = explain_shapes(game, move);
    PuzzleHint hint;
    hint.shape =
        explanation.created_shapes.empty() ? Shape::dead : explanation.created_shapes.front().shape;
    hint.is_block = hint.shape != Shape::five && !explanation.blocked_shapes.empty() &&
                    explanation.blocked_shapes.front().shape >= Shape::four;
    for (const ShapeInstance& instance :
         hint.is_block ? explanation.blocked_shapes : explanation.created_shapes) {
        std::copy_if(instance.stones.begin(), instance.stones.end(),
                     std::back_inserter(hint.stones), [&](Point stone) { return stone != move; });
    }
    return hint;
}

MoveAssessment PuzzleAttempt::play_move(Point move) {
    // The solution is already proved, and its defense is the longest that was found.
    const bool follows_solution = !get_solution().empty() && get_solution().front() == move;
    MoveAssessment assessment =
        follows_solution ? MoveAssessment{engine::Outcome::win,
                                          {get_solution().begin() + 1, get_solution().end()}}
                         : assess_move(get_game(), move);
    Snapshot next = {get_game(), {}};
    next.game.play(move);
    if (!assessment.variation.empty()) {
        next.game.play(assessment.variation.front());
        if (assessment.outcome == engine::Outcome::win) {
            next.solution.assign(assessment.variation.begin() + 1, assessment.variation.end());
        }
    }
    history_.push_back(next);
    return assessment;
}

bool PuzzleAttempt::undo_move() {
    if (history_.size() == 1) {
        return false;
    }
    history_.pop_back();
    return true;
}

bool PuzzleAttempt::rewind_to_solution() {
    const std::size_t previous_size = history_.size();
    while (get_solution().empty()) {
        history_.pop_back();
    }
    return history_.size() < previous_size;
}

} // namespace gomoku::coach
