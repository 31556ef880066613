// Pastes that the terminal does not bracket, converted to the events of a bracketed paste.
#pragma once

#include "gomoku/screen/input_decoder.hpp"

#include <string_view>
#include <vector>

namespace gomoku::screen {

// The text as one line that awaits Enter, so that an accidental right-click cannot play a move.
std::vector<TerminalEvent> make_paste_events(std::string_view clipboard_text);

// Recognizes a paste by its length: typing delivers one character per read, a paste several.
class PasteDetector {
public:
    // `events` were decoded from the `bytes` of one read. If they are an unbracketed paste, the
    // result has paste_start and paste_end around them.
    std::vector<TerminalEvent> bracket_paste(std::vector<TerminalEvent> events,
                                             std::string_view bytes);

private:
    bool is_inside_brackets_ = false;
    bool follows_character_ = false; // the last key was a character: the line is not empty
};

} // namespace gomoku::screen
