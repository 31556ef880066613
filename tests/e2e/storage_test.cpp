// Saving, resuming, loading, replay and statistics, through the executable.
#include "support/catch.hpp"
#include "support/test_environment.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;
namespace fs = std::filesystem;

namespace {

const std::string black_five = "a1\na2\nb1\nb2\nc1\nc2\nd1\nd2\ne1\n";
const std::string tournament_game = "(;GM[4]RU[renju]PB[Ann]PW[Bo];B[hh]C[solid];W[ig];B[ii])";

std::size_t count_lines(const std::string& text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
}

std::string collapse_spaces(std::string text) {
    const auto are_both_spaces = [](char left, char right) { return left == ' ' && right == ' '; };
    text.erase(std::unique(text.begin(), text.end(), are_both_spaces), text.end());
    return text;
}

} // namespace

TEST_CASE("The option --resume continues the latest game with its rule, size, side and level") {
    const TestEnvironment environment;
    environment.run_gomoku({"--two-players"}, "a1\n");
    const std::string moves = environment.get_moves_after(
        {"--rule", "renju", "--size", "9", "--side", "white", "--level", "easy"}, "a1\n");
    environment.run_gomoku({"--two-players"}, black_five);

    const ProcessResult result = environment.run_gomoku({"--resume"}, "10 10\nmoves\n");
    CHECK(extract_last_moves(result) == moves);
    CHECK_THAT(result.output, has_substring("Renju. You are White against level easy"));
    CHECK_THAT(result.output, has_substring("from 1 to 9"));
    CHECK(environment.list_saved_games().size() == 3);
    CHECK_THAT(environment.run_gomoku({"--resume", "--level", "normal"}).output,
               has_substring("level normal"));
}

TEST_CASE("A new game mentions an unfinished game in one line, and only then") {
    const TestEnvironment environment;
    CHECK(environment.run_gomoku({"--two-players"}, black_five).error_output.empty());
    CHECK(environment.run_gomoku({"--two-players"}, "h8\n").error_output.empty());
    const ProcessResult result = environment.run_gomoku({}, "moves\n");
    CHECK_THAT(result.error_output, has_substring("--resume"));
    CHECK(count_lines(result.error_output) == 1);
    CHECK(extract_last_moves(result).empty());
    CHECK(environment.get_moves_after({}, "resume\n") == "h8");
}

TEST_CASE("With nothing to resume, it says so and starts a new game") {
    const ProcessResult result = TestEnvironment().run_gomoku({"--resume"});
    CHECK(result.exit_status == 0);
    CHECK_THAT(result.error_output, has_substring("no unfinished game"));
    CHECK(TestEnvironment().run_gomoku({"--resume", "--from", "h8"}).exit_status == 2);
}

TEST_CASE("The computer's opening stone alone does not hide a real game from --resume") {
    const TestEnvironment environment;
    environment.run_gomoku({"--side", "white"});
    CHECK(environment.get_moves_after({"--resume"}) == "h8");
    environment.run_gomoku({"--two-players"}, "a1\n");
    environment.run_gomoku({"--side", "white"});
    CHECK(environment.get_moves_after({"--resume"}) == "a1");
}

TEST_CASE("Undo is saved, and an empty board leaves no file") {
    const TestEnvironment environment;
    environment.run_gomoku({}, "hint\n");
    CHECK_FALSE(fs::exists(environment.get_home()));
    environment.run_gomoku({"--two-players"}, "a1\na2\nb1\nb2\nc1\nc2\nd1\nd2\nundo\n");
    CHECK(environment.get_moves_after({"--resume"}) == "a1a2b1b2c1c2d1");
    environment.run_gomoku({"--resume"}, "undo\nundo\nundo\nundo\nundo\nundo\nundo\n");
    CHECK(environment.list_saved_games().empty());
}

TEST_CASE("Stepping back through a finished game leaves it intact, in one file") {
    const TestEnvironment environment;
    const std::vector<std::string> nearly_won = {"--from", "a1a3b1b3c1c3d1h8"};
    environment.run_gomoku(nearly_won, "e1\nswap\nundo\nredo\nredo\n");
    REQUIRE(environment.list_saved_games().size() == 1);
    CHECK_THAT(read_file(environment.list_saved_games()[0]), has_substring("RE[B+]"));

    environment.run_gomoku(nearly_won, "e1\nundo\nundo\n");
    CHECK(environment.get_moves_after({"--resume"}) == "a1a3b1b3c1c3");
    CHECK(environment.list_saved_games().size() == 3);
}

