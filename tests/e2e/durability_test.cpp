// Processes keep each network game in one file, whatever the state of their data directories.
#ifndef _WIN32 // ProcessDriver needs sh for standard error and the exit status
#include "e2e/host_guest_fixture.hpp"
#include "support/catch.hpp"
#include "support/tmux.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

namespace fs = std::filesystem;

void replace_directory(const fs::path& source, const fs::path& destination) {
    fs::remove_all(destination);
    fs::copy(source, destination, fs::copy_options::recursive);
}

void check_saved_game(const TemporaryDirectory& home, const std::string& expected_text) {
    const std::string saved_game = read_only_game(home);
    CHECK_THAT(saved_game, has_substring(expected_text));
}

void check_saved_games(const HostGuestFixture& fixture, const std::string& expected_text) {
    check_saved_game(fixture.host_home, expected_text);
    check_saved_game(fixture.guest_home, expected_text);
}

void play_to_black_win(HostGuestFixture& fixture) {
    fixture.host->send_input("h9\nh10\nh11\nh12");
    fixture.guest->send_input("a2\na3\na4");
    fixture.wait_for_both("Black wins");
}

void play_first_moves(HostGuestFixture& fixture) {
    fixture.start_guest();
    fixture.host->send_input("h8");
    fixture.guest->send_input("a1");
    fixture.wait_for_both("Move 2");
}

} // namespace

TEST_CASE("A side with an older data directory catches up with the won game") {
    HostGuestFixture fixture;
    play_first_moves(fixture);
    const bool is_host_outdated = GENERATE(false, true);
    const fs::path home = (is_host_outdated ? fixture.host_home : fixture.guest_home).get_path();
    const TemporaryDirectory backup;
    replace_directory(home, backup.get_path());
    play_to_black_win(fixture);

    (is_host_outdated ? fixture.host : fixture.guest)->kill_process();
    replace_directory(backup.get_path(), home);
    if (is_host_outdated) {
        fixture.resume_host();
        fixture.wait_for_both("Connected");
    } else {
        fixture.start_guest();
    }
    CHECK(fixture.host->query_moves() == "h8a1h9a2h10a3h11a4h12");
    CHECK(fixture.guest->query_moves() == "h8a1h9a2h10a3h11a4h12");
    check_saved_games(fixture, "RE[B+]");
}

TEST_CASE("A host with an outdated resume state never overwrites its newer game file") {
    HostGuestFixture fixture;
    play_first_moves(fixture);
    const fs::path state_directory = fixture.host_home.get_path() / "network";
    const TemporaryDirectory backup;
    replace_directory(state_directory, backup.get_path());
    play_to_black_win(fixture);
    fixture.host->kill_process();
    fixture.guest->kill_process();
    replace_directory(backup.get_path(), state_directory);
    const std::string saved_game = read_only_game(fixture.host_home);

    fixture.resume_host();
    fixture.host->send_input("o15");
    fixture.host->wait_for_text("Move 3");
    CHECK(read_only_game(fixture.host_home) == saved_game);
    fixture.start_guest();
    CHECK(fixture.host->query_moves() == "h8a1h9a2h10a3h11a4h12");
    CHECK(read_only_game(fixture.host_home) == saved_game);
}

TEST_CASE("A move is in the resume state and in the game file when the peer receives it") {
    HostGuestFixture fixture;
    FakePeer peer(fixture.get_port());
    fixture.join_and_receive_h8(peer);
    fixture.host->kill_process();
    check_saved_game(fixture.host_home, ";B[hh])");
    fixture.resume_host();
    CHECK_THAT(fixture.host->get_output(), has_substring("Move 1"));
}

