// Addresses and join codes as users type them.
#include "gomoku/multiplayer/network_format.hpp"
#include "support/catch.hpp"

using namespace gomoku;

TEST_CASE("Addresses and codes are parsed in each form that users type") {
    CHECK(format_address(parse_address(" Annas-PC ")) == "annas-pc:15015");
    CHECK(format_address(parse_address("192.168.1.5：４０００")) == "192.168.1.5:4000");
    CHECK(format_address(parse_address("fd00::5")) == "[fd00::5]:15015");
    CHECK(format_address(parse_address("[fd00::5]")) == "[fd00::5]:15015");
    CHECK(parse_address("[::1]:80").host == "::1");
    for (const char* invalid_address :
         {"", ":80", "pc:", "pc:0", "pc:65536", "pc:x", "my pc", "http://pc"}) {
        INFO(invalid_address);
        CHECK_THROWS_AS(parse_address(invalid_address), UsageError);
    }
    CHECK(parse_code(" K7M-q2x ") == "k7mq2x");
    CHECK_THROWS_AS(parse_code("abc"), UsageError);
    CHECK_THROWS_AS(parse_code("../../x"), UsageError);
}
