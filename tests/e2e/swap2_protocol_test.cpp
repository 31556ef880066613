// The Gomocup command SWAP2BOARD, through the executable.
#include "gomoku/gomocup/codec.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

using namespace gomoku;

namespace {

// Returns the replies after that to START. "|" separates the lines of `script`.
std::vector<std::string> run_engine_script(std::string script,
                                           const std::string& level = "master") {
    std::replace(script.begin(), script.end(), '|', '\n');
    std::istringstream output(test::run_gomoku({"engine", "--level", level, "--nodes", "4000"},
                                               "START 15\n" + script + "\n")
                                  .output);
    std::vector<std::string> lines;
    for (std::string line; std::getline(output, line);) {
        lines.push_back(line);
    }
    REQUIRE(gomocup::tokenize_line(lines.at(0)) == gomocup::Tokens{"OK"});
    return {lines.begin() + 1, lines.end()};
}

std::size_t count_points(const std::string& reply) {
    return gomocup::parse_numbers(gomocup::tokenize_line(reply)).value().size() / 2;
}

std::string get_first_token(const std::string& reply) {
    return gomocup::tokenize_line(reply).at(0);
}

} // namespace

TEST_CASE("SWAP2BOARD is answered in each of its forms, at any level") {
    for (const std::string level : {"easy", "master"}) {
        const std::vector<std::string> lines =
            run_engine_script("SWAP2BOARD|DONE|"
                              "SWAP2BOARD|7,7|0,0|7,8|DONE|"
                              "swap2board 0,0 7,7 14,14 done|"
                              "SWAP2BOARD|7,7|0,0|7,8|14,0|8,7|DONE|"
                              "SWAP2BOARD|0,0|7,7|14,14|7,8|0,14|DONE",
                              level);
        REQUIRE(lines.size() == 5);
        CHECK(count_points(lines[0]) == 3);
        CHECK(get_first_token(lines[1]) == "SWAP");
        CHECK(count_points(lines[2]) == 1);
        CHECK(get_first_token(lines[3]) == "SWAP");
        CHECK(count_points(lines[4]) == 1);
    }
}

TEST_CASE("After SWAP, the engine answers TURN as Black") {
    // Black has an open three, so the engine makes an open four.
    const std::vector<std::string> lines =
        run_engine_script("SWAP2BOARD|6,7|0,0|7,7|14,0|8,7|DONE|TURN 0,14|TURN 7,7");
    REQUIRE(lines.size() == 3);
    CHECK(get_first_token(lines[0]) == "SWAP");
    CHECK(gomocup::parse_coordinates(gomocup::tokenize_line(lines[1])).value().row == 7);
    CHECK(get_first_token(lines[2]) == "ERROR");
}

TEST_CASE("An invalid SWAP2BOARD gets one error with its cause, and does not change the position") {
    const auto get_error = [](const std::string& stones) {
        const std::vector<std::string> lines =
            run_engine_script("SWAP2BOARD|" + stones + "|DONE|BEGIN");
        REQUIRE(lines.size() == 2);
        CHECK(count_points(lines[1]) == 1);
        return lines[0];
    };
    CHECK_THAT(
        get_error("7,7|8,8"),
        test::has_substring("ERROR invalid stone count 2 for SWAP2BOARD: expected 0, 3 or 5"));
    CHECK_THAT(get_error("7,7|8,8|7,7"), test::has_substring("ERROR point 7,7 is occupied"));
    CHECK_THAT(get_error("7,7|8,8|15,7"), test::has_substring("ERROR point 15,7 is out of bounds"));
    CHECK_THAT(get_error("7,7,1|8,8,2|9,9,1"),
               test::has_substring("ERROR invalid stone \"9,9,1\": expected x,y"));
}
