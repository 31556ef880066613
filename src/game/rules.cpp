#include "gomoku/game/rules.hpp"

#include <vector>

namespace gomoku {

// Only the last stone can have made a new line, so count outward from it:
//
//     O X X * X X .      2 behind + the stone itself + 2 ahead = 5
std::vector<Point> find_winning_line(const Board& board, Point point, Stone stone, Rule rule) {
    std::vector<Point> line;
    for (const Direction direction : directions) {
        int behind = 0;
        while (board.holds(step(point, direction, -behind - 1), stone)) {
            ++behind;
        }
        int ahead = 0;
        while (board.holds(step(point, direction, ahead + 1), stone)) {
            ++ahead;
        }
        const int length = behind + 1 + ahead;
        if (length == win_length || (length > win_length && !needs_exactly_five(rule, stone))) {
            for (int offset = -behind; offset <= ahead; ++offset) {
                line.push_back(step(point, direction, offset));
            }
            break;
        }
    }
    return line;
}

} // namespace gomoku
