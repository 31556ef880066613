// Moves and commands in the puzzle mode.
#include "gomoku/coach/puzzle_generator.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Starts with puzzle 1, a win in 2.
class PuzzleFixture : public ApplicationFixture {
public:
    PuzzleFixture() : ApplicationFixture({"puzzle", "--seed", "1"}) {}

    // Returns the output of the last move.
    std::string play_solution() {
        std::string output;
        for (std::size_t index = 0; index < puzzle.solution.size(); index += 2) {
            output = submit_line(point_name(puzzle.solution[index]));
        }
        return output;
    }

    std::string list_button_commands() const {
        std::string commands;
        for (const ButtonSpec& button : get_view_model().game_buttons) {
            commands += (commands.empty() ? "" : " ") + button.command;
        }
        return commands;
    }

    coach::Puzzle puzzle = coach::generate_puzzle(1, Rule::freestyle);
    std::string initial_moves = format_move_string(puzzle.game.moves());
    std::filesystem::path progress_path = home / "puzzles.txt";
};

} // namespace

TEST_CASE("A puzzle starts with its own board, task, prompt and buttons") {
    const PuzzleFixture fixture;
    CHECK(fixture.front_end.boards.size() == 1);
    CHECK(fixture.front_end.messages.find("Puzzle 1, freestyle, grade 1 of 6. ") == 0);
    CHECK_THAT(fixture.front_end.messages, has_substring("win in 2.\nThe five counts as a move."));
    CHECK(fixture.get_moves() == fixture.initial_moves);
    const ViewModel model = fixture.get_view_model();
    CHECK(model.heading == "Puzzle 1, freestyle, grade 1 of 6.");
    CHECK_THAT(model.status, has_substring("win in 2"));
    CHECK(model.prompt == model.status + "> ");
    CHECK(fixture.list_button_commands() == "hint solution back undo");
}

TEST_CASE("A correct move is shown before its defense, and undo removes both") {
    PuzzleFixture fixture;
    const std::string move = point_name(fixture.puzzle.solution.front());
    CHECK_THAT(fixture.submit_line(move), has_substring(move + " is right."));
    REQUIRE(fixture.front_end.boards.size() == 3);
    CHECK(format_move_string(fixture.front_end.boards[1].game.moves()) ==
          fixture.initial_moves + move);
    CHECK(fixture.get_moves() ==
          fixture.initial_moves + move + point_name(fixture.puzzle.solution[1]));
    CHECK_THAT(fixture.get_view_model().status, has_substring("win in 1"));

    CHECK(fixture.submit_line("undo").empty());
    CHECK(fixture.get_moves() == fixture.initial_moves);
    CHECK_THAT(fixture.submit_line("undo"), has_substring("no move to"));
}

TEST_CASE("An occupied point is rejected, and does not count as a wrong move") {
    PuzzleFixture fixture;
    CHECK_FALSE(fixture.submit_line(point_name(fixture.puzzle.game.moves().front())).empty());
    CHECK(fixture.get_moves() == fixture.initial_moves);
    CHECK_THAT(fixture.play_solution(), has_substring("Solved!"));
}

TEST_CASE("A solved puzzle counts once") {
    PuzzleFixture fixture;
    CHECK(fixture.play_solution() == "Solved! Type new for the next puzzle.\n");
    CHECK(fixture.list_button_commands() == "new back undo");
    CHECK(fixture.submit_line("hint") == "Type new for the next puzzle.\n");
    fixture.submit_line("undo");
    fixture.submit_line("undo");
    CHECK_THAT(fixture.play_solution(), has_substring("Solved!"));
    CHECK(read_file(fixture.progress_path) == "score 1\n");
}

TEST_CASE("Three hints reveal the kind of move, its stones and its point") {
    PuzzleFixture fixture;
    CHECK_THAT(fixture.submit_line("hint"), has_substring("Look for a"));
    CHECK(fixture.get_view_model().marks.stones.empty());
    CHECK_THAT(fixture.submit_line("hint"), has_substring("Look at the stones on"));
    CHECK_FALSE(fixture.front_end.boards.back().marks.stones.empty());
    CHECK_FALSE(fixture.get_view_model().marks.hint);
    CHECK_THAT(fixture.submit_line("hint"), has_substring("Type solution to see"));
    CHECK(fixture.get_view_model().marks.hint == fixture.puzzle.solution.front());
    CHECK_THAT(fixture.play_solution(), has_substring("Solved, though"));
    CHECK_FALSE(std::filesystem::exists(fixture.progress_path));
}

TEST_CASE("solution plays and marks the whole win, and counts as a failure") {
    PuzzleFixture fixture;
    std::filesystem::create_directories(fixture.home);
    write_file(fixture.progress_path, "score 1\n");
    CHECK_THAT(fixture.submit_line("solution"), has_substring("Solution: "));
    CHECK(fixture.get_moves() ==
          fixture.initial_moves + format_move_string(fixture.puzzle.solution));
    CHECK(fixture.get_view_model().marks.stones == fixture.puzzle.solution);
    CHECK(read_file(fixture.progress_path) == "score 0\n");
}

TEST_CASE("new, next, puzzle N and grade N each start a puzzle with a new game_id") {
    PuzzleFixture fixture;
    const int first_game_id = fixture.get_view_model().game_id;
    CHECK_THAT(fixture.submit_line(GENERATE("new", "next", "puzzle 7", "grade 1")),
               has_substring("Puzzle 7, freestyle, grade 1 of 6."));
    CHECK(fixture.get_view_model().game_id != first_game_id);
}

TEST_CASE("grade shows and stores the grade") {
    PuzzleFixture fixture;
    CHECK_THAT(fixture.submit_line("grade"), has_substring("Your grade is 1."));
    CHECK_THAT(fixture.submit_line("grade 2"), has_substring("grade 2 of 6"));
    CHECK(read_file(fixture.progress_path) == "score 2\n");
}

TEST_CASE("A request that fails keeps the puzzle") {
    PuzzleFixture fixture;
    CHECK_THAT(fixture.submit_line("grade 7"), has_substring("from 1 to 6"));
    CHECK_THAT(fixture.submit_line("puzzle x"), has_substring("'x'"));
    CHECK_THAT(fixture.submit_line("missed"), has_substring("No new missed win"));
    CHECK(fixture.get_moves() == fixture.initial_moves);
}

TEST_CASE("A game's commands are disabled, and the help omits them") {
    PuzzleFixture fixture;
    for (const char* line : {"resign", "save x", "review", "analyze", "host"}) {
        CHECK_THAT(fixture.submit_line(line), has_substring("That is for games."));
    }
    CHECK_THAT(fixture.submit_line("soluton"), has_substring("solution"));
    CHECK(fixture.get_moves() == fixture.initial_moves);
    CHECK_THAT(fixture.submit_line("moves"), has_substring(fixture.initial_moves));
    const std::string help = fixture.submit_line("help");
    CHECK_THAT(help, has_substring("missed"));
    CHECK_THAT(help, !has_substring("resign"));
}
