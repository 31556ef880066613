// The board, the win check and the shapes.
#include "gomoku/game/shapes.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

using namespace gomoku;
using test::BoardDiagram;

namespace {

constexpr Direction row_direction = {0, 1};

std::size_t get_winning_length(const std::vector<std::string>& rows, Rule rule = Rule::freestyle,
                               Stone stone = Stone::black, int size = Board::default_size) {
    const BoardDiagram diagram(rows, size);
    return find_winning_line(diagram.board, diagram.marks.at(0), stone, rule).size();
}

Shape get_marked_shape(const std::string& row, Rule rule = Rule::freestyle) {
    const BoardDiagram diagram({row});
    return shape_at(diagram.board, diagram.marks.at(0), row_direction, Stone::black, rule);
}

// The recursive definition of shapes: each is named after what one more stone can turn it into.
// A line is 11 points with Black's new stone in the middle, encoded as a base-3 number.
class ReferenceShapes {
public:
    static constexpr int length = 11;
    static constexpr int middle = 5;
    static constexpr int powers_of_three[length + 1] = {1,   3,    9,    27,    81,    243,
                                                        729, 2187, 6561, 19683, 59049, 177147};
    static constexpr int line_count = powers_of_three[length];

    explicit ReferenceShapes(bool exactly_five) : exactly_five_(exactly_five), cache_(line_count) {}

    static Stone get_stone(int line, int index) {
        return static_cast<Stone>(line / powers_of_three[index] % 3);
    }

    Shape get_shape(int line) {
        if (!cache_[line]) {
            cache_[line] = compute_shape(line);
        }
        return cache_[line].value_or(Shape::dead);
    }

private:
    static int get_run_length(int line) {
        int run_length = 1;
        for (const int sign : {-1, 1}) {
            for (int index = middle + sign;
                 index >= 0 && index < length && get_stone(line, index) == Stone::black;
                 index += sign) {
                ++run_length;
            }
        }
        return run_length;
    }

    static Shape get_precursor_shape(Shape shape) {
        switch (shape) {
        case Shape::open_four: return Shape::open_three;
        case Shape::double_four:
        case Shape::four: return Shape::three;
        case Shape::open_three: return Shape::open_two;
        case Shape::three: return Shape::two;
        case Shape::open_two: return Shape::open_one;
        case Shape::two: return Shape::one;
        default: return Shape::dead;
        }
    }

    Shape compute_shape(int line) {
        if (const int run_length = get_run_length(line); run_length >= 5) {
            return run_length > 5 && exactly_five_ ? Shape::overline : Shape::five;
        }
        std::vector<int> five_indices;
        Shape best = Shape::dead;
        for (int index = 0; index < length; ++index) {
            if (get_stone(line, index) == Stone::none) {
                const Shape next =
                    get_shape(line + powers_of_three[index] * static_cast<int>(Stone::black));
                best = std::max(best, get_precursor_shape(next));
                if (next == Shape::five) {
                    five_indices.push_back(index);
                }
            }
        }
        if (five_indices.size() == 2) {
            return five_indices[1] - five_indices[0] == 5 ? Shape::open_four : Shape::double_four;
        }
        return five_indices.empty() ? best : Shape::four;
    }

    bool exactly_five_;
    std::vector<std::optional<Shape>> cache_;
};

} // namespace

TEST_CASE("The stone count follows additions, replacements and removals") {
    Board board;
    board.set({2, 11}, Stone::black);
    board.set({0, 0}, Stone::black);
    board.set({0, 0}, Stone::white);
    CHECK(board.stones() == 2);
    CHECK(board.at({2, 11}) == Stone::black);
    CHECK(board.is_free({11, 2}));
    board.set({2, 11}, Stone::none);
    CHECK(board.stones() == 1);
}

TEST_CASE("A point off the board is not free, at any size") {
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        const Board board(size);
        CHECK(board.is_free({size - 1, size - 1}));
        for (const Point point : {Point{-1, 0}, Point{0, -1}, Point{size, 0}, Point{0, size}}) {
            CHECK_FALSE(board.is_free(point));
        }
    }
}