TEST_CASE("A watched game does not hide the user's game from --resume") {
    const TestEnvironment environment;
    environment.run_gomoku({"--two-players"}, "a1\n");
    environment.write_file("home/games/unfinished/z.sgf",
                           "(;XF[1]XP[]XL[normal]XT[1];B[hh];W[ii])");
    CHECK(environment.get_moves_after({"--resume"}) == "a1");
}

TEST_CASE("Resigning an opened game is saved, and so is an undo after save") {
    const TestEnvironment environment;
    environment.run_gomoku({"--from", "h8i9"}, "resign\n");
    CHECK_THAT(read_file(environment.list_saved_games().at(0)), has_substring("RE[W+R]"));
    environment.run_gomoku({"--from", "h8i9j10k11", "--two-players"}, "save\nundo\n");
    CHECK(environment.get_moves_after({"--resume"}) == "h8i9j10");
}

TEST_CASE("save reports that it drops variations, and never overwrites the file that has them") {
    const TestEnvironment environment;
    const std::string tree = "(;GM[4]RU[0];B[hh](;W[ii])(;W[gg]))";
    const std::string source = environment.write_file("tree.sgf", tree);
    const ProcessResult result =
        environment.run_gomoku({"--from", source}, "save " + environment.get_path("copy") +
                                                       "\nsave --force " + source + "\n");
    CHECK_THAT(result.error_output, has_substring("Not kept: the variations."));
    CHECK(environment.read_file("tree.sgf") == tree);
}

TEST_CASE("load keeps the rule for a move string, a file's own side, and the board for an empty "
          "argument") {
    const TestEnvironment environment;
    const std::string file = environment.get_path("mine.sgf");
    const std::string moves = environment.get_moves_after({}, "h8\nsave " + file + "\n");
    CHECK(environment.get_moves_after({"--side", "white"}, "load " + file + "\n") == moves);
    CHECK(environment.get_moves_after({"--two-players"}, "h8\nload \"\"\nload ,\n") == "h8");
    environment.run_gomoku({"--two-players", "--rule", "renju", "--size", "19"}, "h8\n");
    const ProcessResult result = environment.run_gomoku({"--resume"}, "load s19\nmoves\n");
    CHECK(extract_last_moves(result) == "s19");
    CHECK_THAT(result.output, !has_substring("freestyle"));
}

TEST_CASE("A five among setup stones has won, and a .psq truncated inside a move is rejected") {
    const TestEnvironment environment;
    const std::string won = environment.write_file("won.sgf", "(;GM[4]RU[0]AB[dh:hh]AW[aa:ad])");
    CHECK_THAT(environment.run_gomoku({"--from", won}).output, has_substring("Black wins"));
    const std::string truncated =
        environment.write_file("cut.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n10,1");
    CHECK_THAT(environment.run_gomoku({"convert", truncated, "-"}).error_output,
               has_substring("truncated"));
}

TEST_CASE("new and load leave the previous game in its own file") {
    const TestEnvironment environment;
    environment.run_gomoku({"--two-players"}, "a1\nnew\nb2\nload h8\nc3\n");
    CHECK(environment.list_saved_games().size() == 3);
    const ProcessResult result = environment.run_gomoku({}, "load\nload 3\nd4\nload 4\nmoves\n");
    CHECK_THAT(collapse_spaces(result.output),
               has_substring("two players freestyle 2 moves unfinished"));
    CHECK_THAT(result.error_output, has_substring("no game 4"));
    CHECK(extract_last_moves(result) == "a1d4");
    CHECK(environment.list_saved_games().size() == 3);
}

TEST_CASE("A directory that cannot be written is mentioned once, and play continues") {
    const TestEnvironment environment;
    environment.write_file("home", "a regular file instead of the directory");
    const ProcessResult result =
        environment.run_gomoku({"--two-players"}, "h8\ni9\nnew\na1\nb2\nmoves\n");
    CHECK(extract_last_moves(result) == "a1b2");
    CHECK_THAT(result.error_output, has_substring("not being saved"));
    CHECK(count_lines(result.error_output) == 1);
}

TEST_CASE("A loaded file is never changed, and is copied only once the user moves") {
    const TestEnvironment environment;
    const std::string source = environment.write_file("game.sgf", tournament_game);
    CHECK(environment.get_moves_after({}, "load " + source + "\n") == "h8i7i9");
    environment.run_gomoku({"--from", source, "--two-players"}, "undo\nredo\n");
    CHECK(environment.get_moves_after({"--from", source}).size() > 6); // the computer replies
    CHECK(environment.list_saved_games().empty());

    environment.run_gomoku({"--from", source, "--two-players"}, "undo\na1\n");
    REQUIRE(environment.list_saved_games().size() == 1);
    CHECK_THAT(read_file(environment.list_saved_games()[0]),
               has_substring(";B[hh]C[solid];W[ig];B[aa])"));
    CHECK(environment.read_file("game.sgf") == tournament_game);
}

