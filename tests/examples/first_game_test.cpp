// Compares the functions of examples/first_game.cpp with the rules in game/.
#include "gomoku/game/game.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <iomanip>  // IWYU pragma: keep
#include <iostream> // IWYU pragma: keep
#include <random>
#include <sstream> // IWYU pragma: keep
#include <string>
#include <vector>

// Its standard headers are all included above, so only its own names enter the namespace.
namespace first_game {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wreturn-type" // in a namespace, main is an ordinary function
#include "../../examples/first_game.cpp"       // NOLINT(bugprone-suspicious-include)
#pragma GCC diagnostic pop
} // namespace first_game

using namespace gomoku;
using namespace gomoku::test;

namespace {

first_game::Board convert_board(const Board& board) {
    first_game::Board converted = {};
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            converted.cells[row][column] = static_cast<int>(board.at({row, column}));
        }
    }
    return converted;
}

// Returns the free points on which stone would win under the real rules.
std::vector<Point> list_winning_points(const Board& board, Stone stone) {
    std::vector<Point> points;
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Point point = {row, column};
            if (board.is_free(point) &&
                !find_winning_line(board, point, stone, Rule::freestyle).empty()) {
                points.push_back(point);
            }
        }
    }
    return points;
}

Point choose_point(const Board& board, Stone stone, int level) {
    const first_game::Point point =
        first_game::choose_move(convert_board(board), static_cast<int>(stone), level);
    return {point.row, point.column};
}

} // namespace

TEST_CASE("The first game's win check agrees with the real rules on random boards") {
    std::mt19937 random_engine(1);
    int win_count = 0;
    for (int iteration = 0; iteration < 200; ++iteration) {
        // The fraction of black stones varies, so that fives and overlines reach every edge.
        std::discrete_distribution<int> stone_distribution({1.0, 1.0 + iteration % 8, 2.0});
        Board board;
        for (int index = 0; index < 15 * 15; ++index) {
            board.set({index / 15, index % 15},
                      static_cast<Stone>(stone_distribution(random_engine)));
        }
        const first_game::Board converted = convert_board(board);
        for (int index = 0; index < 15 * 15; ++index) {
            const Point point = {index / 15, index % 15};
            if (!board.is_free(point)) {
                const bool expected =
                    !find_winning_line(board, point, board.at(point), Rule::freestyle).empty();
                CAPTURE(iteration, point.row, point.column);
                REQUIRE(first_game::is_win(converted, {point.row, point.column}) == expected);
                win_count += expected ? 1 : 0;
            }
        }
    }
    CHECK(win_count > 1000);
}

TEST_CASE("Every level of the first game completes a five, or else blocks one") {
    std::mt19937 random_engine(2);
    int forced_count = 0;
    for (int iteration = 0; iteration < 10; ++iteration) {
        for (Game game; !game.is_over(); game.play(pick_random_move(game, random_engine))) {
            std::vector<Point> expected = list_winning_points(game.board(), game.to_move());
            if (expected.empty()) {
                expected = list_winning_points(game.board(), opponent(game.to_move()));
            }
            if (!expected.empty()) {
                const int level = 1 + forced_count++ % 3;
                const Point point = choose_point(game.board(), game.to_move(), level);
                CAPTURE(iteration, level, game.moves().size(), point.row, point.column);
                REQUIRE(std::count(expected.begin(), expected.end(), point) == 1);
            }
        }
    }
    CHECK(forced_count > 30);
}

TEST_CASE("The first game's AI blocks a three with a gap") {
    const BoardDiagram diagram({". . . . . . . . .", //
                                ". . . X X * X . ."});
    CHECK(choose_point(diagram.board, Stone::white, 3) == diagram.marks[0]);
}

TEST_CASE("The first game's AI takes the last free point, which fills the board") {
    first_game::Board board = {};
    for (int index = 1; index < 15 * 15; ++index) {
        board.cells[index / 15][index % 15] = 1 + (index / 15 + index % 15 / 2) % 2;
    }
    CHECK_FALSE(first_game::is_full(board));
    const first_game::Point point = first_game::choose_move(board, first_game::white, 1);
    first_game::set_stone(board, point, first_game::white);
    CHECK_FALSE(first_game::is_win(board, point));
    CHECK(first_game::is_full(board));
}
