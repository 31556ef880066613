// The review's text, its chart and its annotated record.
#include "gomoku/analysis/review_format.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/records/record_reader.hpp"
#include "gomoku/records/sgf.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <atomic>
#include <random>
#include <string>
#include <utility>

using namespace gomoku;
using namespace gomoku::coach;
using namespace gomoku::test;

TEST_CASE("In seeded games the review is deterministic, fits 78 columns and reloads as SGF") {
    const auto [rule, size] = GENERATE(std::pair(Rule::freestyle, 15),
                                       std::pair(Rule::standard, 22), std::pair(Rule::renju, 6));
    std::mt19937 random_engine(size);
    Record record;
    Game& game = record.game = Game(Board(size), rule);
    while (!game.is_over() && game.moves().size() < 70) {
        game.play(pick_random_move(game, random_engine));
    }
    INFO(format_move_string(game.moves()));
    const Review review = review_game(game, {300, 0, nullptr, {}});
    if (size == 15) {
        CHECK(
            format_review_json(game, review, Language::english) ==
            format_review_json(game, review_game(game, {300, 0, nullptr, {}}), Language::english));
    }
    for (const Language language : {Language::english, Language::chinese}) {
        const std::string text = format_review(game, review, language);
        CHECK(get_max_line_width(text) <= 78);
        CHECK_THAT(text, !has_substring("Black wins"));
        CHECK_THAT(text, !has_substring("White wins"));

        const ReadResult reloaded = read_record(format_review_sgf(record, review, language));
        CHECK(reloaded.record.game.moves() == game.moves());
        for (const Finding& finding : review.findings) {
            CHECK_THAT(reloaded.record.annotations.at(finding.move_number).comment,
                       has_substring(format_finding(finding, language)));
        }
    }
}

TEST_CASE("An interrupted review covers only the last moves, and says so") {
    const Game game = make_game("h8a1i8a3j8a5k8a7l8");
    std::atomic<bool> stop_flag{false};
    const Review review = review_game(game, {300, 0, &stop_flag, [&](ReviewProgress progress) {
                                                 stop_flag = progress.completed_count == 3;
                                             }});
    CHECK_FALSE(review.is_complete);
    CHECK_FALSE(review.losing_move);
    CHECK(review.black_win_percents[7] == 100);
    CHECK_FALSE(review.black_win_percents[6]);
    CHECK_THAT(format_review(game, review, Language::english), has_substring("the last 3 moves"));

    const Review empty_review = review_game(game, {300, 0, &stop_flag, {}});
    CHECK(empty_review.findings.empty());
    CHECK_THAT(format_review(game, empty_review, Language::english), has_substring("Cut short"));
}

TEST_CASE("The chart shows each side's win probability, with the findings on its axis") {
    Review review;
    review.black_win_percents = {50, 50, 80, 100, 35, 0};
    review.findings.resize(1);
    review.findings[0].move_number = 5;
    review.findings[0].kind = FindingKind::losing_move;
    CHECK(render_chart(review, Language::english) == "Winning chances after each move:\n"
                                                     "Black proved |      XXX\n"
                                                     "         90% |      XXX\n"
                                                     "         75% |   XXXXXX\n"
                                                     "         60% |   XXXXXX\n"
                                                     "        even +------------#--\n"
                                                     "         60% |         OOOOOO\n"
                                                     "         75% |            OOO\n"
                                                     "         90% |            OOO\n"
                                                     "White proved |            OOO\n"
                                                     "        move  1           5");
    for (int move_count = 5; move_count <= Board::max_size * Board::max_size; ++move_count) {
        review.black_win_percents.assign(move_count + 1, 100);
        review.findings[0].move_number = move_count;
        const std::string chart = render_chart(review, Language::english);
        REQUIRE(get_max_line_width(chart) <= 78);
        REQUIRE_THAT(chart, has_substring("#"));
    }
}

TEST_CASE("Variations branch off the main line, and are never read as the main line") {
    Record record;
    record.game = make_game("a1b1c1");
    const std::string sgf = write_sgf(record, {{1, {{1, 1}, {2, 2}}, "x]"}, {3, {{3, 3}}, ""}});
    CHECK_THAT(sgf,
               has_substring(";B[aa]\n(;W[ba]\n(;B[ca])\n(;B[ca];W[dd]))\n(;W[bb]C[x\\]];B[cc]))"));
    CHECK(read_record(sgf).record.game.moves() == record.game.moves());
}
