// A game's move history and results.
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <random>
#include <stdexcept>
#include <string>
#include <vector>

using namespace gomoku;
using test::BoardDiagram;
using test::make_game;

namespace {

// Serializes all of the observable state of `game`.
std::string serialize_state(const Game& game) {
    std::string state = format_move_string(game.moves());
    for (const int value :
         {game.board().stones(), static_cast<int>(game.to_move()),
          static_cast<int>(game.result().ending), static_cast<int>(game.result().winner)}) {
        state += " " + std::to_string(value);
    }
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            state += ".XO"[static_cast<int>(game.board().at({row, column}))];
        }
    }
    return state;
}

Game play_marked_point(const BoardDiagram& diagram, Rule rule, Stone stone) {
    Game game(diagram.board, rule, stone);
    REQUIRE_FALSE(game.is_over());
    game.play(diagram.marks.at(0));
    return game;
}

} // namespace

TEST_CASE("Black moves first, and the colors alternate") {
    const Game game = make_game("c3d4c4");
    CHECK(game.board().at({2, 2}) == Stone::black);
    CHECK(game.board().at({3, 3}) == Stone::white);
    CHECK(game.to_move() == Stone::white);
    CHECK_FALSE(game.is_legal({2, 2}));
    CHECK_FALSE(game.is_over());
}

TEST_CASE("A full board is a draw, unless its last stone makes five") {
    const BoardDiagram diagram({"X X * X X", //
                                "O O X O O", //
                                "X X O X X", //
                                "O O X O O", //
                                "X O O X O"},
                               5);
    const Result draw_result = play_marked_point(diagram, Rule::freestyle, Stone::white).result();
    CHECK(draw_result.ending == Ending::no_moves_left);
    CHECK(draw_result.winner == Stone::none);
    const Result win_result = play_marked_point(diagram, Rule::freestyle, Stone::black).result();
    CHECK(win_result.ending == Ending::five);
    CHECK(win_result.winner == Stone::black);
}

TEST_CASE("Renju is drawn when Black has only a forbidden point left") {
    const BoardDiagram diagram({"X X X . X X", //
                                "O O X X O O", //
                                "X X O O X O", //
                                "O O X X O O", //
                                "X X O O X X", //
                                "O O X O O *"},
                               6);
    CHECK(play_marked_point(diagram, Rule::renju, Stone::white).result().ending ==
          Ending::no_moves_left);
    CHECK_FALSE(play_marked_point(diagram, Rule::standard, Stone::white).is_over());
}

TEST_CASE("Playing a forbidden move loses") {
    const Game game = play_marked_point(BoardDiagram({"X X X * X X"}), Rule::renju, Stone::black);
    CHECK(game.result().ending == Ending::foul);
    CHECK(game.result().winner == Stone::white);
}

TEST_CASE("Undo and redo restore the whole state") {
    std::mt19937 random_engine(2);
    for (int iteration = 0; iteration < 30; ++iteration) {
        Game game(Board(Board::min_size + iteration % 8), static_cast<Rule>(iteration % 3));
        std::vector<std::string> states = {serialize_state(game)};
        while (!game.is_over()) {
            game.play(test::pick_random_move(game, random_engine));
            states.push_back(serialize_state(game));
        }
        while (game.undo()) {
            REQUIRE(serialize_state(game) == states[game.moves().size()]);
        }
        REQUIRE(game.moves().empty());
        while (game.redo()) {
            REQUIRE(serialize_state(game) == states[game.moves().size()]);
        }
        REQUIRE(serialize_state(game) == states.back());
    }
}

TEST_CASE("Undone moves are kept until a different move is played") {
    Game game = make_game("a1b2c3");
    game.undo();
    game.undo();
    SECTION("the same move") {
        game.play({1, 1});
        CHECK(game.redo());
        CHECK(format_move_string(game.moves()) == "a1b2c3");
    }
    SECTION("a different move") {
        game.play({5, 5});
        CHECK_FALSE(game.redo());
    }
}

TEST_CASE("Undoing a resignation removes no stone") {
    Game game = make_game("a1b2");
    const std::string expected_state = serialize_state(game);
    game.declare_result({Ending::resignation, Stone::white});
    CHECK(game.is_over());
    CHECK(game.undo());
    CHECK(serialize_state(game) == expected_state);
}

TEST_CASE("Board rejects a size outside its range") {
    CHECK(Board(Board::min_size).size() == Board::min_size);
    CHECK(Board(Board::max_size).size() == Board::max_size);
    for (const int size : {-1, 0, Board::min_size - 1, Board::max_size + 1, 25}) {
        CAPTURE(size);
        CHECK_THROWS_AS(Board(size), std::invalid_argument);
    }
}
