// A reference terminal emulator: caret moves, clearing and 256-color codes.
#pragma once

#include "gomoku/platform/text.hpp"
#include "gomoku/screen/canvas.hpp"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>

namespace gomoku::test {

inline void apply_color_codes(screen::Style& style, std::istringstream& parameters) {
    for (int code = 0; parameters >> code;) {
        screen::Color& color = code / 10 == 3 ? style.foreground : style.background;
        if (code == 0) {
            style = {};
        } else if (code == 38 || code == 48) {
            parameters >> code >> color; // 5, then the palette index
        } else if (code == 39 || code == 49) {
            color = screen::default_color;
        }
    }
}

inline void emulate_terminal(screen::Canvas& terminal, const std::string& bytes) {
    const std::u32string text = platform::decode_utf8(bytes);
    screen::Position caret;
    screen::Style style;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != U'\x1b') {
            caret.x = terminal.put_character(caret, text[index], style);
            continue;
        }
        const std::size_t end = text.find_first_of(U"HJmhl", index);
        std::string numbers = platform::encode_utf8(text.substr(index + 2, end - index - 2));
        std::replace(numbers.begin(), numbers.end(), ';', ' ');
        std::istringstream parameters(numbers);
        if (text[end] == U'H') {
            parameters >> caret.y >> caret.x;
            caret = {caret.x - 1, caret.y - 1};
        } else if (text[end] == U'J') {
            terminal = screen::Canvas(terminal.size(), terminal.get_widths());
        } else if (text[end] == U'm') {
            apply_color_codes(style, parameters);
        }
        index = end;
    }
}

} // namespace gomoku::test
