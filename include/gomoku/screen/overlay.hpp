// A scrollable area that covers the panel, or the board too, and shows a long message or a menu.
#pragma once

#include "gomoku/messages/message.hpp"
#include "gomoku/screen/buttons.hpp"
#include "gomoku/screen/layout.hpp"
#include "gomoku/ui/menu.hpp"

#include <string>
#include <vector>

namespace gomoku::screen {

struct Overlay {
    Menu rows;
    bool is_live_menu = false; // `rows` follow ViewModel::live_menu
    int selected_index = -1;   // the row that the keys act on, or -1 if none is selectable
    int scroll_offset = 0;     // the index of the first visible line
    bool is_table = false;     // the rows have aligned columns, so they should not wrap
};

// One row for each of `text_lines`, then the rows of `menu`. Selects the first selectable row.
Overlay make_overlay(const std::vector<std::string>& text_lines, const Menu& menu = {});

// Scrolls, or moves the selection. Returns a command to submit, or an empty string. Enter gives the
// selected row's command, and the left and right keys give that of an adjacent choice.
std::string apply_overlay_key(Overlay& overlay, InputType key, const Layout& layout,
                              GlyphWidths widths);

void draw_overlay(Canvas& canvas, const Overlay& overlay, const Layout& layout, const Theme& theme,
                  Language language);

} // namespace gomoku::screen
