// The commands that local and network games share.
#include "support/application_fixture.hpp"
#include "support/catch.hpp"

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("Each line that cannot be played gets its own message and keeps the turn") {
    ApplicationFixture fixture({"--two-players", "--from", "h8"});
    CHECK(fixture.submit_line("banana") ==
          "That is no point or command. Type a row and a column, like 7 8 (h7), or help.\n");
    CHECK(fixture.submit_line("16 2") ==
          "That is off the board. Type a row and a column from 1 to 15, like 7 8 (h7).\n");
    CHECK(fixture.submit_line("8 8") == "8 8 (h8) is taken. Type an empty point, like 7 8 (h7).\n");
    CHECK_THAT(fixture.submit_line("udno"), has_substring("Did you mean undo?"));
    CHECK_THAT(fixture.submit_line("undo 3"), has_substring("Type undo by itself"));
    CHECK(fixture.submit_line("redo") == "There is no move to put back.\n");
    fixture.submit_line("a1");
    CHECK(fixture.get_moves() == "h8a1");
}

TEST_CASE("A forbidden move is rejected with its reason") {
    const auto submit_move = [](const std::string& moves, const std::string& move) {
        ApplicationFixture fixture({"--two-players", "--rule", "renju", "--from", moves});
        std::string reply = fixture.submit_line(move);
        CHECK(fixture.get_moves() == moves);
        return reply;
    };
    CHECK_THAT(submit_move("c5o1d5o3e3o5e4o7", "e5"), has_substring("a double three"));
    CHECK_THAT(submit_move("a5o1c5o3e5o5g5o7", "d5"), has_substring("a double four"));
    CHECK_THAT(submit_move("a5o1b5o3c5o5e5o7f5o9", "d5"), has_substring("an overline"));
}

TEST_CASE("A finished game takes no move, but can be undone or started again") {
    ApplicationFixture fixture({"--from", "c5a1d5b1e5c1f5d1"});
    CHECK_THAT(fixture.submit_line("g5"), has_substring("review"));
    CHECK(fixture.get_view_model().status == "Black wins with five in a row.");
    for (const char* line : {"9 9", "hint", "scores", "resign"}) {
        CHECK_THAT(fixture.submit_line(line), has_substring("The game is over."));
    }
    fixture.submit_line("undo");
    fixture.submit_line("9 9");
    CHECK(fixture.get_moves() == "c5a1d5b1e5c1f5d1i9e1");
    CHECK(fixture.get_view_model().status == "White wins with five in a row.");
    fixture.submit_line("new");
    CHECK(fixture.get_moves().empty());
}

TEST_CASE("A new game keeps the rule and the size, and has another ID") {
    ApplicationFixture fixture({"--from", "a1b1", "--rule", "renju", "--size", "9"});
    const int previous_game_id = fixture.get_view_model().game_id;
    fixture.submit_line("new");
    const ViewModel model = fixture.get_view_model();
    CHECK(model.game.rule() == Rule::renju);
    CHECK(model.game.board().size() == 9);
    CHECK(model.game_id != previous_game_id);
}

TEST_CASE("Resigning loses the game") {
    ApplicationFixture fixture({"--from", "c5a1"});
    fixture.submit_line("resign");
    CHECK(fixture.get_view_model().status == "White wins: Black resigned.");
}

TEST_CASE("After swap, the computer takes the user's turn") {
    ApplicationFixture fixture;
    CHECK_THAT(fixture.submit_line("swap"), has_substring("White"));
    CHECK(fixture.get_moves() == "h8");
    CHECK_THAT(ApplicationFixture({"--two-players"}).submit_line("swap"),
               has_substring("only against the computer"));
}

TEST_CASE("The command level changes the opponent, or lists the levels") {
    ApplicationFixture fixture;
    CHECK_THAT(fixture.submit_line("level nonsense"),
               has_substring("no level 'nonsense'") && has_substring("easy, normal, hard"));
    CHECK_THAT(fixture.get_view_model().heading, has_substring("normal"));
    CHECK(fixture.submit_line("Level EASY") == "The level is easy.\n");
    CHECK_THAT(fixture.get_view_model().heading, has_substring("easy"));
}

TEST_CASE("The help lists every command within 80 columns, in both languages") {
    ApplicationFixture fixture({"--swap2", "--lang", GENERATE("en", "zh")}, true);
    const std::string help = fixture.submit_line("help");
    CHECK(get_max_line_width(help) <= 80);
    for (const Command& command : fixture.get_mode().get_command_table()) {
        CHECK_THAT(help, has_substring("\n  " + command.name + " "));
    }
}

TEST_CASE("A Swap2 opening offers its choices as commands and as buttons") {
    ApplicationFixture fixture({"--two-players"});
    CHECK(fixture.get_mode().find_command("black") == nullptr);
    for (const char* line : {"swap2", "h8", "black", "i9", "a1"}) {
        fixture.submit_line(line);
    }
    std::string commands;
    for (const ButtonSpec& button : fixture.get_view_model().game_buttons) {
        commands += button.command + " ";
    }
    CHECK(commands == "black white two undo ");
    CHECK_THAT(fixture.submit_line("black"), has_substring("Player 1"));
    CHECK(fixture.get_view_model().prompt == "White (O)> ");

    fixture.submit_line("swap2 off");
    CHECK(fixture.get_mode().find_command("black") == nullptr);
}
