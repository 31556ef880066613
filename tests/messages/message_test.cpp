#include "gomoku/messages/message.hpp"
#include "support/catch.hpp"

using namespace gomoku;

TEST_CASE("A message fills its placeholders once, in each language's order") {
    constexpr Message message = {"{0} beats {1}", "{1}输给{0}"};
    CHECK(translate(message, Language::english, {"{1}", "B"}) == "{1} beats B");
    CHECK(translate(message, Language::chinese, {"甲", "乙"}) == "乙输给甲");
    CHECK_THROWS(Message("{0}", "没有占位符"));
}
