// The game file of a host whose resume state is outdated, or was written just before a kill.
#include "gomoku/multiplayer/resume_state.hpp"
#include "multiplayer/network_fixture.hpp"
#include "support/catch.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Leaves a game file with h8 a1 h9 a2 in `home`. Returns the resume state from after h8 a1.
std::string save_game_and_outdated_state(const std::filesystem::path& home) {
    NetworkFixture host({}, false, home);
    host.connect_guest();
    host.submit_line("h8");
    host.receive_move("a1");
    const std::string state_text = read_file(host.get_state_path());
    host.submit_line("h9");
    host.receive_move("a2");
    write_file(host.get_state_path(), state_text);
    return state_text;
}

std::string make_guest_snapshot(const std::string& state_text) {
    const ResumeState state = parse_resume_state(state_text).value();
    return net::serialize_message(state.shared_game.value().make_snapshot(net::PeerRole::guest));
}

} // namespace

TEST_CASE("No command overwrites a game file that is newer than the resume state") {
    const TemporaryDirectory home;
    save_game_and_outdated_state(home.get_path());
    NetworkFixture host({"--resume"}, false, home.get_path());
    CHECK(host.get_moves() == "h8a1");

    const std::string line = GENERATE("moves", "o15", "resign", "save");
    host.submit_line(line);
    host.submit_line("quit");
    CHECK(host.list_saved_moves() ==
          (line == "save" ? SavedMoves{"h8a1", "h8a1h9a2"} : SavedMoves{"h8a1h9a2"}));
    CHECK(std::filesystem::exists(host.get_state_path()));
}

TEST_CASE("If the peer does not restore the newer moves, the game continues in a new file") {
    const TemporaryDirectory home;
    const std::string state_text = save_game_and_outdated_state(home.get_path());
    NetworkFixture host({"--resume"}, false, home.get_path());
    host.connect_guest(make_guest_snapshot(state_text));
    host.submit_line("o15");
    CHECK(host.list_saved_moves() == SavedMoves{"h8a1h9a2", "h8a1o15"});
}

TEST_CASE("An undo that reached only the resume state is completed in the same file") {
    const TemporaryDirectory home;
    ResumeState state = parse_resume_state(save_game_and_outdated_state(home.get_path())).value();
    state.is_undo_pending = true;
    write_file(home.get_path() / "network" / "host-code.txt", serialize_resume_state(state));

    NetworkFixture host({"--resume"}, false, home.get_path());
    CHECK(host.list_saved_moves() == SavedMoves{"h8a1"});
    CHECK_THAT(read_file(host.get_state_path()), !has_substring("undo pending"));
}

TEST_CASE("Stale temporary files of resume states are removed") {
    const TemporaryDirectory home;
    const std::filesystem::path temporary_path =
        home.get_path() / "network" / "host-abcd.txt.gomoku-draft";
    std::filesystem::create_directories(temporary_path.parent_path());
    write_file(temporary_path, "address");
    const NetworkFixture host({}, false, home.get_path());
    CHECK_FALSE(std::filesystem::exists(temporary_path));
}
