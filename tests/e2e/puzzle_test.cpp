// End-to-end tests of puzzles.
#include "gomoku/coach/puzzle_generator.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

using namespace gomoku;
using test::has_substring;
using test::run_gomoku;

namespace {

// Returns the input that solves the freestyle puzzle of `seed`.
std::string make_solution_input(unsigned seed) {
    const std::vector<Point> solution = coach::generate_puzzle(seed, Rule::freestyle).solution;
    std::string input;
    for (std::size_t index = 0; index < solution.size(); index += 2) {
        input += point_name(solution[index]) + "\n";
    }
    return input;
}

// Saves a game in which Black, at move 7, had an open three and did not extend it.
void save_game_with_missed_win(const test::TemporaryDirectory& home) {
    run_gomoku({"--two-players"}, "g8\ng12\nh8\nh12\ni8\ni12\na1\nj12\nf12\nk12\n",
               home.get_path());
}

} // namespace

TEST_CASE("The option --json prints the seed's puzzle, whatever the user's grade") {
    const test::TemporaryDirectory home;
    test::write_file(home.get_path() / "puzzles.txt", "score 9\n");
    const coach::Puzzle puzzle = coach::generate_puzzle(2, Rule::renju);
    const test::ProcessResult run =
        run_gomoku({"puzzle", "--json", "--seed", "2", "--rule", "renju"}, "", home.get_path());
    CHECK(run.exit_status == 0);
    CHECK_THAT(run.output, has_substring(R"({"rule": "renju", "size": 15, "seed": 2,)"));
    CHECK_THAT(run.output,
               has_substring(R"("moves": ")" + format_move_string(puzzle.game.moves()) +
                             R"(", "line": ")" + format_move_string(puzzle.solution) + "\"}\n"));
}

TEST_CASE("The grade rises with success, persists, and falls when the solution is shown") {
    const test::TemporaryDirectory home;
    const test::ProcessResult first =
        run_gomoku({"puzzle", "--seed", "1"},
                   make_solution_input(1) + "next\n" + make_solution_input(7), home.get_path());
    CHECK_THAT(first.output, has_substring("Puzzle 7, freestyle, grade 1 of 6."));
    CHECK_THAT(first.output, has_substring("Solved! You move up to grade 2."));
    CHECK_FALSE(std::filesystem::exists(home.get_path() / "games"));

    const test::ProcessResult second = run_gomoku(
        {"puzzle", "--seed", "2"}, "grade\nsolution\nsolution\ngrade\n", home.get_path());
    CHECK_THAT(second.output, has_substring("Your grade is 2."));
    CHECK_THAT(second.output, has_substring("The next puzzles are of grade 1."));
    CHECK(test::read_file(home.get_path() / "puzzles.txt") == "score 1\n");
}

TEST_CASE("Hints come in steps, and a puzzle solved with them does not count") {
    const test::TemporaryDirectory home;
    const test::ProcessResult run = run_gomoku(
        {"puzzle", "--seed", "1"}, "hint\nhint\nhint\n" + make_solution_input(1), home.get_path());
    const std::size_t kind_offset = run.output.find("Look for a");
    const std::size_t stones_offset = run.output.find("Look at the stones on");
    const std::size_t point_offset = run.output.find("Type solution to see");
    INFO(run.output);
    CHECK(kind_offset < stones_offset);
    CHECK(stones_offset < point_offset);
    CHECK(point_offset != std::string::npos);
    CHECK_THAT(run.output, has_substring("Solved, though"));
    CHECK_FALSE(std::filesystem::exists(home.get_path() / "puzzles.txt"));
}

TEST_CASE("A game is suspended during a puzzle, and resumes unchanged") {
    const test::TemporaryDirectory home;
    const test::ProcessResult run = run_gomoku(
        {"--two-players", "--size", "9", "--rule", "renju"},
        "e5\ne6\nd4\nundo\npuzzle 1\nresign\nsolution\nback\nredo\nc3\nmoves\n", home.get_path());
    CHECK_THAT(run.output, has_substring("Puzzle 1, Renju"));
    CHECK_THAT(run.output, has_substring("That is for games."));
    CHECK(test::extract_last_moves(run) == "e5e6d4c3");

    run_gomoku({"--resume"}, "puzzle 1\nsolution\nquit\n", home.get_path());
    CHECK(test::extract_last_moves(run_gomoku({"--resume"}, "moves\n", home.get_path())) ==
          "e5e6d4c3");
    CHECK(test::extract_last_moves(run_gomoku({"puzzle", "--seed", "1"}, "resume\nmoves\n",
                                              home.get_path())) == "e5e6d4c3");
}

