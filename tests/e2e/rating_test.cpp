// Which games the statistics count, through the executable.
#include "gomoku/ai/greedy.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/util/algorithm.hpp"
#include "support/catch.hpp"
#include "support/test_environment.hpp"

#include <filesystem>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;
namespace fs = std::filesystem;

namespace {

using Arguments = std::vector<std::string>;

// Black, to move, wins at a1 or f1.
const std::string open_four = ";B[ba];W[ac];B[ca];W[bc];B[da];W[cc];B[ea];W[hh])";

void write_unfinished_game(const TestEnvironment& environment, const std::string& properties) {
    fs::create_directories(environment.get_home() / "games/unfinished");
    environment.write_file("home/games/unfinished/game.sgf",
                           "(;GM[4]RU[freestyle]XF[1]XP[B]" + properties + open_four);
}

void write_rated_game(const TestEnvironment& environment, const std::string& level) {
    write_unfinished_game(environment, "XL[" + level + "]XT[5]XW[" + level + "]XI[abc]");
}

// One "level color won lost drawn" per row of the table, separated by commas.
std::string get_results(const TestEnvironment& environment) {
    std::istringstream lines(environment.run_gomoku({"stats"}).output);
    std::string results;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream tokens(line);
        std::vector<std::string> cells(5);
        tokens >> cells[0] >> cells[1] >> cells[2] >> cells[3] >> cells[4];
        if (cells[1] == "Black" || cells[1] == "White") {
            results += (results.empty() ? "" : ", ") + cells[0] + " " + cells[1] + " " + cells[2] +
                       " " + cells[3] + " " + cells[4];
        }
    }
    return results;
}

struct ScriptedWin {
    Arguments arguments;
    std::string leading_moves;
    std::string last_move;
};

// A whole game that Black wins against `easy`.
ScriptedWin find_win_against_easy() {
    for (unsigned seed = 1; seed < 100; ++seed) {
        GreedyPlayer black(normal_style, seed);
        GreedyPlayer white(easy_style, seed);
        ScriptedWin win = {{"--level", "easy", "--seed", std::to_string(seed)}, "", ""};
        Game game;
        while (!game.is_over()) {
            const bool is_black = game.to_move() == Stone::black;
            game.play((is_black ? black : white).choose_move(game).value());
            if (is_black) {
                win.leading_moves += win.last_move;
                win.last_move = point_name(game.moves().back()) + "\n";
            }
        }
        if (game.result().winner == Stone::black) {
            return win;
        }
    }
    throw std::runtime_error("no seed below 100 gives a win against easy");
}

} // namespace

TEST_CASE("A win counts under the weakest level that took part, also across a resume") {
    const ScriptedWin win = find_win_against_easy();
    const TestEnvironment environment;
    environment.run_gomoku(win.arguments, win.leading_moves + win.last_move);
    CHECK(get_results(environment) == "easy Black 1 0 0");
    environment.run_gomoku(win.arguments, win.leading_moves + "level master\n" + win.last_move);
    CHECK(get_results(environment) == "easy Black 2 0 0");
    environment.run_gomoku(win.arguments, win.leading_moves + "level master\n");
    environment.run_gomoku({"--resume"}, win.last_move);
    CHECK(get_results(environment) == "easy Black 3 0 0");
}

TEST_CASE("Undoing to the empty board and redoing does not change the rated level") {
    const TestEnvironment environment;
    write_rated_game(environment, "easy");
    environment.run_gomoku({"--resume"},
                           "undo\nundo\nundo\nundo\nlevel master\nredo\nredo\nredo\nredo\nf1\n");
    CHECK(get_results(environment) == "easy Black 1 0 0");
}

TEST_CASE("A level that was selected but never played does not lower the rated level") {
    const TestEnvironment environment;
    write_rated_game(environment, "master");
    environment.run_gomoku({"--resume"}, "level easy\nlevel master\nf1\nlevel easy\nswap\n");
    CHECK(get_results(environment) == "master Black 1 0 0");
}

TEST_CASE("The level and side can be chosen until the game leaves its start position") {
    const TestEnvironment environment;
    environment.run_gomoku({"--side", "white", "--level", "easy"}, "level normal\na1\nresign\n");
    environment.run_gomoku({"--side", "white", "--level", "easy"},
                           "level normal\nswap\na1\nresign\n");
    environment.run_gomoku({"--level", "easy"}, "a1\nundo\nlevel hard\nb2\nresign\n");
    CHECK(get_results(environment) == "normal Black 0 1 0, normal White 0 1 0, hard Black 0 1 0");
}

TEST_CASE("A game that is opened from a position or a file is unrated") {
    const TestEnvironment environment;
    const std::string file =
        environment.write_file("copy.sgf", "(;GM[4]RU[0]XF[1]XP[B]XL[master]XT[5]" + open_four);
    const std::string moves = "b1a3c1b3d1c3e1h8";
    environment.run_gomoku({"--from", moves, "--level", "master"}, "f1\n");
    environment.run_gomoku({"--from", file}, "f1\n");
    environment.run_gomoku({"--from", file}, "save\n");
    environment.run_gomoku({"--resume"}, "f1\n");
    environment.run_gomoku({}, "load " + file + "\nf1\nload " + moves + "\nf1\n");
    environment.run_gomoku({"replay", file}, "last\nplay\nf1\n");
    environment.run_gomoku({"--from", moves, "--swap2"}, "f1\n");
    CHECK(get_results(environment).empty());
    CHECK_THAT(environment.run_gomoku({"stats"}).output,
               has_substring("Unrated games, not counted: 7."));
}

