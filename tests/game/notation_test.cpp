// Coordinates and move strings.
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using test::make_game;

TEST_CASE("Every point round-trips through its name and through its row and column") {
    CHECK(point_name({1, 9}) == "j2");
    for (int row = 0; row < Board::max_size; ++row) {
        for (int column = 0; column < Board::max_size; ++column) {
            const Point point = {row, column};
            REQUIRE(parse_point(point_name(point)) == point);
            REQUIRE(parse_point(std::to_string(row + 1) + " " + std::to_string(column + 1)) ==
                    point);
        }
    }
}

TEST_CASE("parse_point accepts any spacing, commas and brackets") {
    for (const char* text : {" 2  10 ", "2,10", "2 ; 10", "(2,10)", "[2][10]", "{2, 10}", "02 010",
                             "j 2", "j,2", "(j2)"}) {
        CAPTURE(text);
        CHECK(parse_point(text) == Point{1, 9});
    }
}

TEST_CASE("parse_point rejects missing or extra tokens") {
    for (const char* text : {"", "()", "2", "210", "j", "2j", "jj2", "j2k3", "2 10 4", "2 10!",
                             "2.5 10", "2-10", "2+10", "j-2", "0x2 1", "65538 10", "undo"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_point(text));
    }
}

TEST_CASE("parse_point accepts an out-of-bounds point, so that the caller can report it") {
    CHECK(parse_point("0 40") == Point{-1, 39});
    CHECK(parse_point("z1") == Point{0, 25});
}

TEST_CASE("parse_move_string accepts uppercase letters and separators") {
    const std::vector<Point> moves = {{1, 9}, {10, 0}, {21, 21}};
    CHECK(format_move_string(moves) == "j2a11v22");
    for (const char* text : {"j2a11v22", "J2A11V22", " j2, a11;\r\nv22\n"}) {
        CHECK(parse_move_string(text) == moves);
    }
    CHECK(parse_move_string("") == std::vector<Point>());
    for (const char* text : {"j", "j2a", "2j", "2 10", "j2-a11", "game1.sgf", "a99999999999"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_move_string(text));
    }
}

TEST_CASE("validate_move reports why a move cannot be played") {
    CHECK(validate_move(make_game("a1"), {0, 1}) == MoveError::none);
    CHECK(validate_move(make_game("a1"), {0, 0}) == MoveError::occupied);
    CHECK(validate_move(make_game("a1"), {15, 0}) == MoveError::out_of_bounds);
    CHECK(validate_move(make_game("a1a2b1b2c1c2d1d2e1"), {9, 9}) == MoveError::game_over);
}
