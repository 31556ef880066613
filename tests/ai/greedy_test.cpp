// The greedy player. Black is to move unless a test says otherwise.
#include "gomoku/ai/greedy.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/game/renju.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

using namespace gomoku;
using test::BoardDiagram;

namespace {

using PointNames = std::set<std::string>;

PointNames collect_moves(const Game& game, GreedyStyle style, unsigned seed_count) {
    PointNames names;
    for (unsigned seed = 0; seed < seed_count; ++seed) {
        names.insert(point_name(GreedyPlayer(style, seed).choose_move(game).value()));
    }
    return names;
}

void check_plays_marked_point(const std::vector<std::string>& rows,
                              GreedyStyle style = normal_style, Rule rule = Rule::freestyle) {
    const BoardDiagram diagram(rows);
    PointNames expected_moves;
    for (const Point mark : diagram.marks) {
        expected_moves.insert(point_name(mark));
    }
    const PointNames actual_moves = collect_moves(Game(diagram.board, rule), style, 4);
    CAPTURE(rows, actual_moves, style.top_n, style.defense_weight);
    CHECK(std::includes(expected_moves.begin(), expected_moves.end(), actual_moves.begin(),
                        actual_moves.end()));
}

ScoredPoint score_marked_point(const std::vector<std::string>& rows, Rule rule = Rule::freestyle,
                               Stone to_move = Stone::black) {
    const BoardDiagram diagram(rows);
    const std::vector<ScoredPoint> points = score_points(Game(diagram.board, rule, to_move), 0.5);
    const auto marked = std::find_if(points.begin(), points.end(), [&](const ScoredPoint& scored) {
        return scored.point == diagram.marks.at(0);
    });
    REQUIRE(marked != points.end());
    return *marked;
}

Game play_to_end(Game game, Player& black, Player& white) {
    while (!game.is_over()) {
        const Point move =
            (game.to_move() == Stone::black ? black : white).choose_move(game).value();
        REQUIRE(game.board().is_free(move));
        REQUIRE(detect_foul(game.board(), move, game.to_move(), game.rule()) == Foul::none);
        game.play(move);
    }
    return game;
}

} // namespace

TEST_CASE("The greedy player opens in the center") {
    CHECK(collect_moves(Game(), easy_style, 5) == PointNames{"h8"});
    CHECK(collect_moves(Game(Board(9)), normal_style, 5) == PointNames{"e5"});
}

TEST_CASE("In any style, the greedy player makes five, or else blocks a four") {
    for (const int top_n : {1, 5, 484}) {
        for (const double weight : {0.0, 0.8, 100.0}) {
            check_plays_marked_point({"X X * X X .", //
                                      ". . . . . .", //
                                      ". O O O O ."},
                                     {top_n, weight});
            check_plays_marked_point({". X X X . .", //
                                      ". . . . . .", //
                                      "O * O O O ."},
                                     {top_n, weight});
        }
    }
}

TEST_CASE("The greedy player does not count an overline as five under the standard rule") {
    check_plays_marked_point({"X X X . X X", //
                              ". . . . . .", //
                              "O O O O * ."},
                             normal_style, Rule::standard);
}

TEST_CASE("The greedy player extends its broken three, or else blocks the opponent's") {
    check_plays_marked_point({". X X * X .", //
                              ". . . . . .", //
                              ". O O . O ."});
    check_plays_marked_point({". . . . . .", //
                              "* O O * O *"});
}

TEST_CASE("A line with no space for five scores 0") {
    CHECK(score_marked_point({"* X X X O", //
                              "O O . . ."})
              .attack == 0);
}

TEST_CASE("The greedy player prefers a four-three to blocking an open three") {
    check_plays_marked_point({". . . . . . . . . . . . .", //
                              ". . . . X . . . O O O . .", //
                              ". . . . X . . . . . . . .", //
                              "O X X X * . . . . . . . ."});
}

TEST_CASE("A double threat scores far more than twice a single threat") {
    const int single_threat_score = score_marked_point({"", "", "", ". X X * . ."}).attack;
    const int double_threat_score = score_marked_point({". . . . . .", //
                                                        ". . . X . .", //
                                                        ". . . X . .", //
                                                        ". X X * . ."})
                                        .attack;
    CHECK(double_threat_score > 5 * single_threat_score);
}

TEST_CASE("A total is the attack plus the weighted defense") {
    const ScoredPoint scored = score_marked_point({"", ". . X X * O O . . ."});
    CHECK(scored.attack > 0);
    CHECK(scored.defense > 0);
    CHECK(scored.total == scored.attack + scored.defense / 2);
}

TEST_CASE("White need not defend a point that is forbidden to Black") {
    CHECK(score_marked_point({"X . X * X . X"}, Rule::renju, Stone::white).defense == 0);
    CHECK(score_marked_point({"X . X * X . X"}, Rule::standard, Stone::white).defense > 0);
}

TEST_CASE("Black plays a legal move when the only block is forbidden") {
    const BoardDiagram diagram({"X X X * X X", //
                                ". . . O . .", //
                                ". . . O . .", //
                                ". . . O . .", //
                                ". . . O . .", //
                                ". . . X . ."});
    CHECK(collect_moves(Game(diagram.board, Rule::renju), easy_style, 10).count("d1") == 0);
}

TEST_CASE("top_n selects among the N best points") {
    const Game game = test::make_game("h8h9i9g7i8");
    const std::vector<ScoredPoint> points = score_points(game, 0.8);
    PointNames expected_moves;
    for (const ScoredPoint& scored : points) {
        if (scored.total >= points[2].total) {
            expected_moves.insert(point_name(scored.point));
        }
    }
    CHECK(collect_moves(game, {3, 0.8}, 40) == expected_moves);
}

TEST_CASE("Normal replies adjacent to the first stone, in a direction that depends on the seed") {
    CHECK(collect_moves(test::make_game("h8"), normal_style, 60) ==
          PointNames{"g7", "h7", "i7", "g8", "i8", "g9", "h9", "i9"});
}

TEST_CASE("A hundred seeded Renju games have no forbidden move") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        GreedyPlayer black(seed % 2 == 0 ? normal_style : easy_style, seed);
        GreedyPlayer white(seed % 4 < 2 ? normal_style : easy_style, seed + 100);
        const Game game = play_to_end(Game(Board(), Rule::renju), black, white);
        CAPTURE(seed, format_move_string(game.moves()));
        CHECK(game.result().ending != Ending::foul);
    }
}

TEST_CASE("Normal beats easy with either color") {
    int win_count = 0;
    for (unsigned seed = 0; seed < 10; ++seed) {
        GreedyPlayer normal(normal_style, seed);
        GreedyPlayer easy(easy_style, seed);
        win_count += play_to_end(Game(), normal, easy).result().winner == Stone::black ? 1 : 0;
        win_count += play_to_end(Game(), easy, normal).result().winner == Stone::white ? 1 : 0;
    }
    CHECK(win_count >= 18);
}
