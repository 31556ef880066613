// Text alignment in a terminal, where a Chinese character takes two columns.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

std::size_t get_display_width(char32_t character);
std::size_t get_display_width(std::string_view text);

// Add spaces until the text is `width` columns wide.
std::string pad_left(const std::string& text, std::size_t width);
std::string pad_right(const std::string& text, std::size_t width);

std::string join_strings(const std::vector<std::string>& parts, std::string_view separator);

} // namespace gomoku
