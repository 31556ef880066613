// Follows the Renju International Federation's rules: see docs/rules.md.
#include "gomoku/game/renju.hpp"

#include "gomoku/game/shapes.hpp"

namespace gomoku {
namespace {

Shape get_black_shape(const Board& board, Point point, Direction direction) {
    return shape_at(board, point, direction, Stone::black, Rule::renju);
}

// An open three is real only if Black can legally extend it to an open four. The extending move may
// itself be forbidden, which makes the rule recursive.
// The stone on `point` must already be on `board`.
bool is_real_three(const Board& board, Point point, Direction direction) {
    for (const int sign : {-1, 1}) {
        // The open four must contain `point`, so only the first gap on each side can make it.
        Point gap = point;
        while (board.holds(gap, Stone::black)) {
            gap = step(gap, direction, sign);
        }
        if (board.is_free(gap) && get_black_shape(board, gap, direction) == Shape::open_four &&
            find_winning_line(board, gap, Stone::black, Rule::renju).empty() &&
            detect_foul(board, gap, Stone::black, Rule::renju) == Foul::none) {
            return true;
        }
    }
    return false;
}

// True if two of the open_three_count candidate threes at `point` are real. Each test may recurse,
// so the loop stops testing as soon as the result is known.
bool has_two_real_threes(Board board, Point point, int open_three_count) {
    board.set(point, Stone::black);
    int real_count = 0;
    int untested_count = open_three_count;
    for (const Direction direction : directions) {
        if (real_count < 2 && real_count + untested_count >= 2 &&
            get_black_shape(board, point, direction) == Shape::open_three) {
            real_count += is_real_three(board, point, direction) ? 1 : 0;
            --untested_count;
        }
    }
    return real_count == 2;
}

} // namespace

Foul detect_foul(const Board& board, Point point, Stone stone, Rule rule) {
    if (rule != Rule::renju || stone != Stone::black) {
        return Foul::none;
    }
    bool has_overline = false;
    int four_count = 0;
    int open_three_count = 0;
    for (const Direction direction : directions) {
        switch (get_black_shape(board, point, direction)) {
        case Shape::five: return Foul::none; // a five wins, whatever else it makes
        case Shape::overline: has_overline = true; break;
        case Shape::double_four: four_count += 2; break;
        case Shape::open_four:
        case Shape::four: ++four_count; break;
        case Shape::open_three: ++open_three_count; break;
        default: break;
        }
    }
    if (has_overline) {
        return Foul::overline;
    }
    if (four_count >= 2) {
        return Foul::double_four;
    }
    if (open_three_count >= 2 && has_two_real_threes(board, point, open_three_count)) {
        return Foul::double_three;
    }
    return Foul::none;
}

} // namespace gomoku
