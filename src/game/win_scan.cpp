#include "gomoku/game/win_scan.hpp"

namespace gomoku {

Stone find_winner(const Board& board, Rule rule) {
    for (int row = 0; row < board.size() && board.stones() >= win_length; ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Stone stone = board.at({row, column});
            if (stone != Stone::none &&
                !find_winning_line(board, {row, column}, stone, rule).empty()) {
                return stone;
            }
        }
    }
    return Stone::none;
}

} // namespace gomoku
