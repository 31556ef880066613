// Frames as text, and the bytes that paint them.
#include "gomoku/screen/ansi_encoder.hpp"
#include "screen/screen_fixture.hpp"
#include "screen/terminal_emulator.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <random>
#include <sstream>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::screen;
using gomoku::test::has_substring;
using gomoku::test::ScreenFixture;
using Lines = std::vector<std::string>;

namespace {

Lines render_board_rows(const ScreenFixture& fixture) {
    Canvas canvas(fixture.state.window, fixture.state.widths);
    draw_board(canvas, fixture.model, fixture.state);
    Lines rows;
    std::istringstream text(canvas.to_text());
    for (std::string row; std::getline(text, row);) {
        if (!row.empty()) {
            rows.push_back(row.substr(2));
        }
    }
    return rows;
}

} // namespace

TEST_CASE("The cursor, the last move and the hint each have a shape") {
    ScreenFixture fixture("b2d2", Rule::freestyle, 5);
    fixture.model.marks.hint = Point{3, 1};
    CHECK(render_board_rows(fixture) == Lines{"   1 2 3 4 5",   //
                                              " 1 ┌─┬─┬─┬─┐ 1", //
                                              " 2 ├─●─┼(●)┤ 2", //
                                              " 3 ├─┼[╋]┼─┤ 3", //
                                              " 4 ├ ? ┼─┼─┤ 4", //
                                              " 5 └─┴─┴─┴─┘ 5", //
                                              "   a b c d e"});
    fixture.state.palette = Palette::none;
    CHECK(render_board_rows(fixture)[2] == " 2 ├ X ┼(O)┤ 2");
}

TEST_CASE("Highlighted stones have a distinct shape") {
    ScreenFixture fixture("b2a5c2e5d4e4", Rule::freestyle, 5);
    fixture.model.marks.stones = {{1, 1}, {1, 2}, {3, 3}};
    CHECK(render_board_rows(fixture)[2] == " 2 ├<●=●>┼─┤ 2");
    CHECK(render_board_rows(fixture)[4] == " 4 ├─┼─┼<●>●)4");
    fixture.state.widths = {2, 2};
    CHECK(render_board_rows(fixture)[2] == " 2 ├▲▲┼┤2");
}

TEST_CASE("Where circles and lines are wide, each point is one character") {
    ScreenFixture fixture("b2d2", Rule::freestyle, 5);
    fixture.state.widths = {2, 2};
    CHECK(render_board_rows(fixture)[2] == " 2 ├●┼◆┤2");
    CHECK(render_board_rows(fixture)[3] == " 3 ├┼[]┼┤3");
    fixture.state.widths = {1, 2};
    CHECK(render_board_rows(fixture)[2] == " 2 ├─●┼─◆┤ 2");
}

TEST_CASE("The winning five and Renju's forbidden points are marked") {
    ScreenFixture won_game("a1a2b1b2c1c2d1d2e1", Rule::freestyle, 5);
    CHECK(render_board_rows(won_game)[1] == " 1*●*●*●*●*●*1");
    won_game.state.widths = {2, 2};
    CHECK(render_board_rows(won_game)[1] == " 1 ★★★★★1");

    const std::string two_twos = "f8a1g8a3h6a5h7a7";
    const ScreenFixture renju(two_twos, Rule::renju);
    CHECK(renju.render_frame().at(renju.get_position({7, 7})).character == U'×');
    CHECK_THAT(ScreenFixture(two_twos).render_text(), !has_substring("×"));
}

TEST_CASE("Move numbers replace the stones") {
    ScreenFixture fixture("b2d2a1", Rule::freestyle, 5);
    fixture.model.shows_move_numbers = true;
    CHECK(render_board_rows(fixture)[2] == " 2 ├─1 ┼─2 ┤ 2");
}

