// Word wrap for English and Chinese text.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gomoku {

// Returns the number of terminal columns that `character` occupies.
using WidthFunction = std::function<int(char32_t character)>;

// Breaks `text` into lines of at most `width` columns, at spaces where possible.
std::vector<std::string> wrap_text(const std::string& text, int width,
                                   const WidthFunction& get_width);
// The same, with the widths of get_display_width().
std::vector<std::string> wrap_text(const std::string& text, int width);

} // namespace gomoku
