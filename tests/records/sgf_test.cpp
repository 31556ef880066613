// Reading and writing SGF.
#include "records/format_helpers.hpp"
#include "support/catch.hpp"

#include <cstddef>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("A game saved by version 0.1.0 opens with all of its data") {
    const Record record = parse_record(read_sample("version1.sgf"));
    CHECK(format_move_string(record.game.moves()) == "g7h8i7f8j7h6i8e9g10j5g8");
    CHECK(record.game.board().size() == 13);
    CHECK(record.game.rule() == Rule::renju);
    CHECK(record.game.result().ending == Ending::resignation);
    CHECK(record.game.result().winner == Stone::black);
    CHECK(record.black_name == "Gomoku easy");
    CHECK(record.white_name == "Player");
    CHECK(record.date == "2027-01-02");
    CHECK(record.players == PlayerAssignment{false, true, "easy"});
    CHECK(record.saved_at == 1798882304837);
    // Only the program's version may differ when it is written again.
    const auto remove_header = [](const std::string& sgf) { return sgf.substr(sgf.find("SZ[")); };
    CHECK(remove_header(write_sgf(record)) == remove_header(read_sample("version1.sgf")));
}

TEST_CASE("SGF opens as other programs write it") {
    const std::string sgf = GENERATE(
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig])", "(;GM[1]SZ[15];B[hh];W[ig])", "(;GM[5];B[hh];W[ig];)",
        "\xEF\xBB\xBF(\r\n  ;SZ [15:15]\r\n\t;B[hh]\r\n;W[ig]\r\n)\r\n", "(;B[hh]SZ[15];W[ig])",
        "(;B[hh](;W[ig])(;W[aa];B[bb]))", "(;(;B[hh](;W[ig]))(;B[aa]))", "(;b[HH];White[ig])",
        "Here is the game (a short one):\n(;B[hh];W[ig])\nEnjoy!", "(;PW[x];B[hh];W[ig]) bye",
        "(;B[hh]C[(;B[aa\\]) \\\\];W[ig]LB[aa:1][bb:2]LB[cc:3])", "(;B[hh];W[ig];B[];W[tt])",
        "(;PB[engine[2]]PW[b];B[hh];W[ig])");
    CAPTURE(sgf);
    CHECK(read_move_string(sgf) == "h8i7");
}

TEST_CASE("On a board of 20, tt is a point and not a pass") {
    CHECK(read_move_string("(;SZ[20];B[tt])") == "t20");
}

TEST_CASE("Setup stones are placed, and the side to move is correct") {
    const Game game = parse_record("(;AB[aa:bb][hh]AW[ig];AE[aa]PL[B])").game;
    CHECK(game.board().stones() == 5);
    CHECK(game.board().is_free({0, 0}));
    CHECK(game.board().holds({1, 1}, Stone::black));
    CHECK(game.board().holds({6, 8}, Stone::white));
    CHECK(game.to_move() == Stone::black);
    CHECK_FALSE(has_default_start(game));
    CHECK(parse_record("(;AB[hh])").game.to_move() == Stone::white);
}

TEST_CASE("A collection gives its first game, or the requested one") {
    const std::string games = "(;B[aa])\n\n(;B[bb](;W[cc])(;W[dd]))\n(;B[ee])";
    CHECK(read_record(games).game_count == 3);
    CHECK_FALSE(read_record(games).has_variations);
    CHECK(read_record(games, {{}, {}, 2}).has_variations);
    CHECK(read_move_string(games, {{}, {}, 3}) == "e5");
    CHECK(get_record_error(games, {{}, {}, 4}).detail == "3");
    CHECK(get_record_error("h8", {{}, {}, 2}).code == RecordErrorCode::no_such_game);
    CHECK(get_record_error(games + "(;B[f").code == RecordErrorCode::truncated);
    CHECK(read_move_string(games + "(;B[f", {{}, {}, 2}) == "b2c3");
}

TEST_CASE("Uninterpreted properties are preserved") {
    const std::string sgf = write_sgf(parse_record("(;CP[mine]RE[W+Time];LB[aa:1][bb:2]B[hh])"));
    CHECK_THAT(sgf, has_substring("CP[mine]"));
    CHECK_THAT(sgf, has_substring("RE[W+Time]"));
    CHECK_THAT(sgf, has_substring(";B[hh]LB[aa:1][bb:2])"));
}

