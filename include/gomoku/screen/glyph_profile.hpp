// How the terminal draws the board's characters, from its caret reports and its font.
#pragma once

#include "gomoku/platform/console_font.hpp"
#include "gomoku/screen/ansi_encoder.hpp"

#include <optional>
#include <string>

namespace gomoku::screen {

class GlyphProfile {
public:
    // Returns bytes that print a line glyph and a shape glyph, request a caret report after each,
    // and erase them.
    static std::string make_width_queries();

    // Reports may arrive in either order. One that answers neither query is ignored.
    void add_report(Position caret);
    bool has_both_reports() const { return line_width_ && shape_width_; }
    void set_font(std::optional<platform::ConsoleFont> font) { font_ = font; }

    // A glyph gets two columns if the caret advances by two, or the font draws it that wide.
    GlyphWidths get_widths() const;
    PaintMode get_paint_mode() const;
    char32_t get_star_glyph() const;

private:
    std::optional<int> line_width_;
    std::optional<int> shape_width_;
    std::optional<platform::ConsoleFont> font_;
};

} // namespace gomoku::screen
