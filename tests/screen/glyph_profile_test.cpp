// Glyph widths from caret reports and fonts, and painting for a console that clips wide glyphs.
#include "gomoku/screen/glyph_profile.hpp"
#include "screen/screen_fixture.hpp"
#include "screen/terminal_emulator.hpp"
#include "support/catch.hpp"

#include <optional>
#include <random>
#include <utility>

using namespace gomoku;
using namespace gomoku::screen;
using platform::ConsoleFont;

namespace {

GlyphProfile make_profile(GlyphWidths advances, std::optional<ConsoleFont> font) {
    GlyphProfile profile;
    profile.add_report({advances.line_width, 1});
    profile.add_report({advances.shape_width, 2});
    profile.set_font(font);
    return profile;
}

constexpr ConsoleFont chinese_font = {true, true, true};

} // namespace

TEST_CASE("The two caret reports give the widths of lines and shapes in either order") {
    Position first = {1, 1};
    Position second = {2, 2};
    if (GENERATE(false, true)) {
        std::swap(first, second);
    }
    GlyphProfile profile;
    profile.add_report(first);
    profile.add_report(first);
    profile.add_report({40, 9});
    CHECK_FALSE(profile.has_both_reports());
    profile.add_report(second);
    CHECK(profile.has_both_reports());
    CHECK(profile.get_widths().get_width(U'┼') == 1);
    CHECK(profile.get_widths().get_width(U'●') == 2);
}

TEST_CASE("A wide console font gives two columns and whole frames, whatever the caret reports") {
    const GlyphProfile profile =
        make_profile(GENERATE(GlyphWidths{1, 1}, GlyphWidths{1, 2}), chinese_font);
    CHECK(profile.get_widths().line_width == 2);
    CHECK(profile.get_widths().shape_width == 2);
    CHECK(profile.get_paint_mode() == PaintMode::whole_frame);
}

TEST_CASE("A narrow console font and other terminals get only the changed cells") {
    CHECK(make_profile({1, 1}, ConsoleFont()).get_paint_mode() == PaintMode::changed_cells);
    CHECK(make_profile({2, 2}, std::nullopt).get_paint_mode() == PaintMode::changed_cells);
}

TEST_CASE("A console font without heavy lines gets star points of double lines") {
    CHECK(GlyphProfile().get_star_glyph() == U'╋');
    test::ScreenFixture fixture;
    fixture.state.star_glyph = make_profile({}, ConsoleFont{false, false, false}).get_star_glyph();
    CHECK(fixture.render_frame().at(fixture.get_position({3, 3})).character == U'╬');
}

TEST_CASE("A wide glyph gets two cells of one style, however far it advances the caret") {
    const GlyphWidths advances = GENERATE(GlyphWidths{1, 1}, GlyphWidths{1, 2}, GlyphWidths{2, 2});
    const PaintMode mode = GENERATE(PaintMode::changed_cells, PaintMode::whole_frame);
    std::mt19937 random_engine(7);
    test::ScreenFixture fixture("", Rule::renju);
    fixture.state.widths = {2, 2};
    Canvas terminal(fixture.state.window, advances);
    Canvas previous_frame;
    for (int move = 0; move < 8 && !fixture.model.game.is_over(); ++move) {
        fixture.model.game.play(test::pick_random_move(fixture.model.game, random_engine));
        fixture.set_language(move % 2 == 0 ? Language::english : Language::chinese);
        fixture.model.shows_move_numbers = move % 3 == 0;
        const Canvas frame = fixture.render_frame();
        test::emulate_terminal(terminal, encode_frame_diff(previous_frame, frame, mode));
        for (int y = 0; y < frame.size().rows; ++y) {
            for (int x = 0; x < frame.size().columns; ++x) {
                Cell expected = frame.at({x, y});
                if (expected.character == Cell::continuation) {
                    const Cell& glyph = terminal.at({x - 1, y});
                    expected = {advances.get_width(glyph.character) == 2 ? Cell::continuation
                                                                         : U' ',
                                glyph.style};
                }
                const Cell& actual = terminal.at({x, y});
                if (actual.character != expected.character ||
                    actual.style.foreground != expected.style.foreground ||
                    actual.style.background != expected.style.background) {
                    FAIL("cell " << x << ", " << y << " differs in:\n" << terminal.to_text());
                }
            }
        }
        previous_frame = frame;
    }
    CHECK(encode_frame_diff(previous_frame, previous_frame, mode).empty());
}

TEST_CASE("Whole-frame mode writes every cell when one changes") {
    test::ScreenFixture fixture("h8");
    fixture.state.widths = {2, 2};
    const Canvas before = fixture.render_frame();
    fixture.send_bytes("x");
    Canvas terminal(fixture.state.window, fixture.state.widths);
    test::emulate_terminal(
        terminal, encode_frame_diff(before, fixture.render_frame(), PaintMode::whole_frame));
    CHECK(terminal.to_text() == fixture.render_text());
}
