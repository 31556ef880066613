// The font of the classic Windows console's window. That console can allot one cell to a glyph
// that the font draws two cells wide, so the cursor position does not reveal the drawn width.
#pragma once

#include <optional>

namespace gomoku::platform {

struct ConsoleFont {
    bool has_wide_lines = false;  // ┼ is wider than a cell
    bool has_wide_shapes = false; // ● is wider than a cell
    bool has_heavy_lines = true;  // ╋ has a glyph
};

// Returns std::nullopt in any other terminal, including Windows Terminal.
std::optional<ConsoleFont> query_console_font();

// If the classic console's font lacks Chinese, selects one that has it until the process exits.
// Only the first call has an effect. Returns true if this call changed the font.
bool select_chinese_font();

} // namespace gomoku::platform
