#include "support/positions.hpp"

#include "gomoku/game/move_string.hpp"

#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::test {

BoardDiagram::BoardDiagram(const std::vector<std::string>& rows, int size) : board(size) {
    Point point;
    for (const std::string& row : rows) {
        for (const char symbol : row) {
            if (symbol == '*') {
                marks.push_back(point);
            } else if (symbol == 'X' || symbol == 'O') {
                board.set(point, symbol == 'X' ? Stone::black : Stone::white);
            }
            point.column += symbol == ' ' ? 0 : 1;
        }
        point = {point.row + 1, 0};
    }
}

Game make_game(const std::string& moves, Rule rule, int size) {
    Game game(Board(size), rule);
    const std::vector<Point> points = parse_move_string(moves).value();
    for (const Point move : points) {
        if (validate_move(game, move) != MoveError::none) {
            throw std::invalid_argument("illegal move in the move string " + moves);
        }
        game.play(move);
    }
    return game;
}

Point pick_random_move(const Game& game, std::mt19937& random_engine) {
    const auto draw_below = [&](int limit) { return static_cast<int>(random_engine() % limit); };
    const int size = game.board().size();
    while (true) {
        Point point = {draw_below(size), draw_below(size)};
        if (!game.moves().empty() && draw_below(10) > 0) {
            const Point neighbor = game.moves()[random_engine() % game.moves().size()];
            point = {neighbor.row + draw_below(5) - 2, neighbor.column + draw_below(5) - 2};
        }
        if (game.is_legal(point)) {
            return point;
        }
    }
}

} // namespace gomoku::test
