#include "gomoku/ui/input_parser.hpp"
#include "support/catch.hpp"

#include <vector>

using namespace gomoku;

TEST_CASE("What a Chinese keyboard types becomes ASCII") {
    CHECK(normalize_input("（２，１０）") == "(2,10)");
    CHECK(normalize_input("【Ｊ\u3000２】") == "[j 2]");
    CHECK(normalize_input("2、10") == "2,10");
    CHECK(normalize_input("\uFEFFUNDO\t") == " undo ");
    CHECK(normalize_input("五子棋") == "五子棋");
}

TEST_CASE("A command's name is normalized, but its argument is kept as typed") {
    const ParsedCommand typed = split_command("  ＳＡＶＥ\u3000My （棋）.sgf \t");
    CHECK(typed.name == "save");
    CHECK(typed.argument == "My （棋）.sgf");
    CHECK(split_command(" \t").name.empty());
}

TEST_CASE("A typo matches its command, and an unrelated word matches none") {
    const std::vector<std::string> candidates = {"undo", "redo", "resign", "quit"};
    for (const char* typo : {"udno", "unod", "undoo", "ndo", "umdo", "u"}) {
        CHECK(find_closest_match(typo, candidates) == "undo");
    }
    CHECK(find_closest_match("resing", candidates) == "resign");
    for (const char* word : {"", "x", "77", "banana"}) {
        CHECK_FALSE(find_closest_match(word, candidates));
    }
}
