// The state of an attempt at one puzzle. Each step is a move and the defender's reply.
#pragma once

#include "gomoku/coach/puzzle.hpp"
#include "gomoku/game/shapes.hpp"

#include <vector>

namespace gomoku::coach {

// Describes the next move of a solution without revealing its point.
struct PuzzleHint {
    bool is_block = false;     // of the defender's four
    Shape shape = Shape::dead; // the strongest that it makes, if an open three or more
    std::vector<Point> stones; // of the shapes that it blocks or makes; none for a quiet move
};

PuzzleHint make_puzzle_hint(const Game& game, Point move);

class PuzzleAttempt {
public:
    explicit PuzzleAttempt(const Puzzle& puzzle) : history_{{puzzle.game, puzzle.solution}} {}

    // The solver is to move, unless the game is over.
    const Game& get_game() const { return history_.back().game; }
    // A proved win from here. Empty if none is known, or the game is over.
    const std::vector<Point>& get_solution() const { return history_.back().solution; }
    Stone get_solver_color() const { return history_.front().game.to_move(); }
    bool is_solved() const { return get_game().result().winner == get_solver_color(); }

    // Plays a legal move, and the best defense to it.
    MoveAssessment play_move(Point move);
    // Returns false if no move has been played.
    bool undo_move();
    // Undoes moves until the position has a solution. Returns false if it already had one.
    bool rewind_to_solution();

private:
    struct Snapshot {
        Game game;
        std::vector<Point> solution;
    };

    std::vector<Snapshot> history_;
};

} // namespace gomoku::coach
