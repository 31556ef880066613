// The executable against peers that violate the protocol, on the loopback address.
#ifndef _WIN32 // ProcessDriver needs sh for standard error and the exit status
#include "e2e/host_guest_fixture.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::string get_reply_after_h8(HostGuestFixture& fixture, const std::string& bytes) {
    FakePeer peer(fixture.get_port());
    fixture.join_and_receive_h8(peer);
    peer.send_bytes(bytes);
    return peer.read_until_closed();
}

} // namespace

TEST_CASE("A game is played with a peer that sends one byte at a time") {
    HostGuestFixture fixture;
    FakePeer peer(fixture.get_port());
    peer.send_bytewise("gomoku 1\r\njoin " + fixture.code + " somekey\nno-game\nping\n");
    fixture.host->wait_for_text("Connected");
    fixture.host->send_input("h8\nh9");
    peer.wait_for_text("play h8\n");
    peer.send_bytewise("play a10\n");
    peer.wait_for_text("play h9\n");
    peer.send_bytewise("resign\n");
    fixture.host->wait_for_text("Black wins");
    CHECK(fixture.host->query_moves() == "h8a10h9");
}

TEST_CASE("Invalid clients are rejected, and only the first valid guest is accepted") {
    HostGuestFixture fixture;
    const FakePeer idle_peer(fixture.get_port());
    const auto get_reply = [&](const std::string& bytes) {
        FakePeer client(fixture.get_port());
        client.send_bytes(bytes);
        return client.read_until_closed();
    };
    CHECK(get_reply("GET / HTTP/1.1\r\n\r\n") == "gomoku 1\nbye fault\n");
    CHECK(get_reply(std::string(10'000, 'x')) == "gomoku 1\nbye fault\n");
    CHECK(get_reply("gomoku 1\nplay h8\n") == "gomoku 1\nbye fault\n");
    CHECK(get_reply("gomoku 2\nsomething new\n") == "gomoku 1\nbye version\n");
    const ProcessResult wrong_code_result =
        run_gomoku({"join", fixture.address, "--code", "wrong"});
    CHECK(wrong_code_result.exit_status == 1);
    CHECK_THAT(wrong_code_result.error_output, has_substring("The code is wrong."));

    fixture.start_guest();
    CHECK_THAT(run_gomoku(fixture.get_join_arguments()).error_output,
               has_substring("Another guest has already joined."));
    CHECK_THAT(
        run_gomoku(fixture.get_join_arguments(), "", fixture.guest_home.get_path()).error_output,
        has_substring("Another guest has already joined."));
    const ProcessResult second_host_result =
        run_gomoku({"host", "--listen", loopback, "--port", "0", "--code", fixture.code}, "",
                   fixture.host_home.get_path());
    CHECK_THAT(second_host_result.error_output, has_substring("open in another window"));
    fixture.host->send_input("h8");
    CHECK(fixture.guest->query_moves() == "h8");
}

TEST_CASE("A peer that violates the rules is disconnected with the reason, and the game is saved") {
    struct Violation {
        std::string bytes;
        std::string reason;
    };
    std::string flood;
    for (int index = 0; index < 8000; ++index) {
        flood += "ping\n";
    }
    for (const Violation& violation : {Violation{"play h8\n", "an illegal move"},
                                       {"play a1\nplay a2\n", "out of turn"},
                                       {"do undo-host\n", "violated the protocol"},
                                       {"play \x1b[2J\x07\n", "violated the protocol"},
                                       {std::string(5000, 'a'), "violated the protocol"},
                                       {flood, "too many messages"}}) {
        INFO(violation.reason);
        HostGuestFixture fixture;
        CHECK_THAT(get_reply_after_h8(fixture, violation.bytes), has_substring("bye fault\n"));
        CHECK_THAT(fixture.host->wait_for_text(violation.reason),
                   has_substring("the game is saved"));
        fixture.host->send_input("quit");
        CHECK(fixture.host->wait_for_exit() == 1);
        CHECK(fixture.host->get_output().find_first_of("\x1b\x07") == std::string::npos);
        CHECK_THAT(read_only_game(fixture.host_home), has_substring(";B[hh]"));
    }
}

TEST_CASE("A guest validates its host too") {
    struct InvalidHandshake {
        std::string bytes;
        std::string error_text;
    };
    for (const InvalidHandshake& handshake :
         {InvalidHandshake{"gomoku 2\n", "Both install the same release."},
          {"SSH-2.0-\x1b[31m\r\n", "is not Gomoku"},
          {"gomoku 1\nwelcome\ngame test 1 renju 15 plain host playing h8 h8\n", "illegal move"}}) {
        const Listener listener;
        const TemporaryDirectory home;
        ProcessDriver guest(home.get_path(), {"join", listener.get_address(), "--code", "abcd"});
        const FakePeer host = listener.accept_peer();
        host.send_bytes(handshake.bytes);
        guest.wait_for_text(handshake.error_text);
        CHECK(guest.wait_for_exit() == 1);
        CHECK_THAT(guest.get_output(), !has_substring("\x1b"));
    }
}
#endif
