#include "gomoku/engine/book.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/engine/symmetry.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

using namespace gomoku;
using namespace gomoku::engine;

namespace {

Game make_transformed_game(int symmetry, std::string_view move_string, Rule rule,
                           int size = Board::default_size) {
    Game game(Board(size), rule);
    const std::vector<Point> moves = parse_move_string(move_string).value();
    for (const Point move : moves) {
        game.play(transform_point(move, symmetry, size));
    }
    return game;
}

} // namespace

TEST_CASE("Every book entry is found under each symmetry, and its replies are legal") {
    REQUIRE(get_book_entries().size() >= 3 * std::size_t{26});
    for (const BookEntry& entry : get_book_entries()) {
        const std::vector<Point> replies = parse_move_string(entry.replies).value();
        for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            const Game game = make_transformed_game(symmetry, entry.moves, entry.rule);
            const std::vector<Point> moves = find_book_moves(game);
            INFO(entry.moves << " under symmetry " << symmetry);
            CHECK(std::all_of(moves.begin(), moves.end(),
                              [&](Point move) { return game.is_legal(move); }));
            CHECK(std::count(moves.begin(), moves.end(),
                             transform_point(replies.at(0), symmetry, Board::default_size)) == 1);
        }
    }
}

TEST_CASE("The book has no move for other sizes, off-center openings or the wrong side to move") {
    CHECK(find_book_moves(make_transformed_game(0, "h8", Rule::freestyle, 19)).empty());
    CHECK(find_book_moves(make_transformed_game(0, "c3", Rule::freestyle)).empty());
    const Board one_stone = make_transformed_game(0, "h8", Rule::freestyle).board();
    CHECK(find_book_moves(Game(one_stone, Rule::freestyle, Stone::black)).empty());
    CHECK_FALSE(find_book_moves(Game(one_stone, Rule::freestyle, Stone::white)).empty());
}

TEST_CASE("The book's second move varies between games, and is deterministic for a seed") {
    const Game game = make_transformed_game(0, "h8", Rule::renju);
    const auto sample_second_moves = [&](unsigned seed) {
        SearchOptions options;
        options.seed = seed;
        options.use_book = true;
        Engine engine(options);
        std::vector<std::string> moves(20);
        std::generate(moves.begin(), moves.end(), [&] {
            return format_move_string({engine.find_best_move(game, make_node_limit(1), {})});
        });
        return moves;
    };
    const std::vector<std::string> moves = sample_second_moves(1);
    CHECK(std::set<std::string>(moves.begin(), moves.end()).size() >= 3);
    CHECK(moves == sample_second_moves(1));
    CHECK(moves != sample_second_moves(2));
}
