// The Gomocup protocol through the executable.
#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/platform/paths.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::gomocup;

TEST_CASE("The engine answers a piped script, and prints nothing else") {
    const std::string level = GENERATE(as<std::string>(), "easy", "normal", "");
    const test::ProcessResult result = test::run_gomoku(
        level.empty() ? Tokens{"engine"} : Tokens{"engine", "--level", level},
        "START 15\r\nBEGIN\r\n" + std::string(RequestParser::max_line_length + 1, 'x') +
            "\r\nBOARD\r0,0,2\r1,0,2\r2,0,2\r3,0,2\r9,9,1\r9,11,1\r11,9,1\rDONE\nABOUT\nEND\n");
    CHECK(result.exit_status == 0);
    CHECK(result.error_output.empty());
    Tokens tokens = tokenize_line(result.output);
    tokens.resize(tokens.size() - 1); // the version
    CHECK(tokens ==
          tokenize_line(
              "OK 7,7 ERROR line too long: expected at most 16384 bytes 4,0 name=\"Gomoku\""));
}

TEST_CASE("In a continuous game Black completes an overline") {
    const test::ProcessResult result =
        test::run_gomoku({"engine"}, "START 15\nINFO rule 2\nBOARD 1,7,1 2,7,1 3,7,1 5,7,1 6,7,1 "
                                     "0,0,2 2,0,2 4,0,2 6,0,2 8,0,2 DONE\n");
    CHECK(tokenize_line(result.output) == Tokens{"OK", "4", "7"});
}

TEST_CASE("A copy named engine serves the protocol without arguments") {
    const test::TemporaryDirectory directory;
    const std::filesystem::path program = platform::to_path(GOMOKU_PROGRAM);
    const auto copy = (directory.get_path() / "engine").replace_extension(program.extension());
    std::filesystem::copy_file(program, copy);
    const test::ProcessResult result = test::run_command_line(
        {platform::to_utf8(copy)}, "START 15 15\nBEGIN\n", directory.get_path());
    CHECK(tokenize_line(result.output) == Tokens{"OK", "7", "7"});
}
