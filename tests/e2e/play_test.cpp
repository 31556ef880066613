// Whole games and the command line, through the executable.
#include "gomoku/game/notation.hpp"
#include "gomoku/version.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

using Arguments = std::vector<std::string>;

ProcessResult run_game(Arguments arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), {"--plain", "--lang", "en"});
    return run_gomoku(arguments, input);
}

std::string get_moves_after(const Arguments& arguments, const std::string& input = "") {
    const ProcessResult result = run_game(arguments, input + "moves\n");
    CHECK(result.exit_status == 0);
    return extract_last_moves(result);
}

std::vector<std::string> list_outcomes(const ProcessResult& result) {
    std::vector<std::string> outcomes;
    for (const char* outcome : {"Black wins", "White wins", "Draw"}) {
        if (result.output.find(outcome) != std::string::npos) {
            outcomes.emplace_back(outcome);
        }
    }
    return outcomes;
}

void check_usage_error(const Arguments& arguments, const std::string& cause) {
    const ProcessResult result = run_game(arguments);
    CAPTURE(arguments, result.error_output);
    CHECK(result.exit_status == 2);
    CHECK(result.output.empty());
    CHECK_THAT(result.error_output, has_substring(cause));
}

} // namespace

TEST_CASE("Two players play to a win, which is announced only then") {
    const std::string opening = "help\n5 3\n1 1\n5 4\n1 2\nhint\n5 5\n1 3\nscores\n5 6\n1 4\n";
    CHECK(list_outcomes(run_game({"--two-players"}, opening)).empty());
    const ProcessResult result = run_game({"--two-players"}, opening + "5 7\n");
    CHECK(result.exit_status == 0);
    CHECK(list_outcomes(result) == std::vector<std::string>{"Black wins"});
    CHECK_THAT(result.output, has_substring("[X][X][X][X][X]"));
}

TEST_CASE("The computer announces its moves, and beats a user who ignores it") {
    const ProcessResult result = run_game({"--seed", "1", "--side", "white"}, "a1\na15\no1\no15\n");
    CHECK_THAT(result.output, has_substring("Black played 8 8 (h8)."));
    CHECK(list_outcomes(result) == std::vector<std::string>{"Black wins"});
}

TEST_CASE("The computer draws with itself on the smallest board") {
    CHECK(list_outcomes(run_game({"--watch", "--size", "5", "--seed", "1"})) ==
          std::vector<std::string>{"Draw"});
}

TEST_CASE("A watched game is legal and finished, under each rule") {
    const auto check_watched_game = [](const std::string& name, Rule rule) {
        const Game game =
            make_game(get_moves_after({"--watch", "--rule", name, "--seed", "5"}), rule);
        CHECK(game.is_over());
        CHECK(game.result().ending != Ending::foul);
    };
    check_watched_game("freestyle", Rule::freestyle);
    check_watched_game("standard", Rule::standard);
    check_watched_game("renju", Rule::renju);
}

// A change to the greedy player's table changes this game. A change of compiler must not.
TEST_CASE("A seed gives the same game everywhere") {
    const std::string game = "h8i9j8g8h9h11i7g9g7i11h7h10f7e7j7";
    CHECK(get_moves_after({"--watch", "--level", "easy", "--seed", "7"}) == game);
    CHECK(get_moves_after({"--watch", "--level", "easy", "--seed", "8"}) != game);
}

TEST_CASE("Easy with a top N of one is normal, and the defense weight changes play") {
    const std::string normal = get_moves_after({"--watch", "--seed=2"});
    CHECK(get_moves_after({"--watch", "--seed=2", "--level=EASY", "--top-n=1"}) == normal);
    CHECK(get_moves_after({"--watch", "--seed=2", "--defense=0"}) != normal);
}

TEST_CASE("Lookahead takes its depth from --depth, and a seed repeats its game") {
    const auto play_at_depth = [](const char* depth) {
        return get_moves_after(
            {"--watch", "--level=lookahead", "--size=7", "--seed=3", "--depth", depth});
    };
    CHECK(play_at_depth("2") == play_at_depth("2"));
    CHECK(play_at_depth("2") != play_at_depth("1"));
}

TEST_CASE("At any depth, lookahead stops at the node limit or the protocol's time limit") {
    const Arguments deep_search = {"--level=lookahead", "--depth=99"};
    CHECK(make_game(get_moves_after({deep_search[0], deep_search[1], "--nodes=50"}, "h8\na1\n"))
              .moves()
              .size() == 4);
    const ProcessResult result =
        run_gomoku({"engine", deep_search[0], deep_search[1], "--nodes=1000000000000"},
                   "START 15\nINFO timeout_turn 50\nBOARD\n7,7,1\n8,8,2\nDONE\n");
    CHECK_THAT(result.output, has_substring(","));
}

