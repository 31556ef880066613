// Transitions between NetworkMode and the other modes.
#include "multiplayer/network_fixture.hpp"
#include "support/catch.hpp"

#include <filesystem>
#include <string>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("A rematch that arrives during a replay closes it, and gets its own file") {
    NetworkFixture host;
    host.play_to_host_win();
    host.submit_line("replay");
    host.receive_messages("ask 9 rematch", "asks for a rematch");
    CHECK_THAT(host.get_view_model().heading, has_substring("eplay"));
    CHECK(host.get_view_model().prompt == "yes or no> ");

    host.submit_line("yes");
    host.guest.value().wait_for_text("ask 9 rematch\n");
    host.receive_messages("do rematch\nplay h8", "A new game");
    host.process_wakeups([&] { return host.get_moves() == "h8"; });
    CHECK_THAT(host.get_view_model().heading, has_substring("You are White against your friend"));
    CHECK(host.list_saved_moves() == SavedMoves{winning_moves, "h8"});
}

TEST_CASE("An undo that arrives during a replay closes it, and keeps the file") {
    NetworkFixture host;
    host.play_to_host_win();
    host.submit_line("undo");
    host.submit_line("replay");
    CHECK(host.get_mode().get_wait_options().input_policy == InputPolicy::interactive_only);
    host.receive_messages("ask 9 undo-host\ndo undo-host", "The move was taken back.");
    CHECK_THAT(host.get_view_model().heading, has_substring("You are Black against your friend"));
    CHECK(host.get_moves() == "a1c1a2c2a3c3a4c4");
    CHECK(host.list_saved_moves() == SavedMoves{"a1c1a2c2a3c3a4c4"});
}

TEST_CASE("Play at the end of a replay returns to the network game") {
    NetworkFixture host;
    host.play_to_host_win();
    for (const char* line : {"replay", "last", "play"}) {
        host.submit_line(line);
    }
    CHECK(host.get_view_model().prompt == "new, leave or quit> ");
}

TEST_CASE("Play in the middle of a replay leaves for a local game in another file") {
    NetworkFixture host;
    host.play_to_host_win();
    for (const char* line : {"replay", "next", "play"}) {
        host.submit_line(line);
    }
    CHECK_THAT(host.guest.value().read_until_closed(), has_substring("bye quit\n"));
    CHECK_THAT(host.get_view_model().heading, has_substring("You are White against level normal"));
    CHECK(host.get_moves() == "a1");
    CHECK(host.list_saved_moves() == SavedMoves{winning_moves});
    host.submit_line("h8");
    CHECK(host.list_saved_moves() == SavedMoves{winning_moves, host.get_moves()});
}

TEST_CASE("Puzzle after a network game leaves it, unless its argument is invalid") {
    NetworkFixture host;
    host.play_to_host_win();
    host.submit_line("puzzle x");
    CHECK(host.get_moves() == winning_moves);

    CHECK_THAT(host.submit_line("puzzle 3"), !has_substring("rejoin"));
    CHECK_THAT(host.get_view_model().heading, has_substring("uzzle"));
    CHECK_THAT(host.guest.value().read_until_closed(), has_substring("bye quit\n"));
    CHECK_FALSE(std::filesystem::exists(host.get_state_path()));
    CHECK(host.list_saved_moves() == SavedMoves{winning_moves});
}

TEST_CASE("Leave starts a local game in another file, and rejoin continues in the first") {
    NetworkFixture host;
    host.connect_guest();
    host.submit_line("h8");
    host.receive_move("a1");
    const std::string output = host.submit_line("leave");
    CHECK_THAT(output, has_substring("gomoku host --resume"));
    CHECK_THAT(output, has_substring("type rejoin"));
    host.submit_line("o15");
    const std::string local_moves = host.get_moves();

    CHECK_THAT(host.submit_line("rejoin"), has_substring("Code: code"));
    host.submit_line("h9");
    CHECK(host.list_saved_moves() == SavedMoves{"h8a1h9", local_moves});
}

TEST_CASE("Leave does not carry Swap2 over to the local game") {
    NetworkFixture host({"--swap2"});
    host.submit_line("leave");
    CHECK_THAT(host.get_view_model().heading, has_substring("You are Black against level normal"));
}

TEST_CASE("A failed join, host or rejoin leaves the local game and its file unchanged") {
    const Listener occupied_port;
    const std::string closed_address = Listener().get_address();
    ApplicationFixture local({"--two-players"});
    local.submit_line("h8");
    const std::filesystem::path path = local.autosave.get_repository().get_acquired_file().value();

    CHECK_THAT(local.submit_line("join " + closed_address + " --code abcd"),
               has_substring("refused the connection"));
    CHECK_THAT(local.submit_line("join"), has_substring("You did not join a game."));
    CHECK_THAT(local.submit_line("join a b"), has_substring("'b'"));
    CHECK_THAT(local.submit_line("host --listen " + occupied_port.get_address()),
               has_substring("is in use"));
    CHECK_THAT(local.submit_line("rejoin"), has_substring("no game with a friend"));

    local.submit_line("i9");
    CHECK(format_move_string(read_record_file(path).record.game.moves()) == "h8i9");
}

TEST_CASE("Host offers the pending rule and size, and keeps the local game's file") {
    ApplicationFixture local({"--listen", loopback, "--port", "0", "--side", "white"}, true);
    local.submit_line(local.get_moves() == "a1" ? "a2" : "a1");
    const std::string local_moves = local.get_moves();
    const std::filesystem::path path = local.autosave.get_repository().get_acquired_file().value();
    local.submit_line("settings rule renju");
    local.submit_line("settings size 13");
    REQUIRE(local.get_mode().get_game().rule() == Rule::freestyle);

    const bool overrides_size = GENERATE(false, true);
    local.submit_line(overrides_size ? "host --size 9" : "host");
    CHECK_THAT(local.get_view_model().heading, has_substring("Renju. You are White against your"));
    CHECK(local.get_mode().get_game().board().size() == (overrides_size ? 9 : 13));
    CHECK(format_move_string(read_record_file(path).record.game.moves()) == local_moves);
}
