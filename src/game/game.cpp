#include "gomoku/game/game.hpp"

#include "gomoku/game/renju.hpp"

namespace gomoku {

Game::Game(const Board& initial_board, Rule rule, Stone first_to_move)
    : board_(initial_board), rule_(rule), to_move_(first_to_move) {
    end_if_no_moves_left();
}

// Only Renju has fouls, so you can skip renju.cpp on a first reading.
bool Game::is_legal(Point point) const {
    return board_.is_free(point) && detect_foul(board_, point, to_move_, rule_) == Foul::none;
}

void Game::play(Point point) {
    if (!find_winning_line(board_, point, to_move_, rule_).empty()) {
        result_ = {Ending::five, to_move_};
    } else if (!is_legal(point)) {
        result_ = {Ending::foul, opponent(to_move_)};
    }
    board_.set(point, to_move_);
    moves_.push_back(point);
    to_move_ = opponent(to_move_);
    if (!is_over()) {
        end_if_no_moves_left();
    }
    if (!undone_moves_.empty() && undone_moves_.back() == point) {
        undone_moves_.pop_back(); // the move that redo would have played
    } else {
        undone_moves_.clear(); // a different move discards the redo history
    }
}

bool Game::undo() {
    if (result_.ending == Ending::resignation || result_.ending == Ending::adjudication) {
        result_ = Result(); // no move ended this game, so no stone is removed
        return true;
    }
    if (moves_.empty()) {
        return false;
    }
    board_.set(moves_.back(), Stone::none);
    undone_moves_.push_back(moves_.back());
    moves_.pop_back();
    to_move_ = opponent(to_move_);
    result_ = Result();
    return true;
}

bool Game::redo() {
    if (undone_moves_.empty() || is_over()) {
        return false;
    }
    play(undone_moves_.back());
    return true;
}

void Game::end_if_no_moves_left() {
    for (int row = 0; row < board_.size(); ++row) {
        for (int column = 0; column < board_.size(); ++column) {
            if (is_legal({row, column})) {
                return;
            }
        }
    }
    result_ = {Ending::no_moves_left, Stone::none};
}

} // namespace gomoku