TEST_CASE("A change of sides makes a game unrated") {
    const TestEnvironment environment;
    write_rated_game(environment, "easy");
    SECTION("to two players and back") {
        environment.run_gomoku({"--resume", "--two-players"}, "o15\no1\n");
        environment.run_gomoku({"--resume", "--side", "black"}, "f1\n");
    }
    SECTION("to the other color") {
        environment.run_gomoku({"--resume"}, "swap\n");
    }
    SECTION("to watching") {
        environment.run_gomoku({"--resume", "--watch"});
    }
    CHECK(get_results(environment).empty());
    CHECK(read_record_file(environment.list_saved_games().at(0)).record.game.is_over());
}

TEST_CASE("Only the first result of a game counts") {
    const TestEnvironment environment;
    write_rated_game(environment, "easy");
    SECTION("after an undo") {
        environment.run_gomoku({"--resume"}, "f1\nundo\na1\nundo\nf1\nundo\nresign\n");
    }
    SECTION("after an undo and a resume") {
        environment.run_gomoku({"--resume"}, "f1\nundo\n");
        environment.run_gomoku({"--resume"}, "a1\n");
    }
    SECTION("after loading it again") {
        environment.run_gomoku({"--resume"}, "f1\n");
        environment.run_gomoku({}, "load 1\nsave\nundo\na1\n");
    }
    SECTION("after a replay") {
        environment.run_gomoku({"--resume"},
                               "replay\nlast\nplay\nf1\nreplay\nlast\nback\nplay\na1\n");
    }
    SECTION("after a resignation that was taken back") {
        environment.run_gomoku({"--resume"}, "resign\nundo\nf1\n");
    }
    SECTION("in copies of its file") {
        fs::copy_file(environment.list_saved_games().at(0),
                      environment.get_home() / "games/unfinished/copy.sgf");
        environment.run_gomoku({"--resume"}, "f1\n");
        fs::copy_file(environment.list_saved_games().at(0),
                      environment.get_home() / "games/backup.sgf");
        environment.run_gomoku({"--resume"}, "a1\n");
    }
    CHECK(get_results(environment) == "easy Black 1 0 0");
}

TEST_CASE("A setting that weakens the level makes a game unrated, and no other does") {
    struct Case {
        Arguments arguments;
        bool is_rated;
    };
    const std::vector<Case> cases = {
        {{"master", "--nodes", "1"}, false},    {{"master", "--depth", "1"}, false},
        {{"master", "--time", "0.01"}, false},  {{"master", "--time", "5"}, true},
        {{"master", "--top-n", "9"}, true},     {{"expert", "--nodes", "1"}, false},
        {{"hard", "--nodes", "5000"}, true},    {{"normal", "--top-n", "9"}, false},
        {{"normal", "--defense", "0"}, false},  {{"normal", "--time", "0.01"}, true},
        {{"lookahead", "--depth", "1"}, false}, {{"lookahead", "--depth", "4"}, true},
    };
    for (Case test_case : cases) {
        CAPTURE(test_case.arguments);
        const TestEnvironment environment;
        const std::string level = test_case.arguments.front();
        write_rated_game(environment, level);
        test_case.arguments.front() = "--resume";
        environment.run_gomoku(test_case.arguments, "f1\n");
        CHECK(get_results(environment) == (test_case.is_rated ? level + " Black 1 0 0" : ""));
    }
}

TEST_CASE("A game is unrated if its levels have no order") {
    for (const std::string level : {"mine", "lookahead", "friend"}) {
        CAPTURE(level);
        const TestEnvironment environment;
        write_rated_game(environment, level);
        environment.run_gomoku({"--resume", "--level", "master"}, "f1\n");
        CHECK(get_results(environment).empty());
    }
}

TEST_CASE("A Swap2 game is rated whichever color the user takes") {
    const TestEnvironment environment;
    const Arguments as_chooser = {"--swap2", "--side", "white", "--level", "easy", "--seed", "1"};
    environment.run_gomoku(as_chooser, "black\nresign\n");
    environment.run_gomoku(as_chooser, "black\nundo\nwhite\nresign\n");
    CHECK(get_results(environment) == "easy Black 0 1 0, easy White 0 1 0");
}

TEST_CASE("A game without XW and XI counts under its stored level") {
    const TestEnvironment environment;
    write_unfinished_game(environment, "XL[hard]XT[5]");
    environment.run_gomoku({"--resume"}, "level master\nf1\n");
    const std::string finished = "(;GM[4]RU[0]XF[1]XP[W]XL[expert]XT[1]RE[W+R]AB[aa];W[hh])";
    environment.write_file("home/games/first.sgf", finished);
    environment.write_file("home/games/second.sgf", finished);
    CHECK(get_results(environment) == "hard Black 1 0 0, expert White 2 0 0");
}

TEST_CASE("No sequence of commands turns one game against easy into more than one win") {
    const std::vector<std::string> commands = {
        "f1",     "a1",   "undo",   "redo",   "swap",         "resign",
        "load 1", "save", "resume", "load 2", "level normal", "replay\nlast\nplay"};
    const std::vector<std::string> allowed_results = {"", "easy Black 1 0 0", "easy Black 0 1 0"};
    std::mt19937 random_engine(15);
    for (int trial = 0; trial < 25; ++trial) {
        const TestEnvironment environment;
        write_rated_game(environment, "easy");
        std::string input;
        for (int index = 0; index < 12; ++index) {
            input += commands[random_engine() % commands.size()] + "\n";
        }
        environment.run_gomoku({"--resume", "--seed", "1"}, input);
        environment.run_gomoku({"--seed", "1"}, "load 1\n" + input);
        const std::string results = get_results(environment);
        CAPTURE(input, results);
        CHECK(is_one_of(results, allowed_results));
    }
}
