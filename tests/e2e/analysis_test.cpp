// End-to-end tests of `analyze`, `bench`, `hint`, the search levels and the opening names.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <set>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::string extract_json_string(const std::string& json, const std::string& key) {
    const std::string label = '"' + key + R"(": ")";
    const std::size_t start = json.find(label) + label.size();
    return json.substr(start, json.find('"', start) - start);
}

std::string play_scripted_game(const std::string& level, int seed) {
    return extract_last_moves(
        run_gomoku({"--lang", "en", "--level", level, "--seed", std::to_string(seed)},
                   "8 8\n5 3\n13 12\n2 9\nmoves\n"));
}

} // namespace

TEST_CASE("analyze proves a win by an open three, and shows it to the five") {
    const std::string moves = "h8a1i8a15j8o1";
    const ProcessResult run = run_gomoku({"analyze", moves, "--nodes", "2000", "--json"});
    CHECK(extract_json_string(run.output, "outcome") == "win");
    CHECK(make_game(moves + extract_json_string(run.output, "line")).result().winner ==
          Stone::black);
    CHECK_THAT(run_gomoku({"analyze", moves, "--lang", "en", "--nodes", "2000"}).output,
               has_substring("wins in 2"));
}

TEST_CASE("analyze says at most for a distance that is not exact") {
    const std::string moves = "a7d2b3g7c6g4d5e6d7g6g5d6e8b5f6e4f5e5e7d8c7b7f4e2e3f3h5h6";
    const std::string text =
        run_gomoku({"analyze", moves, "--lang", "en", "--nodes", "50000", "--lines", "1"}).output;
    const std::string json =
        run_gomoku({"analyze", moves, "--json", "--nodes", "50000", "--lines", "1"}).output;
    INFO(text << json);
    CHECK_THAT(text, has_substring("wins in at most "));
    CHECK_THAT(json, has_substring(R"("exact": false)"));
}

TEST_CASE("analyze calls a position lost when the only block is forbidden") {
    const std::string moves = "f8h4g8h5i9h6j10h7h3a1";
    const auto get_outcome = [&](const char* rule) {
        const ProcessResult run =
            run_gomoku({"analyze", moves, "--rule", rule, "--depth", "1", "--json"});
        return extract_json_string(run.output, "outcome");
    };
    CHECK(get_outcome("renju") == "loss");
    CHECK(get_outcome("freestyle") != "loss");
}

TEST_CASE("analyze proves nothing in an open position, and rejects a finished one") {
    CHECK(extract_json_string(run_gomoku({"analyze", "h8i9", "--nodes", "2000", "--json"}).output,
                              "outcome") == "unknown");
    const ProcessResult finished = run_gomoku({"analyze", "a1a2b1b2c1c2d1d2e1", "--lang", "en"});
    CHECK(finished.exit_status == 1);
    CHECK_THAT(finished.error_output, has_substring("That game is over"));
}

TEST_CASE("hint and analyze inside a game place no stone") {
    const ProcessResult run =
        run_gomoku({"--lang", "en", "--two-players", "--nodes", "2000", "--from", "a1a2b1b2c1c2d1"},
                   "hint\nanalyze\nmoves\n");
    CHECK_THAT(run.output, has_substring("Hint: 1 5 (e1)"));
    CHECK_THAT(run.output, has_substring("White to move."));
    CHECK(extract_last_moves(run) == "a1a2b1b2c1c2d1");
}

TEST_CASE("hard and expert repeat a game from its seed, and vary between seeds") {
    const std::string level = GENERATE("hard", "expert");
    std::set<std::string> games;
    for (int seed = 0; seed < 4; ++seed) {
        games.insert(play_scripted_game(level, seed));
    }
    CHECK(games.size() > 1);
    CHECK(games.count(play_scripted_game(level, 0)) == 1);
}

TEST_CASE("bench searches the same nodes every time") {
    const auto get_signature = [] {
        const std::string output = run_gomoku({"bench", "--depth", "4", "--lang", "en"}).output;
        return output.substr(0, output.find("Time"));
    };
    const std::string first = get_signature();
    CHECK_THAT(first, has_substring("Signature: "));
    CHECK(first == get_signature());
}

TEST_CASE("A game names its opening once, and again if it changes") {
    const ProcessResult run = run_gomoku({"--two-players"}, "h8\ng8\ng7\na1\nundo\nundo\nf8\n");
    const std::size_t first = run.output.find("Opening: Kagetsu (direct, no. 4).");
    REQUIRE(first != std::string::npos);
    CHECK(run.output.rfind("Kagetsu") == run.output.find("Kagetsu"));
    CHECK_THAT(run.output.substr(first), has_substring("Opening: Kansei (direct, no. 1)."));
    CHECK_THAT(run_gomoku({"--from", "h8g7g9", "--lang", "zh"}).output, has_substring("浦月"));
}