TEST_CASE("Another program's file in the games directory is not overwritten") {
    const TestEnvironment environment;
    const std::string collection = tournament_game + tournament_game;
    fs::create_directories(environment.get_home() / "games/unfinished");
    environment.write_file("home/games/unfinished/theirs.sgf", collection);
    environment.run_gomoku({"--resume"}, "a1\n");
    CHECK(environment.read_file("home/games/unfinished/theirs.sgf") == collection);
    CHECK(environment.list_saved_games().size() == 2);
}

TEST_CASE("A failed load leaves the game as it was, still being saved") {
    const TestEnvironment environment;
    const std::string bad = environment.write_file("bad.sgf", "(;B[aa]\n;W[aa])");
    const ProcessResult result =
        environment.run_gomoku({"--two-players"}, "h8\nload " + bad + "\nload nowhere\ni9\n");
    CHECK_THAT(result.error_output,
               has_substring("bad.sgf': move 2, a1, is on an occupied point (line 2)."));
    CHECK(environment.list_saved_games().size() == 1);
    CHECK(environment.get_moves_after({"--resume"}) == "h8i9");
}

TEST_CASE("save replaces a file only with --force") {
    const TestEnvironment environment;
    const std::string file = environment.write_file("我的 棋谱.SGF", "existing content");
    CHECK_THAT(environment.run_gomoku({"--two-players"}, "h8\nsave " + file + "\n").error_output,
               has_substring("--force"));
    CHECK(environment.read_file("我的 棋谱.SGF") == "existing content");
    environment.run_gomoku({"--two-players"}, "h8\nsave --force '" + file + "'\n");
    CHECK(environment.get_moves_after({}, "load \"" + file + "\"\n") == "h8");

    environment.run_gomoku({"--two-players"}, "a1\nsave " + environment.get_path("plain") + "\n");
    CHECK_THAT(environment.read_file("plain.sgf"), has_substring("B[aa]"));
    CHECK(environment.get_moves_after({}, "load " + environment.get_path("plain") + "\n") == "a1");
}

TEST_CASE("convert reports what it drops, and refuses to lose stones or files") {
    const TestEnvironment environment;
    const std::string source = environment.write_file("game.sgf", tournament_game);
    const std::string copy = environment.get_path("copy.PSQ");
    CHECK_THAT(environment.run_gomoku({"convert", source, copy}).error_output,
               has_substring("Not kept: the rule, the comments."));
    const ProcessResult printed = environment.run_gomoku({"convert", copy, "-"});
    CHECK(printed.output == "h8i7i9\n");
    CHECK_THAT(printed.error_output, has_substring("assuming freestyle"));

    CHECK(environment.run_gomoku({"convert", "a1", copy}).exit_status == 1);
    CHECK_THAT(environment.read_file("copy.PSQ"), has_substring("Ann"));
    CHECK(environment.run_gomoku({"convert", "a1", copy, "--force"}).exit_status == 0);
    CHECK_THAT(environment.read_file("copy.PSQ"), !has_substring("Ann"));
    CHECK(environment.run_gomoku({"convert", source, source, "--force"}).exit_status == 1);
    CHECK(
        environment.run_gomoku({"convert", source, environment.get_path("game.txt")}).exit_status ==
        2);

    const std::string position = environment.write_file("position.sgf", "(;AB[hh];W[aa])");
    CHECK(environment.run_gomoku({"convert", position, environment.get_path("position.psq")})
              .exit_status == 1);
    CHECK_FALSE(fs::exists(environment.get_path("position.psq")));
    CHECK(environment.run_gomoku({"convert", position, "-"}).exit_status == 1);
}

TEST_CASE("A bad file gets one message that names it, and status 1") {
    const TestEnvironment environment;
    fs::create_directory(environment.get_path("directory.sgf"));
    fs::resize_file(environment.write_file("huge.sgf", "(;)"), 64 * 1024 * 1024 + 1);
    environment.write_file("escape.sgf", "(;B[\x1B[2J])");
    const std::vector<std::vector<std::string>> cases = {{"directory.sgf", "is a directory"},
                                                         {"huge.sgf", "larger than 64 MB"},
                                                         {"missing.sgf", "neither a file"},
                                                         {"escape.sgf", "is not a point"}};
    for (const std::vector<std::string>& bad : cases) {
        const ProcessResult result =
            environment.run_gomoku({"replay", environment.get_path(bad[0])});
        CAPTURE(result.error_output);
        CHECK(result.exit_status == 1);
        CHECK(count_lines(result.error_output) == 1);
        CHECK_THAT(result.error_output, has_substring(bad[0]));
        CHECK_THAT(result.error_output, has_substring(bad[1]));
        CHECK_THAT(result.error_output, !has_substring("\x1B"));
    }
}

