#include "gomoku/screen/ansi_encoder.hpp"

#include "gomoku/platform/text.hpp"

#include <string>

namespace gomoku::screen {
namespace {

// `base` is 30 for the foreground and 40 for the background.
std::string encode_color(Color color, int base) {
    if (color == default_color) {
        return std::to_string(base + 9);
    }
    if (color < 16) {
        return std::to_string(color < 8 ? base + color : base + 60 + color - 8);
    }
    return std::to_string(base + 8) + ";5;" + std::to_string(color);
}

std::string encode_emphasis(Emphasis emphasis) {
    switch (emphasis) {
    case Emphasis::bold: return "0;1";
    case Emphasis::faint: return "0;2";
    case Emphasis::underlined: return "0;4";
    case Emphasis::reversed: return "0;7";
    case Emphasis::reversed_underlined: return "0;4;7";
    default: return "0";
    }
}

std::string encode_style_change(Style old_style, Style new_style) {
    std::string codes;
    if (old_style.emphasis != new_style.emphasis ||
        (new_style == Style() && !(old_style == new_style))) {
        codes = ";" + encode_emphasis(new_style.emphasis);
        old_style = Style(); // each of those codes starts by resetting the colors
    }
    if (old_style.foreground != new_style.foreground) {
        codes += ";" + encode_color(new_style.foreground, 30);
    }
    if (old_style.background != new_style.background) {
        codes += ";" + encode_color(new_style.background, 40);
    }
    return codes.empty() ? "" : "\x1b[" + codes.substr(1) + "m";
}

// True for a glyph such as ● that has two columns here, but to which a terminal may allot one.
bool is_ambiguous_wide(char32_t character, GlyphWidths widths) {
    return widths.get_width(character) > GlyphWidths().get_width(character);
}

// Only ASCII has a width that all terminals agree on. Moving the caret explicitly after any other
// character prevents one wrong width from shifting the rest of its row.
std::string encode_cells(const Canvas& old_frame, const Canvas& new_frame, PaintMode mode) {
    std::string bytes;
    Style style;
    for (int y = 0; y < new_frame.size().rows; ++y) {
        int caret_x = -1;
        for (int x = 0; x < new_frame.size().columns; ++x) {
            const Cell& cell = new_frame.at({x, y});
            if ((mode == PaintMode::changed_cells && cell == old_frame.at({x, y})) ||
                cell.character == Cell::continuation) {
                continue;
            }
            bytes += caret_x == x ? "" : encode_caret_move({x, y});
            bytes += encode_style_change(style, cell.style);
            if (is_ambiguous_wide(cell.character, new_frame.get_widths())) {
                // The glyph overwrites one space or both. A space that is left clears the second
                // cell, and lets the glyph overflow into it without being clipped.
                bytes += "  " + encode_caret_move({x, y});
            }
            bytes += platform::encode_utf8({&cell.character, 1});
            style = cell.style;
            caret_x = cell.character < 0x80 ? x + 1 : -1;
        }
    }
    return bytes + encode_style_change(style, Style());
}

} // namespace

std::string encode_caret_move(Position position) {
    return "\x1b[" + std::to_string(position.y + 1) + ";" + std::to_string(position.x + 1) + "H";
}

std::string encode_frame_diff(const Canvas& old_frame, const Canvas& new_frame, PaintMode mode) {
    std::string cell_bytes;
    if (!(old_frame.size() == new_frame.size())) {
        cell_bytes = "\x1b[m\x1b[2J" + encode_cells(Canvas(new_frame.size()), new_frame, mode);
    } else if (!old_frame.has_same_cells(new_frame)) {
        cell_bytes = encode_cells(old_frame, new_frame, mode);
    } else if (old_frame.caret == new_frame.caret) {
        return "";
    }
    return "\x1b[?25l" + cell_bytes +
           (new_frame.caret ? encode_caret_move(*new_frame.caret) + "\x1b[?25h" : "");
}

} // namespace gomoku::screen
