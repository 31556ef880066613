// Decodes the bytes that a terminal sends into keys and mouse events.
#pragma once

#include "gomoku/screen/geometry.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace gomoku::screen {

enum class InputType {
    none,
    // Keys
    character,
    space,
    enter,
    backspace,
    escape,
    up,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    erase_line,    // Ctrl-U
    redraw,        // Ctrl-L
    end_of_input,  // Ctrl-D
    paste_request, // Ctrl-V, Shift-Insert or a right-click that the terminal did not handle
    // The mouse's left button and wheel
    press,
    release,
    drag,
    hover,
    wheel_up,
    wheel_down,
    // From the terminal itself
    focus_gained,
    focus_lost,
    paste_start,
    paste_end,
    caret_report,
};

struct TerminalEvent {
    InputType type = InputType::none;
    char32_t character = 0;
    Position position = {}; // of the mouse or the caret

    bool operator==(const TerminalEvent& other) const {
        return type == other.type && character == other.character && position == other.position;
    }
};

struct DecodeResult {
    std::vector<TerminalEvent> events;
    std::string partial_sequence; // an incomplete sequence, to prepend to the next bytes
};

// Unknown keys give no event. A trailing Esc is a partial sequence, since only a timeout
// distinguishes the Esc key from the start of a sequence. `has_timed_out` reports that timeout.
DecodeResult decode_input(std::string_view bytes, bool has_timed_out = false);

} // namespace gomoku::screen