TEST_CASE("A surrounded stone does not make a Gomoku game be detected as Go") {
    const std::string header = GENERATE("GM[1]SZ[15]", "GM[4]SZ[19]", "GM[1]SZ[19]RU[renju]");
    CHECK(read_move_string("(;" + header + ";B[ba];W[aa];B[ab])") == "b1a1a2");
}

TEST_CASE("An SGF game truncated at any byte is rejected") {
    const std::string sgf = read_sample("version1.sgf");
    for (std::size_t length = 1; length <= sgf.rfind(')'); ++length) {
        CHECK(get_record_error(sgf.substr(0, length)).code == RecordErrorCode::truncated);
    }
}

TEST_CASE("Deep nesting does not overflow the stack") {
    constexpr std::size_t depth = 200'000;
    std::string sgf = "(;B[hh]";
    for (std::size_t level = 0; level < depth; ++level) {
        sgf += "(;";
    }
    CHECK(read_move_string(sgf + std::string(depth + 1, ')')) == "h8");
}

TEST_CASE("A comment may close its own brackets without escapes") {
    const std::string comment = GENERATE("good (see [1]) here", "[1]", "a [b [c]] d", "[1], [2];");
    CAPTURE(comment);
    const Record record = parse_record("(;GM[4];B[hh]C[" + comment + "];W[ii];B[jj])");
    CHECK(format_move_string(record.game.moves()) == "h8i9j10");
    CHECK(record.annotations.at(1).comment == comment);
}

TEST_CASE("An unclosed bracket in a comment does not join two games") {
    const std::string games = "(;B[hh]C[a [b])\nGame 2\n(;GM[4];B[aa])";
    CHECK(read_record(games).game_count == 2);
    CHECK(read_move_string(games) == "h8");
}

TEST_CASE("Moves outside an SGF game tree are rejected") {
    const std::string sgf =
        GENERATE("(;B[hh]C[nice :]) isn't it];W[ii];B[jj])", "(;B[hh]C[:])\ntext]\n;W [ii])",
                 "(;B[hh]C[:]) x];white[II])", "(;B[hh]))W[ii])", "(;B[hh](;W[ii]);B[jj])",
                 "(;B[hh](;W[ii])(;W[aa]);B[jj])", ";B[hh];W[ii](;B[jj])", "(GM[4];B[hh])(;B[aa])",
                 "(;C[:]) x]AB[hh][ii])", "(;B[hh])\ni9 j10\n", "(;B[hh])\n9,9,120\n");
    CAPTURE(sgf);
    CHECK(get_record_error(sgf).code == RecordErrorCode::unread_moves);
    CHECK(get_record_error(sgf, {{}, {}, 1}).code == RecordErrorCode::unread_moves);
}

TEST_CASE("Branches that a comment cuts off are not read as other games") {
    CHECK(get_record_error("(;B[hh]C[:]) x](;W[ii])(;W[jj]))").code ==
          RecordErrorCode::unexpected_text);
}

TEST_CASE("Text without moves may surround an SGF game") {
    const std::string text = GENERATE("---", "[Event] see [1]", "G1", "2027,1,2", "web[ok]", ")");
    CAPTURE(text);
    CHECK(read_move_string(text + "\n(;B[hh])\n" + text) == "h8");
}

TEST_CASE("Leading moves commented as opening moves are presets") {
    const Record record = parse_record("(;GM[4];B[hh]C[opening move];W[ii]C[Opening move\r\nsharp]"
                                       ";B[jj]C[4ms];W[aa]C[opening move])");
    CHECK(record.preset_move_count == 2);
    CHECK(record.annotations.at(2).comment == "sharp");
    CHECK_THAT(write_sgf(record),
               has_substring(";B[hh]C[opening move];W[ii]C[opening move\nsharp];B[jj]"));
    CHECK(parse_record("(;B[hh]C[a good opening move])").preset_move_count == 0);
    CHECK(parse_record("(;C[opening move];B[hh];W[ii]C[opening move])").preset_move_count == 0);
}
