#include "gomoku/screen/paste.hpp"

#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace gomoku::screen {

std::vector<TerminalEvent> make_paste_events(std::string_view clipboard_text) {
    constexpr std::string_view whitespace = " \t\r\n";
    const std::size_t first_index = clipboard_text.find_first_not_of(whitespace);
    if (first_index == std::string_view::npos) {
        return {};
    }
    const std::size_t length = clipboard_text.find_last_not_of(whitespace) + 1 - first_index;
    return decode_input("\x1b[200~" +
                        platform::sanitize_text(clipboard_text.substr(first_index, length)) +
                        "\x1b[201~")
        .events;
}

std::vector<TerminalEvent> PasteDetector::bracket_paste(std::vector<TerminalEvent> events,
                                                        std::string_view bytes) {
    // Keys typed while the program was busy arrive together too. A leading Enter that ends a line
    // begun in an earlier read is one of them.
    const bool ends_typed_line =
        follows_character_ && !events.empty() && events.front().type == InputType::enter;
    // The decoder merges consecutive line breaks, so they are counted in `bytes`.
    const auto return_count = std::count(bytes.begin(), bytes.end(), '\r');
    auto character_count = return_count;
    bool is_plain_text = !is_inside_brackets_;
    for (const TerminalEvent& event : events) {
        if (event.type == InputType::hover || event.type == InputType::focus_gained ||
            event.type == InputType::focus_lost) {
            continue;
        }
        follows_character_ = event.type == InputType::character;
        if (event.type == InputType::paste_start || event.type == InputType::paste_end) {
            is_inside_brackets_ = event.type == InputType::paste_start;
        }
        if (event.type == InputType::character || event.type == InputType::space) {
            ++character_count;
        } else if (event.type != InputType::enter) {
            is_plain_text = false;
        }
    }
    const bool has_line_feed = bytes.find('\n') != std::string_view::npos; // Enter sends CR
    if (is_plain_text && (has_line_feed || (return_count > 0 && character_count > 1))) {
        events.insert(events.begin() + (ends_typed_line ? 1 : 0), {InputType::paste_start});
        events.push_back({InputType::paste_end});
    }
    return events;
}

} // namespace gomoku::screen
