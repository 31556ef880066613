// Two processes connect and play each other on the loopback address.
#ifndef _WIN32 // ProcessDriver needs sh for standard error and the exit status
#include "e2e/host_guest_fixture.hpp"
#include "support/catch.hpp"
#include "support/tmux.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("Two scripts play a whole game with the host's configuration, and each side saves it") {
    const std::string listen_address = GENERATE(false, true) ? "::1" : loopback;
    if (listen_address != loopback && !has_ipv6_loopback()) {
        SKIP("The IPv6 loopback address is not available.");
    }
    HostGuestFixture fixture({"--rule", "renju", "--size", "9", "--side", "white"}, listen_address);
    fixture.host->send_input("a1\na2\na3\na4\nmoves\nquit");
    const ProcessResult guest =
        run_gomoku({"join", fixture.address}, fixture.code + "\ne1\ne2\ne3\ne4\ne5\nmoves\n",
                   fixture.guest_home.get_path());
    CHECK(guest.exit_status == 0);
    CHECK_THAT(guest.output, has_substring("Renju. You are Black against your friend."));
    CHECK_THAT(guest.output, has_substring("Black wins"));
    CHECK(extract_last_moves(guest) == "e1a1e2a2e3a3e4a4e5");
    CHECK(fixture.host->wait_for_text("Moves: ") == extract_last_moves(guest));
    CHECK(fixture.host->wait_for_exit() == 0);
    for (const TemporaryDirectory* home : {&fixture.host_home, &fixture.guest_home}) {
        CHECK_THAT(read_only_game(*home), has_substring("SZ[9]RU[renju]"));
        CHECK_THAT(read_only_game(*home), has_substring("RE[B+]"));
    }
    CHECK_THAT(
        run_gomoku({"host", "--resume", "--listen", loopback}, "", fixture.host_home.get_path())
            .error_output,
        has_substring("no game with a friend"));
}

TEST_CASE("Undo and rematch need consent, and assistance is disabled until the game ends") {
    HostGuestFixture fixture;
    fixture.start_guest();
    ProcessDriver& host = fixture.host.value();
    ProcessDriver& guest = fixture.guest.value();
    host.send_input("h8");
    guest.send_input("a1");
    for (const std::string command : {"hint", "scores", "analyze", "review", "coach", "puzzle"}) {
        host.send_input(command);
        host.wait_for_text(command + " is off until the game ends");
    }
    for (const std::string command : {"redo", "swap", "level", "load", "resume", "swap2"}) {
        host.send_input(command);
        host.wait_for_text(command + " is off");
    }
    host.send_input("new\nundo");
    host.wait_for_text("Finish this game first");
    guest.wait_for_text("asks to take back");
    guest.send_input("no");
    host.wait_for_text("Your friend said no.");
    CHECK(host.query_moves() == "h8a1");
    host.send_input("undo\ng7");
    guest.wait_for_text("asks to take back");
    guest.send_input("yes");
    CHECK(guest.query_moves() == "g7");

    guest.send_input("resign");
    fixture.wait_for_both("Black wins: White resigned.");
    host.send_input("replay\nlast\nback\nscores\nnew");
    host.wait_for_text("attack");
    guest.wait_for_text("asks for a rematch");
    guest.send_input("yes\nhint\nj10");
    guest.wait_for_text("You are Black");
    guest.wait_for_text("hint is off");
    CHECK(host.query_moves() == "j10");
    host.send_input("scores\nleave\nhint");
    host.wait_for_text("scores is off");
    host.wait_for_text("Hint: ");
    guest.wait_for_text("Your friend has left.");
    CHECK(read_saved_games(fixture.host_home).size() == 2);
}

TEST_CASE("Each connection error names its remedy") {
    std::optional<Listener> listener(std::in_place);
    const std::string address = listener->get_address();
    const ProcessResult result = run_gomoku({"host", "--listen", address});
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.error_output,
               has_substring("is in use. Close the program that has it, or add --port 0"));

    listener.reset();
    CHECK_THAT(run_gomoku({"join", address, "--code", "abcd"}).error_output,
               has_substring("refused the connection. Have your friend run gomoku host first"));
    // A name with an empty label fails without a DNS query.
    CHECK_THAT(run_gomoku({"join", "no..such", "--code", "abcd"}).error_output,
               has_substring("Unknown host name 'no..such'. Check the spelling"));
    CHECK(run_gomoku({"join"}).exit_status == 2);
    CHECK(run_gomoku({"host", "--listen", loopback, "--code", "a/b/c"}).exit_status == 2);
}

TEST_CASE("The join code does not depend on the seed") {
    const auto generate_code = [] {
        const std::string output =
            run_gomoku({"--seed", "7", "--listen", loopback, "--port", "0"}, "host\n").output;
        return output.substr(output.find("Code: "), 12);
    };
    CHECK(generate_code() != generate_code());
}

TEST_CASE("Peers connect through the full-screen menu, and answer with its buttons") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux host;
    const Tmux guest;
    const auto read_text_after = [&](const std::string& text) {
        const std::string screen_text = host.wait_for_text(text);
        const std::size_t offset = screen_text.find(text) + text.size();
        return screen_text.substr(offset, screen_text.find('\n', offset) - offset);
    };
    host.start_program("--listen 127.0.0.1 --port 0");
    host.click_text("Settings");
    host.click_text("Invite a friend");
    guest.start_program("");
    guest.click_text("Settings");
    guest.click_text("Join a friend");
    guest.wait_for_text("Type the address");
    guest.send_keys(read_text_after("gomoku join ") + "\r");
    guest.wait_for_text("Type the code");
    guest.send_keys(read_text_after("Code: ") + "\r");
    guest.wait_for_text("Connected");
    guest.send_keys("a1\r");
    guest.wait_for_text("It is your friend's turn.");

    host.wait_for_text("Connected");
    host.send_keys("g7\r");
    guest.wait_for_text("1 g7");
    host.click_text("Undo");
    guest.click_text("Yes");
    host.wait_for_text("The move was taken back.");
    guest.click_text("Resign"); // out of turn
    guest.wait_for_text("Resign this game?");
    guest.send_keys("yes\r");
    host.wait_for_text("Black wins");
    guest.click_text("Leave");
    host.wait_for_text("Your friend has left.");
    CHECK_THAT(guest.wait_for_text("level normal"), has_substring("Games"));
}
#endif
