// Whole matches through the executable, against valid and faulty engines.
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/test_environment.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

using namespace gomoku;
using test::has_substring;

namespace {

using Arguments = std::vector<std::string>;

// `behavior` is one of those in tests/mock_engine/main.cpp.
std::string make_mock_command(const std::string& behavior) {
    return "\"" GOMOKU_MOCK_ENGINE "\" " + behavior;
}

std::string make_engine_command(const std::string& options) {
    return "\"" GOMOKU_PROGRAM "\" engine " + options;
}

class MatchFixture : public test::TestEnvironment {
public:
    explicit MatchFixture(const std::string& openings = "h8\nh8i9\n") {
        write_file("openings", openings);
    }

    test::ProcessResult run_match(Arguments arguments) const {
        // Single quotes pass through the shell on every system.
        for (std::string& argument : arguments) {
            std::replace(argument.begin(), argument.end(), '"', '\'');
        }
        arguments.insert(arguments.begin(), {"match", "--openings", get_path("openings")});
        return run_gomoku(arguments);
    }
};

// Both players are deterministic, so an opening determines the whole game.
std::string run_deterministic_match(const std::string& openings, Arguments options = {}) {
    options.insert(options.begin(), {make_engine_command("--seed 1 --level hard"),
                                     make_engine_command("--seed 1 --level easy"), "--time", "30"});
    return MatchFixture(openings).run_match(options).output;
}

} // namespace

TEST_CASE("An engine that crashes, hangs or moves illegally forfeits, and the match continues") {
    struct Case {
        std::string behavior;
        std::string time;
        std::string expected_report;
    };
    const Case test_case = GENERATE(values<Case>({
        {"crash", "30", "Game 4: B exited without replying. Its last line: MESSAGE"},
        {"hang", "0.01", "Game 4: B did not move in time."},
        {"flood", "0.01", "Game 4: B did not move in time."},
        {"occupied", "30",
         "Game 4: B played on an occupied point or off the board. Its last line: 7,7"},
        {"out-of-bounds", "30", "Game 4: B played on an occupied point or off the board."},
    }));
    const MatchFixture fixture;
    const test::ProcessResult result = fixture.run_match(
        {"normal --time 30", make_mock_command(test_case.behavior), "--time", test_case.time,
         "--grace", "0", "--save", fixture.get_path("games.sgf")});
    CAPTURE(result.output, result.error_output);
    CHECK(result.exit_status == 0);
    CHECK_THAT(result.output, has_substring(test_case.expected_report));
    CHECK_THAT(result.output, has_substring("Score of A: +4 =0 -0, 100.0% of 4 games"));
    CHECK_THAT(result.output, !has_substring("\x1b"));
    CHECK(test::run_gomoku({"convert", fixture.get_path("games.sgf"), "-", "--game", "3"})
              .output.rfind("h8i9", 0) == 0);
    CHECK_THAT(test::read_file(fixture.get_path("games.sgf")), !has_substring("];B[aa]"));
}

TEST_CASE("Banners, messages and suggestions do not cause a forfeit") {
    const test::ProcessResult result =
        MatchFixture().run_match({make_mock_command("verbose"), "normal", "--time", "30"});
    CAPTURE(result.output, result.error_output);
    CHECK_THAT(result.output, has_substring("Score of A: +0 =0 -4"));
    CHECK_THAT(result.output, !has_substring("Game "));
}

TEST_CASE("The built-in engine plays as an external player, under a game clock and any rule") {
    const test::ProcessResult result =
        MatchFixture().run_match({make_engine_command("--level normal"), "easy", "--games", "2",
                                  "--rule", "renju", "--size", "20", "--game-time", "60"});
    CAPTURE(result.output, result.error_output);
    CHECK_THAT(result.output, has_substring("% of 2 games"));
    CHECK_THAT(result.output, !has_substring("Game "));
}

TEST_CASE("An engine that rejects START forfeits, and its reason is shown") {
    const test::ProcessResult result =
        MatchFixture().run_match({make_mock_command("reject-start"), "easy", "--games", "2"});
    CHECK_THAT(result.output,
               has_substring("Game 2: A did not answer START with OK. Its last line: ERROR size"));
}