TEST_CASE("An agreed undo of the winning move rewrites the same file") {
    HostGuestFixture fixture;
    play_first_moves(fixture);
    play_to_black_win(fixture);
    fixture.host->send_input("undo");
    fixture.guest->wait_for_text("asks to take back");
    fixture.guest->send_input("yes");
    fixture.wait_for_both("The move was taken back.");
    check_saved_games(fixture, ";W[ad])");

    fixture.host->send_input(GENERATE("h12", "h7"));
    fixture.wait_for_both("Black wins");
    check_saved_games(fixture, "RE[B+]");
    fixture.host->send_input("stats");
    const std::string row = fixture.host->wait_for_text("friend ");
    CHECK_THAT(row, has_substring("1 won"));
}

TEST_CASE("Hosting with the same code delivers a result that the guest has not stored") {
    HostGuestFixture fixture;
    play_first_moves(fixture);
    fixture.guest->kill_process();
    fixture.host->send_input("resign");
    fixture.host->wait_for_text("White wins");
    fixture.host->kill_process();

    fixture.host.emplace(fixture.host_home.get_path(),
                         ProcessDriver::Arguments{"host", "--listen", loopback, "--port", "0",
                                                  "--code", fixture.code});
    fixture.host->wait_for_text("Code: ");
    fixture.start_guest();
    check_saved_games(fixture, "RE[W+R]");
}

TEST_CASE("Resume states without recovery lines continue in their game files") {
    HostGuestFixture fixture;
    fixture.host->kill_process();
    const auto write_fixture = [&](const TemporaryDirectory& home, const std::string& role,
                                   const std::string& color) {
        const std::string snapshot = " game 7dk3mw9qzx2a 1 freestyle 15 plain host playing h8 a1\n";
        fs::create_directories(home.get_path() / "network");
        fs::create_directories(home.get_path() / "games" / "unfinished");
        write_file(home.get_path() / "network" / (role + "-" + fixture.code + ".txt"),
                   "address 127.0.0.1\nport " + std::to_string(fixture.get_port()) +
                       "\nkey somekey\nfile game.sgf\nhost" + snapshot + "guest" + snapshot +
                       "end\n");
        write_file(home.get_path() / "games" / "unfinished" / "game.sgf",
                   "(;FF[4]GM[4]SZ[15]RU[freestyle]DT[2027-01-02]XF[1]XP[" + color +
                       "]XL[friend]XT[1798880000000];B[hh];W[aa])");
    };
    write_fixture(fixture.host_home, "host", "B");
    write_fixture(fixture.guest_home, "guest", "W");
    fixture.resume_host();
    fixture.start_guest();
    play_to_black_win(fixture);
    check_saved_games(fixture, "RE[B+]");
    CHECK(fs::exists(fixture.host_home.get_path() / "games" / "game.sgf"));
    CHECK(fs::exists(fixture.guest_home.get_path() / "games" / "game.sgf"));
}

TEST_CASE("Resign asks for confirmation, which a double click does not give") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Listener listener;
    const Tmux guest;
    guest.start_program(
        "join " + listener.get_address() + " --code abcd --lang " + GENERATE("en", "zh"), "");
    FakePeer host = listener.accept_peer();
    host.send_bytes("gomoku 1\nwelcome\ngame test 1 freestyle 15 plain host playing h8\n");
    const bool is_english = contains(guest.wait_for_text("1 h8"), "Resign");
    const std::string label = is_english ? " Resign " : " 认输 ";
    const screen::Position first_cell = find_text_position(guest.wait_for_text(label), label);
    for (int offset = 0; offset < (is_english ? 8 : 6); ++offset) {
        const std::string click = encode_click({first_cell.x + offset, first_cell.y});
        guest.send_keys(click + click + "moves\r");
    }
    guest.send_keys("a1\r");
    host.wait_for_text("play a1\n");
    REQUIRE_THAT(host.get_received_data(), !has_substring("resign"));

    guest.click_text(label);
    guest.wait_for_text(is_english ? "Keep playing" : "继续对局");
    guest.click_text(is_english ? " Resign  " : " 认输  ");
    host.wait_for_text("resign\n");
}
#endif
