// The rule and the result that a record gives.
#include "records/format_helpers.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Black's last stone makes an overline.
const std::string overline = "c8a1d8a3e8a5g8a7h8a9f8";
const std::string white_overline = "o15" + overline;
const std::string double_three = "g8a1h8a3i6a5i7a7i8";
// Black's last stone makes a five between White's c8 and i8.
const std::string blocked_five = "d8c8e8i8f8a1g8a3h8";

} // namespace

TEST_CASE("The rule is the record's, else the user's, else the one that fits the moves") {
    const ReadOptions standard_options = {Rule::standard, {}, {}};
    CHECK(read_record("(;RU[4])", standard_options).record.game.rule() == Rule::renju);
    CHECK(parse_record("(;RU[1])").game.rule() == Rule::standard);
    CHECK(parse_record("(;RU[Renju (RIF)])").game.rule() == Rule::renju);
    CHECK(read_record("(;RU[Japanese])", standard_options).record.game.rule() == Rule::standard);
    CHECK_FALSE(read_record("(;)", standard_options).is_rule_assumed);
    CHECK(read_record("(;)").is_rule_assumed);

    CHECK(parse_record(make_psq(overline + "a11", "-1")).game.rule() == Rule::standard);
    CHECK(get_record_error(overline + "a11", {Rule::freestyle, {}, {}}).move_number == 12);
    const Result foul = parse_record(make_psq(overline, "a\nb\n-1\n1,Renju\n")).game.result();
    CHECK(foul.ending == Ending::foul);
    CHECK(foul.winner == Stone::white);
}

TEST_CASE("A declared result applies only if the board shows none") {
    CHECK(parse_record("(;RE[W+Resign];B[hh])").game.result().ending == Ending::resignation);
    CHECK(parse_record("(;RE[B+1];B[hh])").game.result().winner == Stone::black);
    CHECK(parse_record("(;RE[Draw];B[hh])").game.is_over());
    CHECK_FALSE(parse_record("(;RE[Void];B[hh])").game.is_over());
    CHECK(parse_record(make_psq("h8", "a\nb\n-1\n0,Renju")).game.is_over());
    CHECK(parse_record("(;RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])")
              .game.result()
              .winner == Stone::black);
}

TEST_CASE("A draw written after a color is a draw") {
    const std::string value = GENERATE("B+Draw", "w+draw", "B+ DRAW", "B+0", "W+Jigo", "B+和棋");
    CAPTURE(value);
    const Record record = parse_record(make_sgf("RE[" + value + "]", "h8"));
    CHECK(record.game.is_over());
    CHECK(record.game.result().winner == Stone::none);
    CHECK_THAT(write_sgf(record), has_substring("RE[0]"));
}

TEST_CASE("A score or a reason after a color is a win, and Void is no result") {
    const std::string value = GENERATE("W+", "W+0.5", "W+Time", "W+?", "W+Disconnect");
    CAPTURE(value);
    CHECK(parse_sgf_result(value).winner == Stone::white);
    CHECK(parse_sgf_result("B+Void").ending == Ending::none);
}

TEST_CASE("A result that depends on an unnamed rule is neither announced nor written") {
    const std::string moves = GENERATE(overline, white_overline, double_three);
    CAPTURE(moves);
    const ReadResult read_result = read_record(make_psq(moves, "-1"));
    CHECK_FALSE(read_result.record.game.is_over());
    REQUIRE(read_result.results_by_rule.size() == 3);
    CHECK(read_result.results_by_rule.back().rule == Rule::renju);
    CHECK(read_result.results_by_rule.back().result.winner == Stone::white);

    const std::string sgf = write_sgf(read_result.record);
    CHECK_THAT(sgf, !has_substring("RE["));
    const ReadResult renju_result = read_record(sgf, {Rule::renju, {}, {}});
    CHECK(renju_result.record.game.result().winner == Stone::white);
    CHECK(renju_result.results_by_rule.empty());
}

TEST_CASE("A result that every possible rule gives needs no rule") {
    const ReadResult read_result = read_record(make_psq(double_three + "a9j8b1f8", "-1"));
    CHECK(read_result.record.game.result().winner == Stone::black);
    CHECK(read_result.results_by_rule.empty());
}

TEST_CASE("Without a rule, the declared result selects one that agrees with it") {
    CHECK(parse_record(make_sgf("RE[B+]", overline)).game.rule() == Rule::freestyle);
    CHECK(parse_record(make_sgf("RE[W+]", overline)).game.result().ending == Ending::foul);
    CHECK(parse_record(make_sgf("RE[B+R]", white_overline)).game.result().winner == Stone::black);
    CHECK(parse_record(make_sgf("RE[B+R]", double_three)).game.result().winner == Stone::black);
}

TEST_CASE("Typed moves are played under the default rule") {
    const ReadResult read_result = read_moves(parse_record(overline).game.moves());
    CHECK(read_result.record.game.result().winner == Stone::black);
    CHECK_THAT(write_sgf(read_result.record), has_substring("RU[freestyle]"));
}

TEST_CASE("Play after the end is rejected with the rule that causes it") {
    const std::string continued = blocked_five + "a5";
    for (const std::string& caro :
         {make_psq(continued, "-1"), make_psq(continued, "a\nb\n-1\n1,Caro"),
          make_sgf("RU[9]", continued), make_sgf("RU[Standard Caro]", blocked_five)}) {
        CAPTURE(caro);
        CHECK(get_record_error(caro).code == RecordErrorCode::caro_five);
        CHECK(get_record_error(caro).detail == "h8");
    }
    CHECK(get_record_error(make_sgf("RU[freestyle]", continued)).code ==
          RecordErrorCode::move_after_end);
    CHECK(get_record_error(make_sgf("RU[2]", "a1a2b1b2c1c2d1d2e1e2")).code ==
          RecordErrorCode::unsupported_rule);
    CHECK(get_record_error(make_sgf("RU[renju]", double_three + "a9")).code ==
          RecordErrorCode::move_after_foul);
    CHECK(parse_record(make_psq(blocked_five, "-1")).game.result().winner == Stone::black);
    CHECK(parse_record(make_sgf("RU[Caro]", "a1a2b1b2c1c2d1d2e1")).game.is_over());
}