TEST_CASE("A command's arguments reach the engine verbatim") {
    const test::ProcessResult result =
        MatchFixture().run_match({"easy", make_engine_command("'a;b $(c) | \\'"), "--games", "2"});
    CHECK_THAT(result.error_output, has_substring("'a;b $(c) | \\' was not expected."));
    CHECK_THAT(result.output, has_substring("Game 2: B exited without replying."));
}

TEST_CASE("A seed reproduces a match on any number of threads, and a file is never replaced") {
    const MatchFixture fixture;
    const auto run_seeded_match = [&](const std::string& concurrency,
                                      const std::string& file_name) {
        return test::run_gomoku({"match", "normal --top-n 2", "easy", "--size", "9", "--games", "4",
                                 "--seed", "5", "--parallel", concurrency, "--save",
                                 fixture.get_path(file_name)});
    };
    CHECK(run_seeded_match("1", "one.sgf").exit_status == 0);
    CHECK(run_seeded_match("2", "two.sgf").exit_status == 0);
    const std::string games = test::read_file(fixture.get_path("one.sgf"));
    CHECK(games == test::read_file(fixture.get_path("two.sgf")));
    CHECK_THAT(games, has_substring("PB[easy]"));
    CHECK_THAT(games, has_substring("PB[normal --top-n 2]"));
    CHECK(run_seeded_match("1", "one.sgf").exit_status == 1);
    CHECK(games == test::read_file(fixture.get_path("one.sgf")));
}

TEST_CASE("An SPRT ends the match once it is decided") {
    const MatchFixture fixture;
    std::string openings;
    for (int row = 1; row <= 15; ++row) {
        openings += "a1h" + std::to_string(row) + "\n";
    }
    test::write_file(fixture.get_path("openings"), openings);
    const test::ProcessResult result =
        fixture.run_match({"normal", make_mock_command("out-of-bounds"), "--sprt", "0,400"});
    CHECK_THAT(result.output, has_substring("SPRT: 400 Elo is accepted over 0 (LLR 2.99"));
    CHECK_THAT(result.output, has_substring("of 10 games"));
}

TEST_CASE("A match with invalid arguments is rejected before it starts") {
    const auto get_error_output = [](const Arguments& arguments, int expected_status) {
        const test::ProcessResult result = MatchFixture().run_match(arguments);
        CHECK(result.exit_status == expected_status);
        CHECK(result.output.empty());
        return result.error_output;
    };
    CHECK_THAT(get_error_output({"easy", "no-such-engine"}, 1),
               has_substring("'no-such-engine' is not a level"));
    CHECK_THAT(get_error_output({"easy", "easy", "--openings", "."}, 1),
               has_substring("it is a directory"));
    CHECK_THAT(get_error_output({"easy", " "}, 2), has_substring("must each name"));
    CHECK_THAT(get_error_output({"easy --rule renju", "easy"}, 2),
               has_substring("--rule is not an option"));
    CHECK_THAT(get_error_output({"easy", "easy", "--games", "3"}, 2),
               has_substring("must be even"));
    CHECK_THAT(get_error_output({"easy", "easy", "--games", "6"}, 2),
               has_substring("openings for 4 games"));
    CHECK_THAT(get_error_output({"easy", "easy", "--sprt", "5,0"}, 2),
               has_substring("the lower first"));
    CHECK_THAT(get_error_output({"easy", "easy", "--size", "8"}, 1),
               has_substring("line 2: move 2 is off the board"));
}

TEST_CASE("Repeated games count in the score, but not in the interval or the SPRT") {
    const std::string single_output = run_deterministic_match("h8i9j7\n");
    const std::size_t elo_offset = single_output.find("Elo of A");
    REQUIRE(elo_offset != std::string::npos);
    CHECK_THAT(single_output, !has_substring("repeated"));

    std::string openings;
    for (int index = 0; index < 4; ++index) {
        openings += "h8i9j7\nj7i9h8\n";
    }
    const std::string repeated_output = run_deterministic_match(openings, {"--sprt", "0,400"});
    CAPTURE(single_output, repeated_output);
    CHECK_THAT(repeated_output, has_substring("7 of 8 openings repeated an earlier game."));
    CHECK_THAT(repeated_output, has_substring("100.0% of 16 games"));
    CHECK_THAT(repeated_output, has_substring(single_output.substr(elo_offset)));
    CHECK_THAT(repeated_output, has_substring("SPRT: undecided"));
}
