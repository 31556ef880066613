// File names as they are typed or dragged into the prompt.
#include "gomoku/storage/path_argument.hpp"
#include "support/catch.hpp"

#include <filesystem>

using namespace gomoku;

TEST_CASE("A path argument loses a terminal's quotes and escapes") {
    CHECK(normalize_path_argument("\"a b.sgf\"") == "a b.sgf");
    CHECK(normalize_path_argument("“棋谱.sgf”") == "棋谱.sgf");
    CHECK(normalize_path_argument("'it'\\''s.sgf'") == "it's.sgf");
    CHECK(normalize_path_argument("file:///a%20b%.sgf") == "/a b%.sgf");
    CHECK(normalize_path_argument("a\\ b.sgf") ==
          (std::filesystem::path::preferred_separator == '/' ? "a b.sgf" : "a\\ b.sgf"));
    const FileArgument argument = split_file_argument("--force my games.sgf --game 12");
    CHECK(argument.path == "my games.sgf");
    CHECK(argument.force);
    CHECK(argument.game_number == "12");
}
