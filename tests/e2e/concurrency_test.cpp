// Saved games survive a killed process, and two processes that share a data directory.
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/process_driver.hpp"
#include "support/test_environment.hpp"

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <random>
#include <set>
#include <string>
#include <thread>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::string read_moves(const std::filesystem::path& path) {
    return format_move_string(read_record_file(path).record.game.moves());
}

} // namespace

TEST_CASE("A game that is being played cannot be acquired by another process") {
    const TestEnvironment environment;
    {
        ProcessDriver process(environment.get_home(), {"--two-players"});
        process.send_input("h8");
        process.wait_for_text("Move 1:");
        CHECK(environment.run_gomoku({}).error_output.empty());
        for (const ProcessResult& result : {environment.run_gomoku({"--resume"}, "moves\n"),
                                            environment.run_gomoku({}, "load 1\nmoves\n")}) {
            CHECK_THAT(result.error_output, has_substring("another window"));
            CHECK(extract_last_moves(result).empty());
        }
        environment.run_gomoku({"--two-players"}, "a1\n");
        process.send_input("i9");
        process.wait_for_text("Move 2:");
        CHECK(environment.get_moves_after({"--resume"}) == "a1");
        process.kill_process();
    }
    CHECK(environment.get_moves_after({"--resume"}) == "h8i9"); // the lock is released at exit
}

TEST_CASE("A resumed game stays locked until another game replaces it") {
    const TestEnvironment environment;
    environment.run_gomoku({"--two-players"}, "h8\n");
    ProcessDriver process(environment.get_home(), {"--resume"});
    process.wait_for_text("Move 1:");
    CHECK(environment.get_moves_after({"--resume"}).empty());
    process.send_input("new\nmoves");
    process.wait_for_text("Moves:");
    CHECK(environment.get_moves_after({"--resume"}) == "h8");
}

TEST_CASE("A game whose data directory was deleted is saved and locked again at the next move") {
#ifdef _WIN32
    SKIP("older Windows cannot delete a directory that contains an open file");
#endif
    const TestEnvironment environment;
    ProcessDriver process(environment.get_home(), {"--two-players"});
    process.send_input("h8");
    process.wait_for_text("Move 1:");
    std::filesystem::remove_all(environment.get_home());
    process.send_input("i9");
    process.wait_for_text("Move 2:");
    CHECK_THAT(environment.run_gomoku({"--resume"}).error_output, has_substring("another window"));
    REQUIRE(environment.list_saved_games().size() == 1);
    CHECK(read_moves(environment.list_saved_games()[0]) == "h8i9");
}

TEST_CASE("If the lock file is deleted and two processes open one game, both keep their moves") {
    const TestEnvironment environment;
    ProcessDriver first(environment.get_home(), {"--two-players"});
    first.send_input("h8");
    first.wait_for_text("Move 1:");
    std::filesystem::remove(environment.get_home() / "games.lock");
    SECTION("the second has exited") {
        environment.run_gomoku({"--resume"}, "a1\n");
        first.send_input("i9");
        first.wait_for_text("Move 2:");
    }
    SECTION("the second is still running") {
        ProcessDriver second(environment.get_home(), {"--resume"});
        second.wait_for_text("Move 1:");
        first.send_input("i9");
        first.wait_for_text("Move 2:");
        second.send_input("a1");
        second.wait_for_text("Move 2:");
    }
    std::multiset<std::string> games;
    for (const std::filesystem::path& path : environment.list_saved_games()) {
        games.insert(read_moves(path));
    }
    CHECK(games == std::multiset<std::string>{"h8a1", "h8i9"});
}

TEST_CASE("Stale temporary files are removed, and a running process's temporary file is not") {
    const TestEnvironment environment;
    ProcessDriver process(environment.get_home(), {"--two-players"});
    process.send_input("h8");
    process.wait_for_text("Move 1:");
    const std::filesystem::path live_temporary_path = environment.list_saved_games().at(0) +=
        ".gomoku-draft";
    write_file(live_temporary_path, "(;");
    const std::vector<std::string> stale_names = {"games/unfinished/a.sgf.gomoku-draft",
                                                  "games/b.sgf.gomoku-draft",
                                                  "puzzles.txt.gomoku-draft"};
    for (const std::string& name : stale_names) {
        write_file(environment.get_home() / name, "(;");
    }
    environment.run_gomoku({});
    for (const std::string& name : stale_names) {
        CAPTURE(name);
        CHECK_FALSE(std::filesystem::exists(environment.get_home() / name));
    }
    CHECK(std::filesystem::exists(live_temporary_path));
}

TEST_CASE("A file size limit is reported, play continues, and the last complete save stays") {
#ifdef _WIN32
    SKIP("Windows has no file size limit for a process");
#endif
    const TestEnvironment environment;
    environment.run_gomoku({"--two-players"}, "h8\n");
    // The limit would apply to a redirected output too, so that goes through a pipe.
    const ProcessResult result = run_command_line(
        {"sh",
         environment.write_file("limit.sh",
                                "(ulimit -f 0; \"$1\" --resume; echo status $?) 2>&1 | cat"),
         GOMOKU_PROGRAM},
        "i9\nj10\nmoves\n", environment.get_home());
    CHECK_THAT(result.output, has_substring("not being saved"));
    CHECK_THAT(result.output, has_substring("Moves: h8i9j10"));
    CHECK_THAT(result.output, has_substring("status 0"));
    CHECK(environment.get_moves_after({"--resume"}) == "h8");
}

TEST_CASE("A kill at any moment loses no move that was shown, and leaves one file that opens") {
    const std::string game =
        "a1a2b1b2c1c2d1d2e1"; // the last move moves the file to another directory
    std::string lines;
    for (std::size_t offset = 0; offset < game.size(); offset += 2) {
        lines += game.substr(offset, 2) + "\n";
    }
    std::mt19937 random_engine(3);
    for (int trial = 0; trial < 40; ++trial) {
        const TestEnvironment environment;
        const std::size_t shown_move_count = 1 + random_engine() % 8;
        {
            ProcessDriver process(environment.get_home(), {"--two-players"});
            process.send_input(lines);
            process.wait_for_text("Move " + std::to_string(shown_move_count) + ":");
            std::this_thread::sleep_for(std::chrono::microseconds(random_engine() % 2000));
            process.kill_process();
        }
        REQUIRE(environment.list_saved_games().size() == 1);
        const std::string saved_moves = read_moves(environment.list_saved_games()[0]);
        CHECK(saved_moves.size() >= 2 * shown_move_count);
        CHECK(saved_moves == game.substr(0, saved_moves.size()));
    }
}
