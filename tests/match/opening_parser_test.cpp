// Parsing a file of openings.
#include "gomoku/game/move_string.hpp"
#include "gomoku/match/opening_parser.hpp"
#include "support/catch.hpp"

#include <cstddef>
#include <string>

using namespace gomoku;
using namespace gomoku::match;

namespace {

std::string format_parsed_openings(const std::string& text, int size = Board::default_size) {
    std::string move_strings;
    for (const Opening& opening : parse_openings(text, Game(Board(size)))) {
        move_strings += format_move_string(opening) + " ";
    }
    return move_strings;
}

} // namespace

TEST_CASE("Openings are read as moves or offsets, however the file was saved") {
    CHECK(format_parsed_openings("h8i9\n0,0, 1,-1, -7,7") == "h8i9 h8i7a15 ");
    CHECK(format_parsed_openings("\xEF\xBB\xBFH8 I9\r\n\r\n,,\r# note\n0,0,1,-1,\r\n") ==
          "h8i9 h8i7 ");
    CHECK(format_parsed_openings("\"0\";\"0\";1\t1 # two stones") == "h8i9 ");
    CHECK(format_parsed_openings("0,0", 20) == "k11 ");
}

TEST_CASE("An invalid opening is reported with its line and move numbers") {
    const auto check_error = [](const std::string& line, OpeningErrorCode expected_code,
                                std::size_t expected_move_number) {
        CAPTURE(line);
        try {
            format_parsed_openings("h8\r\n\r\n" + line);
            FAIL("parse_openings did not throw");
        } catch (const OpeningError& error) {
            CHECK(error.code == expected_code);
            CHECK(error.line_number == 3);
            CHECK(error.move_number == expected_move_number);
        }
    };
    check_error("openings", OpeningErrorCode::invalid_syntax, 0);
    check_error("0,0, 1", OpeningErrorCode::invalid_syntax, 0);
    check_error("0,0, 8,0", OpeningErrorCode::out_of_bounds, 2);
    check_error("9223372036854775807,0", OpeningErrorCode::out_of_bounds, 1);
    check_error("h8i9h8", OpeningErrorCode::occupied, 3);
    check_error("a1a2b1b2c1c2d1d2e1", OpeningErrorCode::game_over, 9);
}
