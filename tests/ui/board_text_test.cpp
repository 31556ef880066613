#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/columns.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <random>

using namespace gomoku;
using test::make_game;

TEST_CASE("A Chinese character takes two columns") {
    CHECK(get_display_width("黑方 (X)") == 8);
    CHECK(pad_left("棋", 3) == " 棋");
    CHECK(pad_right("棋", 3) == "棋 ");
    CHECK(pad_right("too long", 3) == "too long");
    CHECK(join_strings({"a", "", "b"}, ", ") == "a, , b");
}

TEST_CASE("The board labels rows and columns and marks the last move") {
    CHECK(format_board(make_game("c3d2", Rule::freestyle, 5)) == "    1  2  3  4  5\n"
                                                                 " 1  .  .  .  .  .  1\n"
                                                                 " 2  .  .  . (O) .  2\n"
                                                                 " 3  .  .  X  .  .  3\n"
                                                                 " 4  .  .  .  .  .  4\n"
                                                                 " 5  .  .  .  .  .  5\n"
                                                                 "    a  b  c  d  e\n");
}

TEST_CASE("The board marks the winning five") {
    CHECK(format_board(make_game("a1b1b2c1d4d1e5e1c3", Rule::freestyle, 5)) ==
          "    1  2  3  4  5\n"
          " 1 [X] O  O  O  O  1\n"
          " 2  . [X] .  .  .  2\n"
          " 3  .  . [X] .  .  3\n"
          " 4  .  .  . [X] .  4\n"
          " 5  .  .  .  . [X] 5\n"
          "    a  b  c  d  e\n");
}

TEST_CASE("The numbered board shows the order of the moves") {
    CHECK_THAT(format_numbered_board(make_game("b1c1a1")), test::has_substring(" 1  X3 X1 O2 . "));
}

TEST_CASE("The default board fits 80 columns even with move numbers of three digits") {
    std::mt19937 random_engine(4);
    Game game;
    while (game.moves().size() < 120) {
        game.play(test::pick_random_move(game, random_engine));
        if (game.is_over()) {
            game.undo();
        }
    }
    CHECK(test::get_max_line_width(format_numbered_board(game)) <= 80);
    CHECK(test::get_max_line_width(format_board(Game(Board(Board::max_size)))) <= 80);
}
