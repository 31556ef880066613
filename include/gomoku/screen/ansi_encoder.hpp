// Encodes a Canvas as ANSI escape sequences.
#pragma once

#include "gomoku/screen/canvas.hpp"

#include <string>

namespace gomoku::screen {

std::string encode_caret_move(Position position);

enum class PaintMode {
    changed_cells,
    // For the classic Windows console with a wide font. It clips a glyph that overflows its cell
    // at the edge of the area that it redraws, so that area must be the whole window.
    whole_frame,
};

// Returns the bytes that change `old_frame` into `new_frame`: none if they are equal. If their
// sizes differ, the bytes clear the window first.
std::string encode_frame_diff(const Canvas& old_frame, const Canvas& new_frame,
                              PaintMode mode = PaintMode::changed_cells);

} // namespace gomoku::screen
