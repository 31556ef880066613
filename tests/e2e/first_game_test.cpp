// The executable of examples/first_game.cpp.
#include "support/catch.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <string>

using namespace gomoku::test;

namespace {

ProcessResult run_first_game(const std::string& input) {
    const TemporaryDirectory home;
    return run_command_line({GOMOKU_FIRST_GAME}, input, home.get_path());
}

std::size_t count_occurrences(const std::string& text, const std::string& substring) {
    std::size_t count = 0;
    for (std::size_t offset = text.find(substring); offset != std::string::npos;
         offset = text.find(substring, offset + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("The first game rejects invalid input and prompts again") {
    const std::string line = GENERATE("", "abc", "8", "8 8 8", "8 8x", "8.5 8", "0 1", "1 16",
                                      "-2147483648 1", "99999999999 1", "\xff\xfe");
    const ProcessResult run = run_first_game(line + "\n3\r\n" + line + "\n 8, 8 \r\n8 8\n");
    CAPTURE(line, run.output);
    CHECK(run.exit_status == 0);
    CHECK(count_occurrences(run.output, "Type one of these") == 1);
    CHECK(count_occurrences(run.output, "Type two numbers") == 1);
    CHECK(count_occurrences(run.output, "X played 8 8") == 1);
    CHECK(count_occurrences(run.output, "That point is taken") == 1);
}

TEST_CASE("The first game plays twice, and exits at the end of input at every prompt") {
    std::string game = "3\n";
    for (int index = 0; index < 15 * 15; ++index) {
        game += std::to_string(index / 15 + 1) + " " + std::to_string(index % 15 + 1) + "\n";
    }
    for (const std::string& input : {std::string(), std::string("3"), game, game + "n\n"}) {
        CHECK(run_first_game(input).exit_status == 0);
    }
    const ProcessResult run = run_first_game(game + "y\n" + game + "n\n\n");
    CHECK(count_occurrences(run.output, "wins!") + count_occurrences(run.output, "a draw") == 2);
    CHECK_THAT(run.output, has_substring("Press Enter to exit"));
}
