// Transitions between the puzzle mode and the modes below it.
#include "gomoku/puzzle/puzzle_mode.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Starts with the game h8 i9 j10 between two humans.
class GameFixture : public ApplicationFixture {
public:
    explicit GameFixture(bool is_full_screen = false)
        : ApplicationFixture({"--two-players"}, is_full_screen) {
        for (const char* move : {"h8", "i9", "j10"}) {
            submit_line(move);
        }
    }

    bool is_in_puzzle() const { return dynamic_cast<PuzzleMode*>(&get_mode()) != nullptr; }
};

} // namespace

TEST_CASE("back returns from a puzzle to the game, with its undo history") {
    GameFixture fixture;
    fixture.submit_line("undo");
    const int game_id = fixture.get_view_model().game_id;
    fixture.submit_line("puzzle 1");
    REQUIRE(fixture.is_in_puzzle());
    CHECK(fixture.get_view_model().game_id != game_id);
    fixture.submit_line("solution");
    fixture.submit_line("numbers");

    fixture.submit_line("back");
    const ViewModel model = fixture.front_end.boards.back();
    CHECK(model.game_id == game_id);
    CHECK(model.marks.stones.empty());
    CHECK(model.shows_move_numbers);
    CHECK(fixture.get_moves() == "h8i9");
    fixture.submit_line("redo");
    CHECK(fixture.get_moves() == "h8i9j10");
}

TEST_CASE("back returns from a puzzle to the same move of a replay") {
    GameFixture fixture;
    for (const char* line : {"replay", "2", "puzzle 1"}) {
        fixture.submit_line(line);
    }
    REQUIRE(fixture.is_in_puzzle());
    CHECK_THAT(fixture.submit_line("first"), has_substring("That is for games."));
    fixture.submit_line("back");
    CHECK(fixture.get_moves() == "h8i9");
    fixture.submit_line("back");
    CHECK(fixture.get_moves() == "h8");
}

TEST_CASE("An invalid seed starts no puzzle") {
    GameFixture fixture;
    CHECK_THAT(fixture.submit_line("puzzle x"), has_substring("'x'"));
    CHECK(fixture.get_moves() == "h8i9j10");
}

TEST_CASE("A puzzle stays if load fails or only lists the games") {
    GameFixture fixture;
    fixture.submit_line("puzzle 1");
    const std::string puzzle_moves = fixture.get_moves();
    fixture.submit_line("load missing.sgf");
    CHECK_THAT(fixture.front_end.notices, has_substring("Cannot open 'missing.sgf'"));
    CHECK(fixture.get_moves() == puzzle_moves);

    fixture.submit_line("load");
    CHECK_FALSE(fixture.front_end.menu.empty());
    CHECK(fixture.get_moves() == puzzle_moves);
    fixture.submit_line("back");
    CHECK(fixture.get_moves() == "h8i9j10");
}

TEST_CASE("A successful load or resume leaves the puzzle for the loaded game") {
    GameFixture fixture;
    fixture.submit_line("new");
    fixture.submit_line("puzzle 1");
    fixture.submit_line(GENERATE("load 1", "load h8i9j10", "resume"));
    CHECK_FALSE(fixture.is_in_puzzle());
    fixture.submit_line("a1");
    CHECK(fixture.get_moves() == "h8i9j10a1");
}

TEST_CASE("In a puzzle above a replay, load replays the loaded game") {
    GameFixture fixture;
    for (const char* line : {"replay", "puzzle 1", "load missing.sgf"}) {
        fixture.submit_line(line);
    }
    CHECK(fixture.is_in_puzzle());
    fixture.submit_line("load a1b2");
    CHECK(fixture.get_moves().empty());
    fixture.submit_line("last");
    CHECK(fixture.get_moves() == "a1b2");
}

TEST_CASE("quit in a puzzle ends the application") {
    GameFixture fixture;
    fixture.submit_line("puzzle 1");
    fixture.submit_line("quit");
    CHECK_FALSE(fixture.application.is_running());
}

TEST_CASE("In a puzzle, the rule setting changes the puzzles only, and is not stored") {
    GameFixture fixture(true);
    fixture.submit_line("puzzle 1");
    CHECK_THAT(fixture.submit_line("settings rule renju"), has_substring("Puzzle 7, Renju"));
    CHECK(fixture.get_mode().get_game_settings().value().rule == Rule::renju);
    CHECK_FALSE(std::filesystem::exists(fixture.home / "settings.txt"));
    fixture.submit_line("back");
    CHECK(fixture.get_mode().get_game_settings().value().rule == Rule::freestyle);
}

TEST_CASE("In a puzzle, the other game settings are disabled, but the language changes") {
    GameFixture fixture(true);
    fixture.submit_line("puzzle 1");
    const std::string puzzle_moves = fixture.get_moves();
    for (const char* line : {"settings level easy", "settings size 19"}) {
        CHECK_THAT(fixture.submit_line(line), has_substring("That is for games."));
    }
    fixture.submit_line("settings lang zh");
    CHECK_THAT(fixture.get_view_model().heading, has_substring("第 1 题"));
    CHECK(fixture.get_moves() == puzzle_moves);
}