TEST_CASE("A replay steps through the game and saves nothing") {
    const TestEnvironment environment;
    const std::string file = environment.write_file("game.sgf", tournament_game);
    CHECK(environment.get_moves_after({file}, "back\na1\n").empty());
    CHECK(environment.get_moves_after({file}, "next\n\n") == "h8i7");
    CHECK(environment.get_moves_after({"replay", file}, "last\nnext\nback\n") == "h8i7");
    CHECK(environment.get_moves_after({file}, "go 2\ngo 4\nfirst\n1\n") == "h8");
    CHECK(environment.get_moves_after({file}, "auto\n") == "h8i7i9");
    CHECK(environment.get_moves_after({file}, "load a1b2\nnext\n") == "a1");
    const ProcessResult result = environment.run_gomoku({file}, "numbers\nnext\n");
    CHECK_THAT(result.output, has_substring("X1"));
    CHECK_THAT(result.output, has_substring("Move 1 of 3.  Black: Ann  White: Bo\nsolid\n"));
    CHECK(environment.list_saved_games().empty());
}

TEST_CASE("Control characters in names and comments never reach the terminal") {
    const TestEnvironment environment;
    const ProcessResult result = environment.run_gomoku(
        {environment.write_file("game.sgf", "(;PB[\x1B[2J\xFF]C[\a\xC2\x9B])")});
    CHECK_THAT(result.output, has_substring("Black: \xEF\xBF\xBD[2J\xEF\xBF\xBD"));
    CAPTURE(result.output);
    CHECK(result.output.find_first_of("\x1B\a\x9B") == std::string::npos);
}

TEST_CASE("Taking over branches off against the computer, and leaves the game intact") {
    const TestEnvironment environment;
    const ProcessResult result = environment.run_gomoku(
        {"--two-players"}, "a1\nb2\nc3\nreplay\nnext\nplay\nredo\nh8\nmoves\n");
    CHECK_THAT(result.output, has_substring("You are White"));
    CHECK(extract_last_moves(result).substr(0, 4) == "a1h8");
    CHECK(extract_last_moves(result).size() > 4);
    CHECK(environment.get_moves_after({}, "load 2\n") == "a1b2c3");
}

TEST_CASE("After a replay, the user's game continues from its last move, or a new one starts") {
    const TestEnvironment environment;
    CHECK(environment.get_moves_after({"--two-players"}, "a1\nreplay\nlast\nplay\nb2\n") == "a1b2");
    CHECK(environment.list_saved_games().size() == 1);
    CHECK(environment.get_moves_after({"--resume"}, "replay\nnew\nc3\nd4\nundo\n") == "c3");
    CHECK(environment.list_saved_games().size() == 2);
}

TEST_CASE("stats counts each finished game against the computer once") {
    const TestEnvironment environment;
    const std::string four = "a1a3b1b3c1c3d1h8";
    CHECK_THAT(environment.run_gomoku({"stats"}).output, has_substring("not finished a game"));
    fs::create_directories(environment.get_home() / "games/unfinished");
    for (const char* input : {"e1\nswap\nlevel easy\n", "e1\nload 1\nundo\nredo\nsave\n"}) {
        environment.write_file("home/games/unfinished/" +
                                   std::to_string(environment.list_saved_games().size()) + ".sgf",
                               "(;RU[0]XF[1]XP[B]XL[normal]XT[2]"
                               ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[hh])");
        environment.run_gomoku({"--resume"}, input);
    }
    environment.run_gomoku({"--side", "white", "--level", "easy"}, "a1\n");
    environment.run_gomoku({"--resume"}, "resign\n");
    environment.run_gomoku({"--two-players"}, black_five);
    environment.run_gomoku({"--from", four + "e1"});
    environment.run_gomoku({}, "h8\n");
    environment.write_file("home/games/draw.sgf", "(;XF[1]XP[B]XL[normal]XT[1]RE[0];B[hh])");
    environment.write_file("home/games/damaged.sgf", "(;B[h");

    const ProcessResult result = environment.run_gomoku({"stats"});
    CHECK(result.exit_status == 0);
    CHECK(collapse_spaces(result.output) == "level you won lost drawn streak most wins in a row\n"
                                            "easy White 0 1 0 1 lost 0\n"
                                            "normal Black 2 0 1 2 won 2\n"
                                            "all 2 1 1 1 lost 2\n");
    CHECK_THAT(result.error_output, has_substring("damaged.sgf"));
    CHECK(count_lines(result.error_output) == 1);
}
