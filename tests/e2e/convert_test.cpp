// Opening and converting records through the executable.
#include "records/format_helpers.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/test_environment.hpp"

#include <chrono>
#include <filesystem>
#include <string>

using namespace gomoku;
using namespace std::chrono_literals;
using test::has_substring;
namespace fs = std::filesystem;

TEST_CASE("replay, load and convert give a rule-dependent result only with its condition") {
    const test::TestEnvironment environment;
    const std::string path =
        environment.write_file("six.psq", test::make_psq("c8a1d8a3e8a5g8a7h8a9f8", "-1"));
    for (const test::ProcessResult& result :
         {environment.run_gomoku({"replay", path}, "last\n"),
          environment.run_gomoku({"--two-players"}, "load " + path + "\n"),
          environment.run_gomoku({"convert", path, "-"})}) {
        CAPTURE(result.output, result.error_output);
        CHECK_THAT(result.output, !has_substring("wins"));
        CHECK_THAT(result.error_output,
                   has_substring("the result depends on it: under freestyle, Black wins;"));
    }
}

TEST_CASE("Resuming orders by the game's timestamp, or by the file time if it has none") {
    const test::TestEnvironment environment;
    fs::create_directories(environment.get_home() / "games/unfinished");
    const auto write_game = [&](const std::string& name, const std::string& text, int hour_offset) {
        const fs::path path = environment.get_home() / "games/unfinished" / name;
        test::write_file(path, text);
        fs::last_write_time(path, fs::last_write_time(path) + 1h * hour_offset);
    };
    write_game("z.sgf", "(;RU[0]XF[1]XP[BW]XT[1000];B[aa])", 5);
    write_game("a.sgf", "(;RU[0]XF[1]XP[BW]XT[2000];B[bb])", -5);
    CHECK(environment.get_moves_after({"--resume"}) == "b2");
    CHECK(environment.get_moves_after({}, "load 2\n") == "a1");
    write_game("foreign.sgf", "(;RU[0];B[cc])", -9);
    CHECK(environment.get_moves_after({"--resume"}) == "c3");
}
