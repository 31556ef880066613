// The colors and glyphs of the screen, for each kind of terminal.
#pragma once

#include "gomoku/game/board.hpp"
#include "gomoku/screen/canvas.hpp"

namespace gomoku::screen {

enum class Palette { none, sixteen, full };

struct StoneStyle {
    char32_t glyph;
    Style style;
    // A move number fills both columns of its point. Adjacent points alternate between these
    // styles, so that their numbers stay distinct.
    Style numbered[2];
};

struct Theme {
    Palette palette;
    StoneStyle black;
    StoneStyle white;
    char32_t forbidden_glyph;
    Style grid;
    Style star;
    Style label;
    Style cursor;
    Style alert; // the last move and forbidden points
    Style hint;
    Style highlight; // the background of the stones to which a message refers
    Style flash;     // the background of a new stone and of the winning line
    Style button;
    Style selected_button;
    Style secondary; // less important text

    const StoneStyle& get_stone_style(Stone stone) const {
        return stone == Stone::black ? black : white;
    }
};

const Theme& get_theme(Palette palette);

// The largest palette that the terminal supports, or Palette::none if NO_COLOR is set.
Palette detect_palette();

} // namespace gomoku::screen
