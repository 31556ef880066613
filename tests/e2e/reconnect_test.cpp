// Processes resume a network game after a kill, a quit or a lost connection.
#ifndef _WIN32 // ProcessDriver needs sh for standard error and the exit status
#include "e2e/host_guest_fixture.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Returns the handshake and the snapshot of a reconnecting `peer` that has only the move h8.
std::string make_reconnection_with_h8(const HostGuestFixture& fixture, FakePeer& peer) {
    const std::string snapshot =
        peer.get_received_data().substr(peer.get_received_data().find("game "));
    return fixture.get_handshake() + snapshot.substr(0, snapshot.find('\n')) + " h8\n";
}

} // namespace

TEST_CASE("Each side is killed in mid-game, and the game continues in the same file") {
    HostGuestFixture fixture;
    fixture.start_guest();
    fixture.host->send_input("h8\nh9");
    fixture.guest->send_input("a1");
    fixture.wait_for_both("Move 3");

    fixture.guest->kill_process();
    fixture.host->wait_for_text("The connection was lost");
    fixture.start_guest();
    fixture.guest->send_input("a2");
    fixture.wait_for_both("Move 4");

    fixture.host->kill_process();
    fixture.guest->wait_for_text("gomoku host --resume");
    fixture.resume_host();
    fixture.host->send_input("h10"); // before the guest has reconnected
    fixture.wait_for_both("Move 5");

    fixture.host->kill_process();
    fixture.guest->kill_process();
    fixture.host.emplace(fixture.host_home.get_path(),
                         ProcessDriver::Arguments{"host", "--listen", loopback, "--port", "0",
                                                  "--code", fixture.code});
    CHECK(fixture.host->wait_for_text("gomoku join ") == fixture.address);
    fixture.guest.emplace(fixture.guest_home.get_path(),
                          ProcessDriver::Arguments{"join", "--resume"});
    fixture.host->send_input("h11\nh12");
    fixture.guest->send_input("a3\na4");
    fixture.wait_for_both("Black wins");
    CHECK(fixture.host->query_moves() == "h8a1h9a2h10a3h11a4h12");
    CHECK(fixture.guest->query_moves() == "h8a1h9a2h10a3h11a4h12");
    CHECK_THAT(read_only_game(fixture.host_home), has_substring("RE[B+]"));
    CHECK_THAT(read_only_game(fixture.guest_home), has_substring("RE[B+]"));
}

TEST_CASE("A Swap2 opening continues after a kill, and both sides record the colors") {
    HostGuestFixture fixture({"--swap2", "--rule", "standard"});
    fixture.start_guest();
    fixture.host->send_input("h8\ni9\nj10");
    fixture.guest->send_input("two\nc3");
    fixture.wait_for_both("Move 4");
    fixture.guest->kill_process();
    fixture.start_guest();
    fixture.guest->send_input("black\nm3");
    fixture.guest->wait_for_text("no Swap2 choice");
    fixture.host->send_input("white\ng7");
    fixture.guest->wait_for_text("Your opponent took White, so you are Black.");
    fixture.guest->send_input("resign");
    fixture.wait_for_both("White wins");
    CHECK(fixture.host->query_moves() == "h8i9j10c3m3g7");
    CHECK_THAT(read_only_game(fixture.host_home), has_substring("PB[Friend]PW[Player]"));
    CHECK_THAT(read_only_game(fixture.guest_home), has_substring("PB[Player]PW[Friend]"));

    fixture.host->send_input("new");
    fixture.guest->send_input("new");
    fixture.guest->wait_for_text("Swap2: you open");
}

