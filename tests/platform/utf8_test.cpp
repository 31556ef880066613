#include "gomoku/platform/text.hpp"
#include "support/catch.hpp"

#include <random>
#include <string>
#include <vector>

using namespace gomoku;

TEST_CASE("UTF-8 of every length decodes and encodes") {
    const std::string bytes = "a\xC3\xA9\xE6\xA3\x8B\xF0\x9F\x99\x82";
    const std::u32string text = {0x61, 0xE9, 0x68CB, 0x1F642};
    const std::u32string decoded = platform::decode_utf8(bytes);
    CHECK(std::vector<int>(decoded.begin(), decoded.end()) ==
          std::vector<int>(text.begin(), text.end()));
    CHECK(platform::encode_utf8(text) == bytes);
    CHECK(platform::decode_utf8("").empty());
}

TEST_CASE("Invalid bytes are replaced, and the text after them is kept") {
    CHECK(platform::sanitize_text("\xFFz") == "\uFFFDz");
    CHECK(platform::sanitize_text("\xE6\xA3z") == "\uFFFD\uFFFDz");
    CHECK(platform::sanitize_text("z\xE6") == "z\uFFFD");
    CHECK(platform::sanitize_text("\xC0\xAFz") == "\uFFFD\uFFFDz"); // '/', in an overlong encoding
}

TEST_CASE("Sanitizing any bytes is idempotent, and keeps the text after them") {
    std::mt19937 random_engine(3);
    for (int round = 0; round < 2000; ++round) {
        std::string bytes;
        for (int count = round % 12; count > 0; --count) {
            bytes += static_cast<char>(random_engine());
        }
        const std::string sanitized = platform::sanitize_text(bytes + "end");
        REQUIRE(sanitized.substr(sanitized.size() - 3) == "end");
        REQUIRE(platform::sanitize_text(sanitized) == sanitized);
    }
}

TEST_CASE("Untrusted text cannot send escape sequences to the terminal") {
    CHECK(platform::sanitize_text("\x1B[2J\u009B棋\n") == "\uFFFD[2J\uFFFD棋 ");
}