TEST_CASE("A replay is suspended during a puzzle, and resumes at the same move") {
    const test::ProcessResult run =
        run_gomoku({"replay", "h8i9j10"},
                   "2\npuzzle 1\nhelp\n" + make_solution_input(1) + "back\nback\nmoves\n");
    CHECK_THAT(run.output, has_substring("To move, type"));
    CHECK_THAT(run.output, has_substring("Solved!"));
    CHECK(test::extract_last_moves(run) == "h8");

    const test::ProcessResult other =
        run_gomoku({"replay", "h8i9j10"}, "puzzle 1\nload a1b2\nlast\nmoves\n");
    CHECK(test::extract_last_moves(other) == "a1b2");
}

TEST_CASE("A puzzle stays when load or resume opens no game") {
    const test::ProcessResult run = run_gomoku(
        {"puzzle", "--seed", "1"}, "load\nload nothing\nresume\n" + make_solution_input(1));
    CHECK_THAT(run.error_output, has_substring("Cannot open 'nothing'"));
    CHECK_THAT(run.output, has_substring("Solved!"));
}

TEST_CASE("A win that was missed in a saved game becomes a puzzle, once") {
    const test::TemporaryDirectory home;
    save_game_with_missed_win(home);
    CHECK(run_gomoku({"puzzle", "--missed", "--rule", "renju"}, "", home.get_path()).exit_status ==
          1);

    const test::ProcessResult run =
        run_gomoku({"puzzle"}, "moves\na1\nhint\nf8\n", home.get_path());
    CHECK_THAT(run.output, has_substring("Puzzle from your game of"));
    CHECK_THAT(run.output, has_substring("move 7. Black to play and win in 2."));
    CHECK(test::extract_last_moves(run) == "g8g12h8h12i8i12");
    CHECK_THAT(run.output, has_substring("a1 is wrong: White now has a forced win"));
    CHECK_THAT(run.output, has_substring("Back to where the win was."));
    CHECK_THAT(run.output, has_substring("f8 is right."));

    const test::ProcessResult second_run = run_gomoku({"puzzle", "--missed"}, "", home.get_path());
    CHECK(second_run.exit_status == 1);
    CHECK_THAT(second_run.error_output, has_substring("No new missed win"));
}

TEST_CASE("The game in progress gives no puzzle") {
    const test::ProcessResult run =
        run_gomoku({"--two-players"}, "g8\na1\nh8\na3\ni8\na5\no1\npuzzle\n");
    CHECK_THAT(run.output, has_substring("grade 1 of 6"));
    CHECK_THAT(run.output, !has_substring("from your game"));
}

TEST_CASE("A progress file may have a BOM and CR LF, and a corrupt one is not overwritten") {
    const test::TemporaryDirectory home;
    const std::filesystem::path path = home.get_path() / "puzzles.txt";
    test::write_file(path, "\xEF\xBB\xBFScore\t4\r\n\r\nseen 12\r\n");
    CHECK_THAT(run_gomoku({"puzzle", "--seed", "1"}, "grade\n", home.get_path()).output,
               has_substring("Your grade is 3."));

    test::write_file(path, "score many\n");
    const test::ProcessResult run =
        run_gomoku({"puzzle", "--seed", "1"}, make_solution_input(1), home.get_path());
    CHECK_THAT(run.error_output, has_substring("'score many'"));
    CHECK_THAT(run.output, has_substring("Solved!"));
    CHECK(test::read_file(path) == "score many\n");
}

TEST_CASE("Invalid puzzle requests are rejected with their cause") {
    CHECK(run_gomoku({"puzzle", "--grade", "7"}).exit_status == 2);
    CHECK(run_gomoku({"puzzle", "--missed", "--seed", "1", "--json"}).exit_status == 2);
    const test::ProcessResult run = run_gomoku({"--two-players"}, "h8\npuzzle x\nmoves\n");
    CHECK_THAT(run.output, has_substring("whole number"));
    CHECK(test::extract_last_moves(run) == "h8");
}

TEST_CASE("Puzzles are translated into Chinese") {
    const test::ProcessResult run =
        run_gomoku({"puzzle", "--seed", "1", "--lang", "zh"}, make_solution_input(1));
    CHECK_THAT(run.output, has_substring("第 1 题"));
    CHECK_THAT(run.output, has_substring("解出来了！"));
}
