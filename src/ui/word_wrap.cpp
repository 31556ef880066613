#include "gomoku/ui/word_wrap.hpp"

#include "gomoku/platform/text.hpp"
#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

// Chinese text may break between any two characters, but not before closing punctuation.
bool can_break_before(char32_t character) {
    constexpr std::u32string_view closing_punctuation = U"，。：；、！？）”";
    return character == U' ' || (get_display_width(character) == 2 &&
                                 closing_punctuation.find(character) == std::u32string_view::npos);
}

std::size_t find_line_end(const std::u32string& text, std::size_t start, int width,
                          const WidthFunction& get_width) {
    std::size_t break_index = start;
    for (std::size_t index = start; index < text.size(); ++index) {
        if (can_break_before(text[index])) {
            break_index = index;
        }
        width -= get_width(text[index]);
        if (width < 0) {
            return break_index > start ? break_index : std::max(index, start + 1);
        }
    }
    return text.size();
}

} // namespace

std::vector<std::string> wrap_text(const std::string& text, int width,
                                   const WidthFunction& get_width) {
    const std::u32string characters = platform::decode_utf8(text);
    std::vector<std::string> lines;
    std::size_t start = 0;
    do {
        const std::size_t end = find_line_end(characters, start, width, get_width);
        lines.push_back(platform::encode_utf8(characters.substr(start, end - start)));
        start = characters.find_first_not_of(U' ', end);
    } while (start != std::u32string::npos);
    return lines;
}

std::vector<std::string> wrap_text(const std::string& text, int width) {
    return wrap_text(text, width, [](char32_t character) {
        return static_cast<int>(get_display_width(character));
    });
}

} // namespace gomoku
