#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <filesystem>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// The user has played `game_moves` against another player, and has opened the replay.
struct ReplayFixture : ApplicationFixture {
    static constexpr const char* game_moves = "a1b2c3d4";

    ReplayFixture() : ApplicationFixture({"--two-players"}) {
        for (const char* line : {"a1", "b2", "c3", "d4", "replay"}) {
            submit_line(line);
        }
    }

    std::string get_moves_after(const std::string& line) {
        submit_line(line);
        return get_moves();
    }
    bool is_replaying() const { return get_mode().find_command("next") != nullptr; }
};

} // namespace

TEST_CASE("A replay steps by commands, by aliases and by move numbers") {
    ReplayFixture fixture;
    CHECK(fixture.get_moves().empty());
    CHECK(fixture.get_moves_after("back").empty());
    CHECK(fixture.get_moves_after("") == "a1");
    CHECK(fixture.get_moves_after("3") == "a1b2c3");
    CHECK(fixture.get_moves_after("undo") == "a1b2");
    CHECK(fixture.get_moves_after("go 5") == "a1b2");
    CHECK(fixture.get_moves_after("h8") == "a1b2");
    CHECK(fixture.get_moves_after("last") == ReplayFixture::game_moves);
    CHECK(fixture.get_moves_after("next") == ReplayFixture::game_moves);
}

TEST_CASE("An empty game has no replay") {
    ApplicationFixture fixture;
    CHECK_FALSE(fixture.submit_line("replay").empty());
    CHECK(fixture.get_mode().find_command("next") == nullptr);
}

TEST_CASE("Autoplay steps at each timeout, until the end, a line or Ctrl-C") {
    ReplayFixture fixture;
    const auto is_autoplaying = [&] {
        return fixture.get_mode().get_wait_options().timeout.has_value();
    };
    fixture.submit_line("auto");
    fixture.submit_event({EventType::timeout});
    CHECK(fixture.get_moves() == "a1b2");
    CHECK(is_autoplaying());

    SECTION("Space") {
        CHECK(fixture.get_moves_after(fixture.get_view_model().key_bindings.at(Key::space)) ==
              "a1b2");
    }
    SECTION("Ctrl-C") {
        fixture.submit_event({EventType::interrupt});
    }
    SECTION("The end") {
        fixture.submit_event({EventType::timeout});
        fixture.submit_event({EventType::timeout});
    }
    CHECK_FALSE(is_autoplaying());
}

TEST_CASE("Inherited commands act on the replay's position, and save writes the whole game") {
    ReplayFixture fixture;
    fixture.submit_line("2");
    CHECK(fixture.submit_line("moves") == "Moves: a1b2\n");
    const std::filesystem::path path = fixture.directory.get_path() / "copy.sgf";
    fixture.submit_line("save " + platform::to_utf8(path));
    CHECK_THAT(read_file(path), has_substring("W[dd]"));
    CHECK(fixture.get_mode().find_command("resign") == nullptr);
}

TEST_CASE("At the last move, play returns to the same game") {
    ReplayFixture fixture;
    const std::string game_id = fixture.get_mode().build_record().game_id;
    fixture.submit_line("last");
    fixture.submit_line("play");
    CHECK_FALSE(fixture.is_replaying());
    CHECK(fixture.get_moves_after("e5") == "a1b2c3d4e5");
    CHECK(fixture.get_mode().build_record().game_id == game_id);
    CHECK(fixture.autosave.get_repository().list_files(GameFilter::all).size() == 1);
}

TEST_CASE("At an earlier move, play branches into an unrated game against the computer") {
    ReplayFixture fixture;
    fixture.submit_line("1");
    CHECK(fixture.get_moves_after("play") == "a1");
    CHECK(fixture.get_mode().get_computer_color() == Stone::black);
    fixture.submit_line("h8");
    CHECK(fixture.get_mode().build_record().is_practice);
    CHECK(fixture.autosave.get_repository().list_files(GameFilter::all).size() == 2);
}

TEST_CASE("A new game ends a replay, and load opens another game for replay") {
    ReplayFixture fixture;
    fixture.submit_line("2");
    fixture.submit_line("load");
    CHECK(fixture.get_moves_after("load no-such-file") == "a1b2");
    CHECK(fixture.get_moves_after("load h8i9").empty());
    CHECK(fixture.get_moves_after("last") == "h8i9");
    CHECK(fixture.is_replaying());
    CHECK(fixture.get_moves_after("new").empty());
    CHECK_FALSE(fixture.is_replaying());
}

TEST_CASE("A replay from the command line has no welcome, and survives a change of level") {
    ApplicationFixture fixture({"replay", "h8i9"});
    CHECK(fixture.front_end.boards.size() == 1);
    CHECK_THAT(fixture.front_end.messages, !has_substring("row and a column"));
    fixture.submit_line("next");
    fixture.submit_line("level hard");
    CHECK(fixture.get_moves() == "h8");
    fixture.submit_line("play");
    CHECK_THAT(fixture.get_view_model().heading, has_substring("You are White against level hard"));
}