TEST_CASE("A palette of no or sixteen colors uses no other color") {
    ScreenFixture fixture("h8i9");
    fixture.state.palette = Palette::sixteen;
    CHECK_THAT(encode_frame_diff(Canvas(), fixture.render_frame()), !has_substring("8;5;"));
    fixture.state.palette = Palette::none;
    const Canvas frame = fixture.render_frame();
    for (int y = 0; y < frame.size().rows; ++y) {
        for (int x = 0; x < frame.size().columns; ++x) {
            REQUIRE(frame.at({x, y}).style.foreground == default_color);
            REQUIRE(frame.at({x, y}).style.background == default_color);
        }
    }
}

TEST_CASE("In its smallest window every board has clickable corners and buttons") {
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        ScreenFixture fixture("", Rule::renju, size);
        fixture.set_language(size % 2 == 0 ? Language::chinese : Language::english);
        fixture.state.window = get_min_window_size(size);
        CAPTURE(size, fixture.render_text());
        CHECK(fixture.state.window.columns <= 80);
        CHECK((fixture.state.window.rows <= 24) == (size <= 20));
        CHECK(fixture.click_position(fixture.get_position({0, 0})) == Lines{"a1"});
        CHECK(fixture.click_position(fixture.get_position({size - 1, size - 1})).size() == 1);
        CHECK(fixture.click_text(size % 2 == 0 ? "悔棋" : "Undo") == Lines{"undo"});
        CHECK(fixture.click_text(size % 2 == 0 ? "退出" : "Quit") == Lines{"quit"});
    }
}

TEST_CASE("A window that is too small shows the minimum size, and Enter plays nothing") {
    ScreenFixture fixture;
    fixture.state.window = {60, 10};
    CHECK_THAT(fixture.render_text(), has_substring("needs a window of 67x19"));
    CHECK(fixture.send_bytes("\r").empty());
    CHECK(fixture.click_text("Quit") == Lines{"quit"});
    CHECK(fixture.click_text("Settings").empty());
    CHECK(fixture.state.overlay.value().is_live_menu);

    fixture.state.overlay = make_overlay({"五子棋", "an overlay"});
    fixture.state.input_line = U"五子";
    for (int column_count = 1; column_count < 8; ++column_count) {
        fixture.state.window = {column_count, 8 - column_count};
        CHECK(fixture.render_frame().size() == fixture.state.window);
    }
}

TEST_CASE("The start-up messages never hide a large board or its size warning") {
    const int size = GENERATE(19, 20, 22);
    ScreenFixture fixture("", Rule::freestyle, size);
    fixture.state.messages = {
        "You have a game to finish: type resume, or start with --resume.",
        "Make five in a row. Type a row and a column, like 10 10 (j10), or help.", "Third."};
    open_overlay_for_long_messages(fixture.state, get_layout(fixture.model, fixture.state));
    CHECK_FALSE(fixture.state.overlay);
    for (const char* expected_text : {"You have", "Third.", size == 22 ? "80x26" : "Undo"}) {
        CHECK_THAT(fixture.render_text(), has_substring(expected_text));
    }
}

TEST_CASE("The status and the line under it follow the activity") {
    ScreenFixture fixture;
    fixture.model.search_status = "Searching";
    fixture.model.detail = "Disconnected";
    CHECK_THAT(fixture.render_text(), has_substring("Your move"));
    CHECK_THAT(fixture.render_text(), has_substring("Disconnected"));
    fixture.state.activity = Activity::searching;
    fixture.state.progress = "depth 3";
    CHECK_THAT(fixture.render_text(), has_substring("Searching"));
    CHECK_THAT(fixture.render_text(), has_substring("depth 3"));
    CHECK_THAT(fixture.render_text(), !has_substring("Disconnected"));
    fixture.state.activity = Activity::running_query;
    CHECK_THAT(fixture.render_text(), has_substring("Working it out"));
}

