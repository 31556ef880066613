// The real executable in a real terminal. These tests are skipped without tmux.
#ifndef _WIN32
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/tmux.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::string encode_arrow_keys(Point from, Point to) {
    std::string keys;
    for (int row = from.row; row != to.row; row += row < to.row ? 1 : -1) {
        keys += row < to.row ? "\x1b[B" : "\x1b[A";
    }
    for (int column = from.column; column != to.column; column += column < to.column ? 1 : -1) {
        keys += column < to.column ? "\x1b[C" : "\x1b[D";
    }
    return keys;
}

// Each search would take an hour.
const std::string slow_search_options = "--level master --time 3600 --threads 1 --from h8i9j7g9";

} // namespace

TEST_CASE("A whole game is played by clicks, by arrows and by typing") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const std::string input_method = GENERATE("clicks", "arrows", "typing");
    CAPTURE(input_method);
    const Tmux tmux;
    tmux.start_program("--two-players");
    const screen::Position corner = find_text_position(tmux.wait_for_text("┌"), "┌");
    const std::vector<Point> moves = parse_move_string("h8a1i9o15j10o1k11a15l12").value();
    Point cursor = Board().centre();
    int move_number = 0;
    for (const Point move : moves) {
        if (input_method == "clicks") {
            tmux.send_keys(encode_click({corner.x + 2 * move.column, corner.y + move.row}));
        } else if (input_method == "arrows") {
            tmux.send_keys(encode_arrow_keys(cursor, move) + "\r");
        } else {
            tmux.send_keys(std::to_string(move.row + 1) + " " + std::to_string(move.column + 1) +
                           "\r");
        }
        cursor = move;
        tmux.wait_for_text(std::to_string(++move_number) + " " + point_name(move));
    }
    tmux.wait_for_text("Black wins");
    tmux.click_text("Quit");
    CHECK_THAT(tmux.wait_for_text("shell:"), has_substring("[X]"));
    CHECK(tmux.is_restored());
}

TEST_CASE("The game continues when a window that was too small is enlarged") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program("--from h8i9");
    tmux.resize_window(50, 12);
    tmux.wait_for_text("needs a window of 67x19");
    tmux.resize_window(120, 40);
    const screen::Position corner = find_text_position(tmux.wait_for_text("┌"), "┌");
    tmux.send_keys(encode_click(corner));
    CHECK_THAT(tmux.wait_for_text("3 a1"), has_substring("1 h8"));
}

TEST_CASE("However the program ends, the terminal is restored and the game is saved") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const std::string exit_cause = GENERATE("Ctrl-C", "TERM", "HUP", "ABRT");
    CAPTURE(exit_cause);
    const Tmux tmux;
    tmux.send_keys("ulimit -c 0\r");
    tmux.start_program(slow_search_options);
    tmux.send_keys("k6\r");
    tmux.wait_for_text("White is thinking");
    if (exit_cause == "Ctrl-C") {
        tmux.send_keys("\x03");
    } else {
        const std::string process_id =
            std::to_string(std::stoi(read_file(tmux.get_home() / "pid")));
        run_command_line({"kill", "-s", exit_cause, process_id}, "", tmux.get_home());
    }
    CHECK(tmux.is_restored());
    CHECK(extract_last_moves(run_gomoku({"--resume", "--two-players"}, "moves\n",
                                        tmux.get_home())) == "h8i9j7g9k6");
}

TEST_CASE("Ctrl-Z restores the terminal, and fg redraws the screen") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program("--from h8i9");
    tmux.send_keys("\x1a");
    CHECK(tmux.is_restored());
    tmux.send_keys("fg\r");
    tmux.wait_for_text("Your move");
    tmux.send_keys("\x1b[A\r");
    CHECK_THAT(tmux.wait_for_text("3 h7"), has_substring("1 h8"));
}

TEST_CASE("A search rejects moves, and ends at Undo, Move now or Quit") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program(slow_search_options);
    tmux.send_keys("k6\r");
    tmux.wait_for_text("White is thinking");
    tmux.click_text("Undo");
    CHECK_THAT(tmux.wait_for_text("Your move"), !has_substring("5 k6"));

    tmux.send_keys("k6\r");
    tmux.wait_for_text("White is thinking");
    tmux.send_keys("a1\r");
    tmux.wait_for_text("was not played");
    tmux.click_text("Move now");
    const std::string screen_text = tmux.wait_for_text("Your move");
    CHECK_THAT(screen_text, has_substring("5 k6"));
    CHECK_THAT(screen_text, !has_substring("7 a1"));

    tmux.send_keys("undo\rk6\r");
    tmux.wait_for_text("White is thinking");
    tmux.click_text("Quit");
    CHECK(tmux.is_restored());
}

TEST_CASE("A game between two computers can be paused and quit") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program("--watch --seed 1", "1 h8");
    tmux.send_keys(" ");
    tmux.wait_for_text("Paused");
    tmux.send_keys("quit\r");
    CHECK(tmux.is_restored());
}

TEST_CASE("Settings are saved, and options override them without being saved") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program("--size 9");
    tmux.click_text("Settings");
    tmux.click_text("Renju");
    tmux.click_text("中文");
    tmux.click_text("关闭");
    tmux.wait_for_text("连珠（有禁手），9 路");
    tmux.click_text("退出");
    tmux.wait_for_text("shell:");
    tmux.start_program("--lang en");
    CHECK_THAT(tmux.wait_for_text("Your move"), has_substring("Renju, 15x15"));
}

TEST_CASE("A saved game is opened and replayed from the panel") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    run_gomoku({"--two-players"}, "h8\ni9\nj10\n", tmux.get_home());
    tmux.start_program("");
    tmux.click_text("Games");
    tmux.wait_for_text("Close");
    tmux.send_keys("\r");
    tmux.wait_for_text("3 j10");
    tmux.click_text("Replay");
    tmux.wait_for_text("Replay, move");
    tmux.send_keys("\x1b[H\x1b[C\x1b[C\x1b[D");
    tmux.wait_for_text("Replay, move 1");
    tmux.send_keys(" ");
    CHECK_THAT(tmux.wait_for_text("Replay, move 3"), has_substring("3 j10"));
}

TEST_CASE("The settings open and close during a search, and Ctrl-D exits") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    tmux.start_program(slow_search_options);
    tmux.send_keys("k6\r");
    tmux.wait_for_text("White is thinking");
    tmux.click_text("Settings");
    tmux.click_text("Close");
    CHECK_THAT(tmux.wait_for_text("White is thinking"), has_substring("5 k6"));
    tmux.send_keys("\x04");
    CHECK_THAT(tmux.wait_for_text("shell:"), has_substring("Move 5: Black played"));
    CHECK(tmux.is_restored());
}

TEST_CASE("The option --plain and a dumb terminal get the plain board") {
    if (!Tmux::is_installed()) {
        SKIP("tmux is not installed.");
    }
    const Tmux tmux;
    const bool is_dumb = GENERATE(false, true);
    tmux.send_keys(is_dumb ? "export TERM=dumb\r" : "");
    tmux.start_program(is_dumb ? "" : "--plain", "Black (X)>");
    CHECK(tmux.run_command({"display-message", "-p", "#{alternate_on}"}) == "0\n");
}
#endif
