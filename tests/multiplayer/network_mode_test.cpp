// NetworkMode's moves, commands and view model.
#include "multiplayer/network_fixture.hpp"
#include "support/catch.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::string join_commands(const std::vector<ButtonSpec>& buttons) {
    std::string commands;
    for (const ButtonSpec& button : buttons) {
        commands += "[" + button.command + "]";
    }
    return commands;
}

} // namespace

TEST_CASE("A host shows its invitation, and then the moves of both sides") {
    NetworkFixture host;
    CHECK_THAT(host.front_end.messages, has_substring("Code: code\n"));
    CHECK_THAT(host.get_view_model().detail, has_substring("Waiting at 127.0.0.1:"));
    host.connect_guest();
    CHECK(host.get_view_model().detail.empty());

    host.submit_line("h8");
    host.guest.value().wait_for_text("play h8\n");
    CHECK(host.get_view_model().prompt == "(waiting)> ");
    CHECK(host.get_mode().get_wait_options().input_policy == InputPolicy::interactive_only);
    host.receive_move("a1");
    CHECK(host.get_mode().get_wait_options().input_policy == InputPolicy::any);
    CHECK(host.list_saved_moves() == SavedMoves{"h8a1"});

    const ViewModel model = host.get_view_model();
    CHECK_THAT(model.heading, has_substring("You are Black against your friend."));
    CHECK(model.white_label == "your friend");
    CHECK(join_commands(model.game_buttons) == "[undo][resign][replay]");
    CHECK(join_commands(model.program_buttons) == "[new][leave][quit]");
}

TEST_CASE("A user's move out of turn is rejected") {
    NetworkFixture host({"--side", "white"});
    host.front_end.interactive = true;
    host.connect_guest();
    CHECK(host.submit_line("a1") == "It is your friend's turn.\n");
    host.receive_move("h8");
    CHECK(host.get_moves() == "h8");
}

TEST_CASE("A script's early move is played on its turn, and declines a proposal") {
    NetworkFixture host;
    host.connect_guest();
    host.submit_line("h8");
    CHECK(host.submit_line("h9").empty());
    CHECK(host.get_moves() == "h8");

    host.receive_messages("ask 1 undo-host", "You said no.");
    host.guest.value().wait_for_text("\nno\n");
    CHECK(host.get_mode().get_wait_options().input_policy == InputPolicy::interactive_only);
    host.receive_move("a1");
    host.guest.value().wait_for_text("play h9\n");
    CHECK(host.get_moves() == "h8a1h9");
}

TEST_CASE("Only the listed commands are allowed during a network game") {
    const NetworkFixture host({"--swap2"}, true);
    std::string allowed_names;
    for (const Command* command : host.get_mode().list_commands()) {
        if (!host.get_mode().validate_command(command->name)) {
            allowed_names += command->name + " ";
        }
    }
    CHECK(allowed_names == "undo moves numbers new resign save stats yes no host leave settings "
                           "black white two help quit ");
    CHECK_THAT(host.get_mode().validate_command("future").value_or(""), has_substring("is off"));
    CHECK_THAT(host.get_mode().format_help(), has_substring("redo           (off with a friend)"));
}

TEST_CASE("Assistance is allowed after the game, and changes to the game are not") {
    NetworkFixture host;
    CHECK_THAT(host.submit_line("replay"), has_substring("replay is off until the game ends"));
    host.play_to_host_win();
    CHECK_THAT(host.submit_line("h8"), has_substring("Type new for a rematch"));
    CHECK_THAT(host.submit_line("load"), has_substring("load is off"));
    host.submit_line("replay");
    CHECK_THAT(host.submit_line("scores"), has_substring("attack"));
    CHECK_THAT(host.submit_line("level easy"), has_substring("level is off"));
    CHECK_THAT(host.submit_line("settings"), !has_substring("Rule"));
}

TEST_CASE("Only leave and quit are accepted until the peer's game has been merged") {
    NetworkFixture host;
    host.front_end.interactive = true;
    FakePeer guest(host.get_port());
    guest.send_bytes("gomoku 1\njoin code guestkey\n");
    host.process_wakeups([&] { return contains(guest.get_received_data(), "\ngame "); });
    for (const char* line : {"h8", "resign", "moves", "unknown"}) {
        CHECK(host.submit_line(line) == "Connecting...\n");
    }
    host.submit_line("quit");
    CHECK_FALSE(host.application.is_running());
}

TEST_CASE("A proposal replaces the buttons, and an accepted undo rewrites the game file") {
    NetworkFixture host({}, true);
    host.connect_guest();
    host.submit_line("h8");
    host.receive_move("a1");
    host.receive_messages("ask 2 undo-guest", "asks to take back");
    CHECK(host.get_view_model().status == "Allow the undo?");
    CHECK(join_commands(host.get_view_model().game_buttons) == "[yes][no][undo]");

    CHECK_THAT(host.submit_line("yes"), has_substring("The move was taken back."));
    host.guest.value().wait_for_text("do undo-guest\n");
    CHECK(host.list_saved_moves() == SavedMoves{"h8"});
    CHECK_THAT(read_file(host.get_state_path()), !has_substring("undo pending"));
}

TEST_CASE("On the full screen, only the next line can confirm a resignation") {
    NetworkFixture host({}, true);
    host.connect_guest();
    host.submit_line("resign");
    CHECK(join_commands(host.get_view_model().game_buttons) == "[no][resign yes][undo]");
    CHECK(host.submit_line("no") == "You have not resigned.\n");

    host.submit_line("resign");
    host.submit_line("moves");
    CHECK(host.submit_line("yes") == "Your friend has asked nothing.\n");
    CHECK_FALSE(host.get_mode().get_game().is_over());

    host.submit_line("resign");
    host.submit_line("yes");
    host.guest.value().wait_for_text("resign\n");
    CHECK(host.get_mode().get_game().result().winner == Stone::white);
}

TEST_CASE("A proposal that arrives during the Resign confirmation takes the answer") {
    NetworkFixture host({}, true);
    host.connect_guest();
    host.submit_line("h8");
    host.receive_move("a1");
    host.submit_line("resign");
    host.receive_messages("ask 2 undo-guest", "asks to take back");
    host.submit_line("yes");
    CHECK(host.get_moves() == "h8");
    CHECK_FALSE(host.get_mode().get_game().is_over());
}

TEST_CASE("A Swap2 choice is sent, and assigns the colors") {
    NetworkFixture host({"--swap2", "--side", "white"});
    host.connect_guest();
    CHECK(host.submit_line("black") == "It is your friend's turn.\n");
    for (const char* move : {"h8", "i9", "j10"}) {
        host.receive_move(move);
    }
    host.submit_line("black");
    host.guest.value().wait_for_text("play black\n");
    CHECK_THAT(host.get_view_model().heading, has_substring("You are Black"));
}

TEST_CASE("After a protocol error, quit fails and leave does not") {
    NetworkFixture host;
    host.connect_guest();
    host.guest.value().send_bytes("play h8\n");
    host.process_wakeups([&] { return contains(host.front_end.notices, "out of turn"); });
    CHECK_THAT(host.submit_line("h8"), has_substring("The connection has ended."));
    const bool leaves_first = GENERATE(false, true);
    if (leaves_first) {
        host.submit_line("leave");
    }
    host.submit_line("quit");
    CHECK(host.context.exit_status == (leaves_first ? ExitStatus::success : ExitStatus::failure));
}
