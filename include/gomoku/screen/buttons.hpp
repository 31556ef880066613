// Clickable labels.
#pragma once

#include "gomoku/screen/theme.hpp"
#include "gomoku/ui/menu.hpp"

#include <string>
#include <vector>

namespace gomoku::screen {

struct Button {
    std::string label;
    ClickAction action;
    bool is_selected = false; // highlighted, like the current value of a setting
};

std::vector<Button> make_buttons(const std::vector<ButtonSpec>& specs);

// Draws `buttons` left to right, wrapping at the right edge of `area`. Returns the next free row.
int draw_buttons(Canvas& canvas, Rect area, const std::vector<Button>& buttons, const Theme& theme);

// The number of rows that draw_buttons() uses in an area of `width` columns.
int count_button_rows(const std::vector<Button>& buttons, int width, GlyphWidths widths);

} // namespace gomoku::screen