TEST_CASE("The view model can hide the clocks and the cursor") {
    ScreenFixture fixture;
    fixture.state.elapsed_times.white = std::chrono::seconds(725);
    CHECK_THAT(fixture.render_text(), has_substring("12:05"));
    CHECK_THAT(fixture.render_text(), has_substring("[╋]"));
    fixture.model.shows_clocks = fixture.model.shows_cursor = false;
    CHECK_THAT(fixture.render_text(), !has_substring("12:05"));
    CHECK_THAT(fixture.render_text(), !has_substring("[╋]"));
}

TEST_CASE("Every line of a long message can be read") {
    ScreenFixture fixture;
    for (int line = 0; line < 50; ++line) {
        fixture.state.messages.push_back(std::string(line * 3, '.') + " end" +
                                         std::to_string(line));
    }
    open_overlay_for_long_messages(fixture.state, get_layout(fixture.model, fixture.state));
    std::string visible_text;
    for (int page_index = 0; page_index < 8; ++page_index) {
        visible_text += fixture.render_text();
        fixture.click_text("More");
    }
    for (int line = 0; line < 50; ++line) {
        CHECK_THAT(visible_text, has_substring("end" + std::to_string(line) + "\n"));
    }
    fixture.send_bytes("\x1b");
    CHECK_THAT(fixture.render_text(), has_substring("Your move"));
}

TEST_CASE("Text wraps at spaces, or between Chinese characters but not before punctuation") {
    CHECK(wrap_text("five in a row", 7, {}) == Lines{"five in", "a row"});
    CHECK(wrap_text("h8i9j10", 4, {}) == Lines{"h8i9", "j10"});
    CHECK(wrap_text("五子棋。好", 6, {}) == Lines{"五子", "棋。好"});
}

TEST_CASE("A message cannot carry an escape sequence to the terminal") {
    ScreenFixture fixture;
    fixture.state.messages = {"name\x1b]0;title\a"};
    CHECK_THAT(encode_frame_diff(Canvas(), fixture.render_frame()), !has_substring("\x1b]"));
}

TEST_CASE("An unchanged frame writes nothing, and a cursor move under 200 bytes") {
    ScreenFixture fixture("h8i9i8g8");
    fixture.set_language(GENERATE(Language::english, Language::chinese));
    fixture.state.widths = GENERATE(GlyphWidths{1, 1}, GlyphWidths{2, 2});
    CHECK(encode_frame_diff(fixture.render_frame(), fixture.render_frame()).empty());
    std::size_t max_byte_count = 0;
    for (const char arrow : std::string("BCAADDDBBBBCCCCC")) {
        const Canvas before = fixture.render_frame();
        fixture.send_bytes(std::string("\x1b[") + arrow);
        max_byte_count =
            std::max(max_byte_count, encode_frame_diff(before, fixture.render_frame()).size());
    }
    CHECK(max_byte_count > 0);
    CHECK(max_byte_count < 200);
}

TEST_CASE("Painting only the changes leaves the same screen as painting it all") {
    std::mt19937 random_engine(11);
    ScreenFixture fixture("", Rule::renju);
    fixture.state.widths = GENERATE(GlyphWidths{1, 1}, GlyphWidths{2, 2}, GlyphWidths{1, 2});
    Canvas terminal(fixture.state.window, fixture.state.widths);
    Canvas previous_frame;
    for (int move = 0; move < 30 && !fixture.model.game.is_over(); ++move) {
        fixture.model.game.play(test::pick_random_move(fixture.model.game, random_engine));
        fixture.set_language(random_engine() % 2 == 0 ? Language::english : Language::chinese);
        fixture.model.shows_move_numbers = random_engine() % 3 == 0;
        fixture.state.messages = {std::string(random_engine() % 4, ' ') + "“五子”ab棋"};
        const Canvas frame = fixture.render_frame();
        test::emulate_terminal(terminal, encode_frame_diff(previous_frame, frame));
        REQUIRE(terminal.to_text() == frame.to_text());
        previous_frame = frame;
    }
}