TEST_CASE("A user who left can rejoin from a local game, and branch off from a replay") {
    HostGuestFixture fixture;
    fixture.start_guest();
    fixture.host->send_input("h8\nh9");
    fixture.guest->send_input("a1\nleave");
    fixture.guest->wait_for_text("type rejoin");
    fixture.host->wait_for_text("Your friend has left.");
    fixture.guest->send_input("rejoin\nresign");
    fixture.wait_for_both("Black wins");

    fixture.guest->send_input("replay\nnext\nplay\nmoves");
    fixture.guest->wait_for_text("You are White against level normal");
    CHECK(fixture.guest->wait_for_text("Moves: ") == "h8");
    fixture.host->send_input("puzzle");
    fixture.host->wait_for_text("Puzzle");
    CHECK_THAT(read_only_game(fixture.guest_home), has_substring("RE[B+R]"));

    // The branch is a practice game, so the statistics count only the network game.
    fixture.guest->send_input("a1\nresign\nstats");
    fixture.guest->wait_for_text("friend");
    const auto games = read_saved_games(fixture.guest_home);
    CHECK(std::count_if(games.begin(), games.end(),
                        [](const std::string& game) { return contains(game, "XR[1]"); }) == 1);
}

TEST_CASE("A reconnecting peer that lacks moves is rejected, and the game keeps them") {
    HostGuestFixture fixture;
    FakePeer first(fixture.get_port());
    fixture.join_and_receive_h8(first);
    fixture.host->send_input("h9");
    first.send_bytes("play a1\n");
    fixture.host->wait_for_text("Move 3");

    const FakePeer second(fixture.get_port());
    second.send_bytes(make_reconnection_with_h8(fixture, first) + "play b2\n");
    fixture.host->wait_for_text("lacks moves or a result");
    CHECK(fixture.host->query_moves() == "h8a1h9");
    const std::string saved_game = read_only_game(fixture.host_home);
    CHECK_THAT(saved_game, has_substring(";B[hh];W[aa];B[hi])"));
}

TEST_CASE("A reconnecting peer cannot retract its resignation") {
    HostGuestFixture fixture;
    FakePeer first(fixture.get_port());
    fixture.join_and_receive_h8(first);
    first.send_bytes("resign\n");
    fixture.host->wait_for_text("Black wins");

    FakePeer second(fixture.get_port());
    second.send_bytes(make_reconnection_with_h8(fixture, first));
    CHECK_THAT(second.read_until_closed(), has_substring("bye "));
    CHECK_THAT(read_only_game(fixture.host_home), has_substring("RE[B+R]"));
}

TEST_CASE("A game that ends after the peer has quit is delivered at the next connection") {
    HostGuestFixture fixture;
    fixture.start_guest();
    fixture.host->send_input("h8");
    fixture.guest->send_input("quit");
    fixture.host->wait_for_text("Your friend has left.");
    fixture.host->send_input("resign\nquit");
    fixture.host->wait_for_text("may not know how the game ended");
    CHECK(fixture.host->wait_for_exit() == 0);
    CHECK(fixture.guest->wait_for_exit() == 0);

    fixture.resume_host();
    fixture.guest.emplace(fixture.guest_home.get_path(),
                          ProcessDriver::Arguments{"join", "--resume"});
    fixture.guest->send_input("quit");
    CHECK(fixture.guest->wait_for_exit() == 0);
    CHECK_THAT(read_only_game(fixture.host_home), has_substring("RE[W+R]"));
    CHECK_THAT(read_only_game(fixture.guest_home), has_substring("RE[W+R]"));
}

TEST_CASE("Hosting a new game by mistake keeps the unfinished game") {
    HostGuestFixture fixture;
    fixture.start_guest();
    fixture.host->send_input("h8");
    fixture.guest->send_input("a1");
    CHECK(fixture.host->query_moves() == "h8a1");
    fixture.host->kill_process();
    fixture.guest->kill_process();

    ProcessDriver::Arguments arguments = {"host", "--listen", loopback, "--port",
                                          "0",    "--size",   "13"};
    if (GENERATE(false, true)) {
        arguments.insert(arguments.end(), {"--code", fixture.code});
    }
    fixture.host.emplace(fixture.host_home.get_path(), arguments);
    fixture.host->wait_for_text("Code: ");
    fixture.host->kill_process();

    fixture.resume_host();
    CHECK(fixture.host->query_moves() == "h8a1");
}
#endif