TEST_CASE("Five in a row wins in each direction, at any index of the last stone") {
    CHECK(get_winning_length({"X X * X X"}) == 5);
    CHECK(get_winning_length({"*", "X", "X", "X", "X"}) == 5);
    CHECK(get_winning_length({"X . . . .", //
                              ". X . . .", //
                              ". . X . .", //
                              ". . . X .", //
                              ". . . . *"}) == 5);
    CHECK(get_winning_length({". . . . X", //
                              ". . . * .", //
                              ". . X . .", //
                              ". X . . .", //
                              "X . . . ."}) == 5);
}

TEST_CASE("Four stones, a gap, an opposing stone or a change of direction is not a win") {
    CHECK(get_winning_length({"X X * X ."}) == 0);
    CHECK(get_winning_length({"X X * X . X"}) == 0);
    CHECK(get_winning_length({"X X * O X X"}) == 0);
    CHECK(get_winning_length({"X X * . .", //
                              ". . . X .", //
                              ". . . . X"}) == 0);
}

TEST_CASE("A line does not wrap around to the next row") {
    CHECK(get_winning_length({std::string(19, '.') + "XX*", "XX"}, Rule::freestyle, Stone::black,
                             Board::max_size) == 0);
}

TEST_CASE("Whether an overline wins depends on the rule and the color") {
    CHECK(get_winning_length({"X X X * X X"}, Rule::freestyle) == 6);
    CHECK(get_winning_length({"X X X * X X"}, Rule::standard) == 0);
    CHECK(get_winning_length({"X X X * X X"}, Rule::renju) == 0);
    CHECK(get_winning_length({"O O O * O O"}, Rule::standard, Stone::white) == 0);
    CHECK(get_winning_length({"O O O * O O"}, Rule::renju, Stone::white) == 6);
}

TEST_CASE("Exactly five wins despite an overline in another direction") {
    CHECK(get_winning_length({"X X X * X X", //
                              ". . . X . .", //
                              ". . . X . .", //
                              ". . . X . .", //
                              ". . . X . ."},
                             Rule::standard) == 5);
}

TEST_CASE("shape_at classifies an example of each shape") {
    CHECK(get_marked_shape("O X X * . O") == Shape::dead);
    CHECK(get_marked_shape("O * . . . .") == Shape::one);
    CHECK(get_marked_shape(". . * . . .") == Shape::open_one);
    CHECK(get_marked_shape("O X * . . .") == Shape::two);
    CHECK(get_marked_shape(". X . * . .") == Shape::open_two);
    CHECK(get_marked_shape("O X X . * .") == Shape::three);
    CHECK(get_marked_shape("O . X * X . O") == Shape::three);
    CHECK(get_marked_shape(". X X . * .") == Shape::open_three);
    CHECK(get_marked_shape("O X X . * X") == Shape::four);
    CHECK(get_marked_shape("X . X * X . X") == Shape::double_four);
    CHECK(get_marked_shape(". X X * X .") == Shape::open_four);
    CHECK(get_marked_shape("X X * X X") == Shape::five);
}

TEST_CASE("The edge of the board closes a shape") {
    CHECK(get_marked_shape("X X X * .") == Shape::four);
    CHECK(get_marked_shape(". . . . . . . . . . . . X X *") == Shape::three);
}

TEST_CASE("Where exactly five are needed, an end that would make six is closed") {
    CHECK(get_marked_shape("X . X X * X .", Rule::freestyle) == Shape::open_four);
    CHECK(get_marked_shape("X . X X * X .", Rule::standard) == Shape::four);
    CHECK(get_marked_shape("X X X * X X", Rule::standard) == Shape::overline);
}

TEST_CASE("shape_at matches the reference definition on every possible line") {
    for (const Rule rule : {Rule::freestyle, Rule::standard}) {
        ReferenceShapes reference(rule == Rule::standard);
        Board board;
        int compared_count = 0;
        for (int line = 0; line < ReferenceShapes::line_count; ++line) {
            if (ReferenceShapes::get_stone(line, ReferenceShapes::middle) != Stone::black) {
                continue;
            }
            std::string diagram;
            for (int index = 0; index < ReferenceShapes::length; ++index) {
                board.set({0, index}, ReferenceShapes::get_stone(line, index));
                diagram += ".XO"[static_cast<int>(board.at({0, index}))];
            }
            if (shape_at(board, {0, ReferenceShapes::middle}, row_direction, Stone::black, rule) !=
                reference.get_shape(line)) {
                FAIL(diagram << " under rule " << static_cast<int>(rule));
            }
            ++compared_count;
        }
        CHECK(compared_count == ReferenceShapes::line_count / 3);
    }
}
