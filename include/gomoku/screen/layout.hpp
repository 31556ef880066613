// The area of each part of the screen in a window of a given size.
//
//     board | panel       an overlay, when one is open, covers the panel or both
//     messages
//     input line
#pragma once

#include "gomoku/game/board.hpp"
#include "gomoku/screen/canvas.hpp"

namespace gomoku::screen {

struct Layout {
    WindowSize window;
    bool fits_window = true; // if not, `top` holds a warning instead of the board and the panel
    Position first_point;
    Rect board; // with its labels
    Rect panel;
    Rect top; // the board and the panel together
    Rect messages;
    // Covers the move list. For messages that do not fit under a large board.
    Rect message_overflow;
    Rect input;

    // A character is half as wide as it is tall, so two columns per point make square cells.
    Position to_position(Point point) const {
        return {first_point.x + 2 * point.column, first_point.y + point.row};
    }
};

WindowSize get_min_window_size(int board_size);

Layout compute_layout(WindowSize window, int board_size);

} // namespace gomoku::screen
