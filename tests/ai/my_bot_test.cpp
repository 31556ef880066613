#include "gomoku/ai/my_bot.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <random>

using namespace gomoku;

// Users edit this bot, so legality is its only requirement.
TEST_CASE("my_move returns legal moves") {
    std::mt19937 random_engine(1);
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        for (Game game(Board(), rule); !game.is_over() && game.moves().size() < 12;) {
            const Point move = my_move(game);
            CAPTURE(format_move_string(game.moves()), move.row, move.column);
            CHECK(game.is_legal(move));
            game.play(test::pick_random_move(game, random_engine));
        }
    }
}