TEST_CASE("The user's bot is a level, in a game and in a match") {
    CHECK(make_game(get_moves_after({"--level", "mine"}, "h8\n")).moves().size() == 2);
    const ProcessResult result =
        run_gomoku({"match", "mine", "normal", "--games=2", "--time=60", "--parallel=1"});
    CHECK(result.exit_status == 0);
    CHECK_THAT(result.output, has_substring("of 2 games"));
}

TEST_CASE("Every line terminator is accepted, and the last line needs none") {
    CHECK(extract_last_moves(run_game({"--two-players"}, "\uFEFFa1\r\nb2\rc3\n\n\r\nd4\nmoves")) ==
          "a1b2c3d4");
}

TEST_CASE("A line over 4 KB is ignored entirely, and binary input places no stone") {
    const std::string max_length_line = "a1" + std::string(4094, ' ');
    CHECK(get_moves_after({"--two-players"}, max_length_line + "\n") == "a1");
    const ProcessResult result =
        run_game({"--two-players"}, max_length_line + " \n" + std::string(100000, ' ') + "b2\n" +
                                        std::string("c3\0\xFF\n", 5) + "d4\nmoves\n");
    CHECK_THAT(result.output, has_substring("over 4096 bytes"));
    CHECK(extract_last_moves(result) == "d4");
}

TEST_CASE("The board, the result and the prompt fit 80 by 24, in both languages") {
    for (const char* language : {"en", "zh"}) {
        const ProcessResult result = run_game({"--lang", language, "--from", "c5a1d5b1e5c1f5d1g5"});
        CHECK(get_max_line_width(result.output) <= 80);
        CHECK(std::count(result.output.begin(), result.output.end(), '\n') <= 24);
    }
}

TEST_CASE("English output is ASCII") {
    const std::string output = run_game({}, "help\n8 8\nscores\n棋\n").output;
    CAPTURE(output);
    CHECK(std::all_of(output.begin(), output.end(),
                      [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }));
}

TEST_CASE("The game and its errors are in Chinese with --lang zh") {
    CHECK_THAT(run_game({"--lang", "zh"}, "８，８\n").output, has_substring("黑方下在 8 8 (h8)"));
    CHECK_THAT(run_gomoku({"--size", "4", "--lang", "zh"}).error_output, has_substring("5 到 22"));
}

TEST_CASE("A game starts from a move string") {
    CHECK(get_moves_after({"--two-players", "--from", "C5 d6"}, "e7\n") == "c5d6e7");
    CHECK(get_moves_after({"--two-players", "--size", "22", "--from", "v22"}) == "v22");
}

TEST_CASE("A move string that cannot be played is a failure") {
    for (const char* moves : {"c5c5", "c5p1", "c5a1d5b1e5c1f5d1g5e1", "c5?"}) {
        const ProcessResult result = run_game({"--from", moves});
        CAPTURE(moves);
        CHECK(result.exit_status == 1);
        CHECK(result.output.empty());
        CHECK_FALSE(result.error_output.empty());
    }
}

TEST_CASE("A usage error names its cause and exits with 2") {
    check_usage_error({"--size", "23"}, "from 5 to 22, not '23'");
    check_usage_error({"--size", "9x"}, "not '9x'");
    check_usage_error({"--size"}, "--size needs a value");
    check_usage_error({"--top-n", "0"}, "--top-n");
    check_usage_error({"--defense", "nan"}, "--defense");
    check_usage_error({"--seed", "-1"}, "--seed");
    check_usage_error({"--seed", "99999999999999999999"}, "--seed");
    check_usage_error({"--rule", "go"}, "freestyle, standard, renju");
    check_usage_error({"--levle", "easy"}, "Did you mean --level?");
    check_usage_error({"--watch=yes"}, "takes no value");
    check_usage_error({"--watch", "--two-players"}, "only one of");
    check_usage_error({"a1", "b2"}, "'b2' was not expected");
    check_usage_error({"--rule", "\x1B[2J"}, "'\uFFFD[2J'");
}

TEST_CASE("Help has examples, and the version is printed") {
    const ProcessResult help = run_game({"--help"});
    CHECK(help.exit_status == 0);
    CHECK_THAT(help.output, has_substring("Examples:"));
    CHECK(run_game({"--version"}).output == std::string("gomoku ") + version + "\n");
}
