#include "gomoku/ui/columns.hpp"

#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

struct CharacterRange {
    char32_t first;
    char32_t last;
};

// The main blocks that Unicode's East Asian Width property calls wide or full-width.
constexpr CharacterRange wide_ranges[] = {
    {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
    {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
};

std::string make_padding(const std::string& text, std::size_t width) {
    std::string spaces(width - std::min(width, get_display_width(text)), ' ');
    return spaces;
}

} // namespace

std::size_t get_display_width(char32_t character) {
    for (const CharacterRange range : wide_ranges) {
        if (character >= range.first && character <= range.last) {
            return 2;
        }
    }
    return 1;
}

std::size_t get_display_width(std::string_view text) {
    std::size_t width = 0;
    for (const char32_t character : platform::decode_utf8(text)) {
        width += get_display_width(character);
    }
    return width;
}

std::string pad_left(const std::string& text, std::size_t width) {
    return make_padding(text, width) + text;
}

std::string pad_right(const std::string& text, std::size_t width) {
    return text + make_padding(text, width);
}

std::string join_strings(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        text += index == 0 ? "" : separator;
        text += parts[index];
    }
    return text;
}

} // namespace gomoku
