// Autosave and the commands save, load and resume.
#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <cstddef>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::size_t count_saved_games(ApplicationFixture& fixture) {
    return fixture.autosave.get_repository().list_files(GameFilter::all).size();
}

} // namespace

TEST_CASE("Each move is saved, and resume restores the game with its players") {
    ApplicationFixture fixture({"--two-players"});
    CHECK(count_saved_games(fixture) == 0);
    for (const char* line : {"a1", "b2", "new", "resume", "c3"}) {
        fixture.submit_line(line);
    }
    CHECK(fixture.get_moves() == "a1b2c3");
    CHECK(count_saved_games(fixture) == 1);
}

TEST_CASE("The list of saved games is a menu whose rows load them") {
    ApplicationFixture fixture({"--two-players"});
    for (const char* line : {"a1", "new", "load"}) {
        fixture.submit_line(line);
    }
    REQUIRE(fixture.front_end.menu.size() == 2);
    CHECK(fixture.front_end.menu.front().command.empty());
    fixture.submit_line(fixture.front_end.menu.back().command);
    CHECK(fixture.get_moves() == "a1");
}

TEST_CASE("A loaded game is copy-on-write") {
    ApplicationFixture fixture({"--two-players"});
    for (const char* line : {"load a1b2", "undo", "redo"}) {
        fixture.submit_line(line);
    }
    CHECK(count_saved_games(fixture) == 0);
    fixture.submit_line("c3");
    CHECK(count_saved_games(fixture) == 1);
}

TEST_CASE("A failed load is a notice, and keeps the game") {
    ApplicationFixture fixture({"--two-players"});
    fixture.submit_line("a1");
    fixture.submit_line(GENERATE("load missing.sgf", "load 7", "load a1a1"));
    CHECK_FALSE(fixture.front_end.notices.empty());
    CHECK(fixture.get_moves() == "a1");
}
