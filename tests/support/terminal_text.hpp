// The bytes that a terminal sends for the mouse, and the position of a text on a screen.
#pragma once

#include "gomoku/screen/geometry.hpp"
#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace gomoku::test {

// An SGR mouse report. `final_byte` is 'M' for a press or a motion, and 'm' for a release.
inline std::string encode_mouse_event(int button_code, screen::Position position,
                                      char final_byte = 'M') {
    return "\x1b[<" + std::to_string(button_code) + ";" + std::to_string(position.x + 1) + ";" +
           std::to_string(position.y + 1) + final_byte;
}

inline std::string encode_click(screen::Position position) {
    return encode_mouse_event(0, position) + encode_mouse_event(0, position, 'm');
}

// Returns the cell where `text` first starts. Throws std::runtime_error if it does not occur.
inline screen::Position find_text_position(const std::string& screen_text,
                                           const std::string& text) {
    const std::size_t offset = screen_text.find(text);
    if (offset == std::string::npos) {
        throw std::runtime_error("text '" + text + "' not found in:\n" + screen_text);
    }
    const std::string prefix = screen_text.substr(0, offset);
    return {static_cast<int>(get_display_width(prefix.substr(prefix.rfind('\n') + 1))),
            static_cast<int>(std::count(prefix.begin(), prefix.end(), '\n'))};
}

} // namespace gomoku::test
