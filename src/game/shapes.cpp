// A five fills a "window" of five points. Slide one along the line and count our stones in it:
//
//     O . X * . X . .
//      [. X * . X]          3 stones
//        [X * . X .]        the same 3 stones, with space on both sides: an open three
//          [* . X . .]      2 stones
#include "gomoku/game/shapes.hpp"

#include <algorithm>

namespace gomoku {
namespace {

// The shape of a window that has gap_count empty points.
Shape get_window_shape(int gap_count, bool is_open) {
    switch (gap_count) {
    case 0: return Shape::five;
    case 1: return is_open ? Shape::open_four : Shape::four;
    case 2: return is_open ? Shape::open_three : Shape::three;
    case 3: return is_open ? Shape::open_two : Shape::two;
    default: return is_open ? Shape::open_one : Shape::one;
    }
}

} // namespace

Shape shape_at(const Board& board, Point point, Direction direction, Stone stone, Rule rule) {
    // Copy the line, with our new stone in the middle. Its two ends only detect an overline.
    constexpr int middle = win_length;
    bool is_ours[2 * middle + 1] = {};
    bool is_empty[2 * middle + 1] = {};
    for (int index = 0; index <= 2 * middle; ++index) {
        const Point current = step(point, direction, index - middle);
        is_ours[index] = index == middle || board.holds(current, stone);
        is_empty[index] = index != middle && board.is_free(current);
    }

    Shape best = Shape::dead;
    int previous_stone_count = 0;
    for (int first = 1; first <= middle; ++first) {
        const int end = first + win_length; // one past the window's last index
        int stone_count = 0;
        int gap_count = 0;
        for (int index = first; index < end; ++index) {
            stone_count += is_ours[index] ? 1 : 0;
            gap_count += is_empty[index] ? 1 : 0;
        }
        const bool is_too_long =
            needs_exactly_five(rule, stone) && (is_ours[first - 1] || is_ours[end]);
        if (is_too_long && stone_count == win_length) {
            return Shape::overline;
        }
        if (is_too_long || stone_count + gap_count < win_length) {
            previous_stone_count = 0; // no five can ever fill this window
            continue;
        }
        // If sliding the window dropped a gap and gained one, both ends are open.
        Shape shape =
            get_window_shape(gap_count, stone_count == previous_stone_count && is_empty[first - 1]);
        // A second four is a new threat, unless it needs the same gap as the window before.
        if (shape == Shape::four && best == Shape::four && stone_count != previous_stone_count) {
            shape = Shape::double_four;
        }
        best = std::max(best, shape);
        previous_stone_count = stone_count;
    }
    return best;
}

} // namespace gomoku
