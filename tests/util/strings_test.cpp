// The functions on byte strings.
#include "gomoku/util/strings.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;

TEST_CASE("parse_integer accepts one integer between whitespace, and nothing else") {
    CHECK(parse_integer(" -12\r\n") == -12);
    const std::string text =
        GENERATE(as<std::string>(), "", "1 2", "1x", "1.5", "9223372036854775808");
    CAPTURE(text);
    CHECK_FALSE(parse_integer(text));
}

TEST_CASE("LF, CR LF and CR each end one line") {
    const std::string text = "a\nb\r\nc\rd";
    CHECK(get_line_number(text, text.find('a')) == 1);
    CHECK(get_line_number(text, text.find('b')) == 2);
    CHECK(get_line_number(text, text.find('c')) == 3);
    CHECK(get_line_number(text, text.find('d')) == 4);
}

TEST_CASE("Case conversion and trimming leave non-ASCII bytes unchanged") {
    CHECK(to_lowercase("H8É\xC9") == "h8É\xC9");
    CHECK(trim_whitespace("\t\xA0x\xA0 ") == "\xA0x\xA0");
}

TEST_CASE("is_utf8 rejects truncated, overlong and surrogate sequences") {
    CHECK(is_utf8("h8 黑😀"));
    CHECK_FALSE(is_utf8("\xE9\xBB"));
    CHECK_FALSE(is_utf8("\xC0\xAF"));
    CHECK_FALSE(is_utf8("\xED\xA0\x80"));
}
