// One game: the board, the moves so far, whose turn it is and how it ended.
#pragma once

#include "gomoku/game/rules.hpp"

#include <vector>

namespace gomoku {

// Why the game ended, or `none` while it is in progress.
enum class Ending { none, five, no_moves_left, foul, resignation, adjudication };

struct Result {
    Ending ending = Ending::none;
    Stone winner = Stone::none; // none in a draw too
};

class Game {
public:
    // `initial_board` is usually empty, but may contain setup stones.
    explicit Game(const Board& initial_board = Board(), Rule rule = Rule::freestyle,
                  Stone first_to_move = Stone::black);

    const Board& board() const { return board_; }
    Rule rule() const { return rule_; }
    Stone to_move() const { return to_move_; }
    const std::vector<Point>& moves() const { return moves_; }
    Result result() const { return result_; }
    bool is_over() const { return result_.ending != Ending::none; }

    // True if `point` is free and not forbidden to the side to move.
    bool is_legal(Point point) const;

    // `point` must be free and the game not over. A forbidden move loses.
    void play(Point point);
    // Ends the game by resignation or adjudication, without a move. undo() reverts it.
    void declare_result(Result result) { result_ = result; }

    // Both return false if there is nothing to undo or redo.
    bool undo();
    bool redo();

private:
    void end_if_no_moves_left();

    Board board_;
    Rule rule_;
    Stone to_move_;
    Result result_;
    std::vector<Point> moves_;
    std::vector<Point> undone_moves_; // the next move to redo is last
};

} // namespace gomoku
