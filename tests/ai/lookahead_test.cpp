#include "gomoku/ai/lookahead.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

using namespace gomoku;

namespace {

std::string search_to_depth(const Game& game, int depth) {
    return point_name(LookaheadPlayer(depth, 0).choose_move(game).value());
}

constexpr int win_score = 100000000;

struct SearchResult {
    Point move;
    int score = -2 * win_score;
};

// Searches the same tree as LookaheadPlayer, without pruning.
SearchResult search_minimax(const Game& game, int depth) {
    if (game.is_over()) {
        return {{}, 0};
    }
    std::vector<ScoredPoint> points = score_points(game, normal_style.defense_weight);
    int evaluation = 0;
    for (const ScoredPoint& scored : points) {
        if (scored.attack >= five_score) {
            return {scored.point, win_score + depth};
        }
        evaluation += scored.attack - scored.defense / 2;
    }
    const bool is_forced = points[0].defense >= five_score;
    if (depth == 0 && !is_forced) {
        return {{}, evaluation};
    }
    points.resize(std::min<std::size_t>(points.size(), is_forced ? 1 : 6));
    SearchResult best;
    for (const ScoredPoint& scored : points) {
        Game child = game;
        child.play(scored.point);
        const int score = -search_minimax(child, is_forced ? depth : depth - 1).score;
        if (score > best.score) {
            best = {scored.point, score};
        }
    }
    return best;
}

} // namespace

TEST_CASE("Lookahead finds a VCF where the greedy player blocks an open three") {
    const test::BoardDiagram diagram({". . . . . . . . . . O O O", //
                                      ". . . . . . . . . . . . .", //
                                      ". . . . . . . . . . . . .", //
                                      ". . . . . . . . . . . . .", //
                                      ". . . . . . . . X . . . .", //
                                      ". . . O X X X . * . . . .", //
                                      ". . . . . . . X . . . . .", //
                                      ". . . . . . . . . . . . .", //
                                      ". . . . . . . . . . . . .", //
                                      ". . . . . . . . . . X . ."});
    const Game game(diagram.board);
    CHECK(GreedyPlayer(normal_style, 0).choose_move(game).value().row == 0);
    CHECK(search_to_depth(game, 3) == point_name(diagram.marks[0]));
    CHECK(search_to_depth(game, 99) == point_name(diagram.marks[0]));
}

TEST_CASE("Lookahead makes five instead of blocking two fives with one move") {
    const test::BoardDiagram diagram({"O O O O . O X X X X *", //
                                      ". . . . O",             //
                                      ". . . . O",             //
                                      ". . . . O",             //
                                      ". . . . O"});
    CHECK(search_to_depth(Game(diagram.board), 4) == point_name(diagram.marks[0]));
}

TEST_CASE("Alpha-beta selects the same move as plain minimax") {
    std::mt19937 random_engine(1);
    int compared_count = 0;
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        Game game = test::make_game("d4e5", rule, 7);
        while (!game.is_over() && game.moves().size() < 14) {
            const SearchResult expected = search_minimax(game, 3);
            CAPTURE(format_move_string(game.moves()));
            if (expected.score < win_score) { // the first depth that finds a win plays it
                CHECK(search_to_depth(game, 3) == point_name(expected.move));
                ++compared_count;
            }
            game.play(test::pick_random_move(game, random_engine));
        }
    }
    CHECK(compared_count >= 20);
}

TEST_CASE("An interrupted lookahead search returns the move of a completed depth") {
    const Game game = test::make_game("e5f6e6e7d5f5", Rule::freestyle, 9);
    const Point greedy_move = GreedyPlayer(normal_style, 0).choose_move(game).value();
    const std::vector<std::string> completed_moves = {
        point_name(greedy_move), search_to_depth(game, 1), search_to_depth(game, 2),
        search_to_depth(game, 3)};
    for (int limit = 0; limit < 100; limit += 7) {
        LookaheadPlayer player(99, 0);
        int poll_count = 0;
        player.should_stop = [&] { return ++poll_count > limit; };
        const std::string move = point_name(player.choose_move(game).value());
        CAPTURE(limit, move);
        CHECK(std::count(completed_moves.begin(), completed_moves.end(), move) > 0);
        CHECK(poll_count < limit + 50);
    }
}

TEST_CASE("Lookahead beats normal, with legal moves") {
    int win_margin = 0;
    for (unsigned seed = 0; seed < 8; ++seed) {
        LookaheadPlayer lookahead(3, seed);
        GreedyPlayer normal(normal_style, seed);
        const Stone side = seed % 2 == 0 ? Stone::black : Stone::white;
        Game game(Board(), seed < 6 ? Rule::freestyle : Rule::renju);
        while (!game.is_over()) {
            Player& player = game.to_move() == side ? static_cast<Player&>(lookahead) : normal;
            const Point move = player.choose_move(game).value();
            REQUIRE(game.is_legal(move));
            game.play(move);
        }
        win_margin += (game.result().winner == side) - (game.result().winner == opponent(side));
    }
    CHECK(win_margin >= 4);
}
