// End-to-end tests of the coach and the review.
#include "gomoku/platform/paths.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;
namespace fs = std::filesystem;

namespace {

// Black misses a five at move 9, and White fails to block it at move 10.
constexpr const char* short_game = "a1a2b1b2c1c3d1e5a5b5e1";

ProcessResult play_short_game(const std::string& input, const fs::path& home) {
    return run_gomoku({"--lang", "en", "--two-players", "--size", "5", "--nodes", "300"},
                      "a1\na2\nb1\nb2\nc1\nc3\nd1\ne5\na5\nb5\ne1\n" + input, home);
}

ProcessResult play_short_game(const std::string& input) {
    return play_short_game(input, TemporaryDirectory().get_path());
}

// Maps the moves of each saved game to whether it has a result.
std::map<std::string, bool> list_saved_games(const fs::path& home) {
    std::map<std::string, bool> games;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(home)) {
        if (entry.path().extension() == ".sgf") {
            const ProcessResult run = run_gomoku({"convert", platform::to_utf8(entry.path()), "-"});
            games[run.output] = read_file(entry.path()).find("RE[") != std::string::npos;
        }
    }
    return games;
}

} // namespace

TEST_CASE("hint explains its move, and marks the stones on the printed board") {
    const ProcessResult run =
        run_gomoku({"--lang", "en", "--two-players", "--from", "a1a2b1b2c1c2d1"}, "hint\n");
    CHECK_THAT(run.output, has_substring("e1 blocks the four a1-d1"));
    CHECK_THAT(run.output, has_substring("<X><X><X><X> ? "));

    CHECK_THAT(run_gomoku({"--lang", "en"}, "hint\n").output, has_substring("no tactical reason"));
}

TEST_CASE("The stones of a Swap2 opening get no warning") {
    const ProcessResult run = run_gomoku({"--lang", "en", "--two-players", "--swap2", "--coach"},
                                         "a1\nh8\no15\ntwo\ni8\na15\nmoves\n");
    CHECK(extract_last_moves(run) == "a1h8o15i8a15");
}

TEST_CASE("The coach rejects a losing move once, and only while it is on") {
    const std::string start = "a1a2b1b2c1c3d1";
    const auto run_with_flag = [&](const std::string& flag, const std::string& input) {
        return run_gomoku({"--lang", "en", "--two-players", "--size", "5", "--from", start, flag},
                          input + "moves\n");
    };
    const ProcessResult warned = run_with_flag("--coach", "e5\n");
    CHECK_THAT(warned.output,
               has_substring("Careful: e5 loses by force. Black's reply e1 makes five"));
    CHECK(extract_last_moves(warned) == start);
    CHECK(extract_last_moves(run_with_flag("--coach", "e5\n5 5\n")) == start + "e5");
    CHECK(extract_last_moves(run_with_flag("--coach", "e5\ne1\n")) == start + "e1");
    CHECK(extract_last_moves(run_with_flag("--coach", "coach off\ne5\n")) == start + "e5");
    CHECK(extract_last_moves(run_with_flag("--plain", "e5\n")) == start + "e5");
    CHECK(extract_last_moves(run_with_flag("--plain", "coach\ne5\n")) == start);
    CHECK(extract_last_moves(run_with_flag("--coach", "replay\nlast\nplay\ne5\n")) == start);
}

TEST_CASE("The end of a game mentions the review, which finds the missed win") {
    const ProcessResult run = play_short_game("review\nreview x\nnew\nreview\n");
    CHECK_THAT(run.output, has_substring("five in a row.\nType review"));
    CHECK_THAT(run.output, has_substring("! Move 9, Black a5: a missed win"));
    CHECK_THAT(run.output, has_substring("# Move 10, White b5: the losing move"));
    CHECK_THAT(run.output, has_substring("Type review, review N or"));
    CHECK_THAT(run.output, has_substring("There is no move to review."));
}

TEST_CASE("A finding's variations can be replayed, and the game is unchanged afterward") {
    CHECK(extract_last_moves(play_short_game("review 9\n\nmoves\n")) == "a1a2b1b2c1c3d1e5e1");
    CHECK(extract_last_moves(play_short_game("review 9 played\n\n\nmoves\n")) ==
          "a1a2b1b2c1c3d1e5a5e1");
    CHECK(extract_last_moves(play_short_game("review 9\n\nreview 10\ngame\nmoves\n")) ==
          short_game);
}

TEST_CASE("Playing on from a variation leaves the finished game in its file") {
    const TemporaryDirectory home;
    const ProcessResult run = play_short_game("review 10\n\nplay\ne4\nmoves\n", home.get_path());
    CHECK(extract_last_moves(run).rfind("a1a2b1b2c1c3d1e5a5e1e4", 0) == 0);
    const std::map<std::string, bool> games = list_saved_games(home.get_path());
    CHECK(games.size() == 2);
    CHECK(games.at(std::string(short_game) + "\n"));
}

TEST_CASE("A win played on from a review's variation is not in the statistics") {
    const ProcessResult run = play_short_game("review 9\nplay\ne1\nstats\n");
    CHECK_THAT(run.output, has_substring("Move 9: Black played 1 5 (e1)."));
    CHECK_THAT(run.output, has_substring("You have not finished a game against the computer"));
}

TEST_CASE("The review subcommand prints JSON and writes a record that opens again") {
    const TemporaryDirectory directory;
    const std::string sgf_path = platform::to_utf8(directory.get_path() / "reviewed.sgf");
    const auto run_review = [&](const std::string& game, const std::string& flag) {
        return run_gomoku({"review", game, "--size", "5", "--nodes", "300", "--lang", "en", "--sgf",
                           sgf_path, flag});
    };
    CHECK(run_review(short_game, "--json").output.rfind(R"({"losing_move": 10,)", 0) == 0);
    CHECK_THAT(run_gomoku({"replay", sgf_path}, "10\n").output, has_substring("the losing move"));

    const std::string written = read_file(sgf_path);
    CHECK_THAT(run_review("a1b2", "--json").error_output, has_substring("already exists"));
    CHECK_THAT(run_review(sgf_path, "--force").error_output,
               has_substring("is the file being read"));
    CHECK(read_file(sgf_path) == written);
    const ProcessResult wrong_extension = run_gomoku({"review", "h8", "--sgf", "game.psq"});
    CHECK(wrong_extension.exit_status == 2);
    CHECK_THAT(wrong_extension.error_output, has_substring("--sgf file 'game.psq'"));
}

TEST_CASE("A win that was set up is not called unproved") {
    const TemporaryDirectory directory;
    const fs::path sgf_path = directory.get_path() / "set_up.sgf";
    write_file(sgf_path, "(;GM[4]SZ[9]AB[aa][ba][ca][da]AW[ac][bc][cc][ee]PL[B];B[ea])");
    CHECK_THAT(run_gomoku({"review", platform::to_utf8(sgf_path), "--nodes", "300"}).output,
               has_substring("the win was there from the start"));
    CHECK_THAT(run_gomoku({"--two-players", "--nodes", "300"}, "h8\nresign\nreview\n").output,
               has_substring("the win was not proved"));
}

TEST_CASE("No form of the review assesses a file's preset moves") {
    // White's move 6 ignores an open three. It is the losing move, unless its time is 0.
    const bool is_preset = GENERATE(false, true);
    const TemporaryDirectory home;
    const std::string path = platform::to_utf8(home.get_path() / "game.psq");
    write_file(home.get_path() / "game.psq",
               std::string("Piskvorky 15x15, 11:11, 0\n8,8,0\n8,9,0\n9,8,0\n9,9,0\n10,8,0\n") +
                   (is_preset ? "1,1,0\n" : "1,1,50\n") + "11,8,50\n12,8,50\n7,8,50\n");
    const std::vector<std::vector<std::string>> commands = {
        {"review", path}, {"replay", path}, {"--two-players", "--from", path}};
    const std::string losing_move = "Move 6, White a1: the losing move";
    const std::string preset_win = "the win was there from the start";
    for (std::vector<std::string> arguments : commands) {
        arguments.insert(arguments.end(), {"--lang", "en"});
        if (arguments.front() != "replay") {
            arguments.insert(arguments.end(), {"--nodes", "300"});
        }
        const ProcessResult run = run_gomoku(arguments, "review\n", home.get_path());
        INFO(arguments.front() << "\n" << run.output << run.error_output);
        CHECK_THAT(run.output, has_substring(is_preset ? preset_win : losing_move));
        CHECK_THAT(run.output, !has_substring(is_preset ? losing_move : preset_win));
    }
}
