// The encodings are those of "XTerm Control Sequences", which other terminals follow.
#include "gomoku/screen/input_decoder.hpp"

#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace gomoku::screen {
namespace {

constexpr char escape = '\x1b';
constexpr std::size_t max_sequence_length = 64; // far longer than any key or report

// The first event in a byte string, and its length in bytes.
struct Token {
    TerminalEvent event;
    std::size_t length;
};

using Parameters = std::array<int, 3>;

// "0;12;5" gives 0, 12 and 5. A missing number is 0.
Parameters parse_parameters(std::string_view parameters) {
    constexpr int max_value = 99999;
    Parameters numbers{};
    std::size_t index = 0;
    for (const char byte : parameters) {
        if (byte == ';') {
            ++index;
        } else if (byte >= '0' && byte <= '9' && index < numbers.size()) {
            numbers[index] = std::min(max_value, 10 * numbers[index] + (byte - '0'));
        }
    }
    return numbers;
}

// The numbers are the button's code, the column and the row.
TerminalEvent make_mouse_event(Parameters numbers, bool is_release) {
    InputType type = InputType::none;
    switch (numbers[0]) {
    case 0: type = is_release ? InputType::release : InputType::press; break;
    case 2: type = is_release ? InputType::none : InputType::paste_request; break;
    case 3: type = InputType::release; break; // the legacy encoding does not identify the button
    case 32: type = InputType::drag; break;
    case 35: type = InputType::hover; break;
    case 64: type = InputType::wheel_up; break;
    case 65: type = InputType::wheel_down; break;
    default: break;
    }
    return {type, 0, {numbers[1] - 1, numbers[2] - 1}};
}

InputType get_numbered_key(int number) {
    switch (number) {
    case 1:
    case 7: return InputType::home;
    case 4:
    case 8: return InputType::end;
    case 5: return InputType::page_up;
    case 6: return InputType::page_down;
    case 200: return InputType::paste_start;
    case 201: return InputType::paste_end;
    default: return InputType::none;
    }
}

TerminalEvent make_sequence_event(std::string_view parameters, char final_byte) {
    constexpr std::string_view shift_insert = "2;2";
    const Parameters numbers = parse_parameters(parameters);
    if (!parameters.empty() && parameters.front() == '<') {
        return final_byte == 'M' || final_byte == 'm' ? make_mouse_event(numbers, final_byte == 'm')
                                                      : TerminalEvent();
    }
    switch (final_byte) {
    case 'A': return {InputType::up};
    case 'B': return {InputType::down};
    case 'C': return {InputType::right};
    case 'D': return {InputType::left};
    case 'H': return {InputType::home};
    case 'F': return {InputType::end};
    case 'I': return {InputType::focus_gained};
    case 'O': return {InputType::focus_lost};
    case '~':
        return {parameters == shift_insert ? InputType::paste_request
                                           : get_numbered_key(numbers[0])};
    case 'R': // on row 1 or none, this is the F3 key
        return numbers[0] > 1
                   ? TerminalEvent{InputType::caret_report, 0, {numbers[1] - 1, numbers[0] - 1}}
                   : TerminalEvent();
    default: return {};
    }
}

// Esc [ M and three bytes, each 32 more than its number: the legacy X10 mouse encoding.
std::optional<Token> parse_legacy_mouse_token(std::string_view bytes) {
    if (bytes.size() < 6) {
        return std::nullopt;
    }
    const auto get_number = [&](std::size_t offset) {
        return static_cast<unsigned char>(bytes[offset]) - 32;
    };
    return Token{make_mouse_event({get_number(3), get_number(4), get_number(5)}, false), 6};
}

// Esc [ or Esc O, then digits and punctuation, then a letter.
std::optional<Token> parse_sequence_token(std::string_view bytes) {
    if (bytes.substr(1, 2) == "[M") {
        return parse_legacy_mouse_token(bytes);
    }
    if (bytes.substr(1, 2) == "[[") { // F1 to F5 on the Linux console
        return bytes.size() < 4 ? std::nullopt : std::optional(Token{{}, 4});
    }
    for (std::size_t offset = 2; offset < bytes.size(); ++offset) {
        if (bytes[offset] >= '@' && bytes[offset] <= '~') {
            return Token{make_sequence_event(bytes.substr(2, offset - 2), bytes[offset]),
                         offset + 1};
        }
        if (bytes[offset] < ' ' || bytes[offset] > '?' || offset == max_sequence_length) {
            return Token{{}, offset};
        }
    }
    return std::nullopt;
}

InputType get_control_key(char byte) {
    switch (byte) {
    case ' ':
    case '\t': return InputType::space;
    case '\b':
    case '\x7f': return InputType::backspace;
    case '\x04': return InputType::end_of_input;
    case '\x0c': return InputType::redraw;
    case '\x15': return InputType::erase_line;
    case '\x16': return InputType::paste_request;
    default: return InputType::none;
    }
}

std::optional<Token> parse_character_token(std::string_view bytes) {
    const auto first_byte = static_cast<unsigned char>(bytes.front());
    if (first_byte <= ' ' || first_byte == 0x7F) {
        return Token{{get_control_key(bytes.front())}, 1};
    }
    const std::size_t length =
        1 + (first_byte >= 0xC0) + (first_byte >= 0xE0) + (first_byte >= 0xF0);
    for (std::size_t offset = 1; offset < length; ++offset) {
        if (offset == bytes.size()) {
            return std::nullopt;
        }
        if ((bytes[offset] & 0xC0) != 0x80) {
            return Token{{}, offset};
        }
    }
    const char32_t character = platform::decode_utf8(bytes.substr(0, length)).front();
    return Token{{character == U'\uFFFD' ? InputType::none : InputType::character, character},
                 length};
}

// Returns std::nullopt if `bytes` holds only part of a token.
std::optional<Token> parse_first_token(std::string_view bytes) {
    // Consecutive line breaks are one Enter. Otherwise a pasted CR LF or empty line would play
    // at the cursor.
    if (const std::size_t break_length = std::min(bytes.find_first_not_of("\r\n"), bytes.size());
        break_length > 0) {
        return Token{{InputType::enter}, break_length};
    }
    if (bytes.front() != escape) {
        return parse_character_token(bytes);
    }
    if (bytes.size() == 1) {
        return std::nullopt;
    }
    if (bytes[1] == escape) {
        return Token{{InputType::escape}, 1};
    }
    return bytes[1] == '[' || bytes[1] == 'O' ? parse_sequence_token(bytes)
                                              : Token{{}, 2}; // Alt and a key
}

} // namespace

DecodeResult decode_input(std::string_view bytes, bool has_timed_out) {
    DecodeResult decoded;
    while (!bytes.empty()) {
        const std::optional<Token> token = parse_first_token(bytes);
        if (!token) {
            break;
        }
        if (token->event.type != InputType::none) {
            decoded.events.push_back(token->event);
        }
        bytes.remove_prefix(token->length);
    }
    if (!has_timed_out) {
        decoded.partial_sequence = bytes;
    } else if (bytes.size() == 1 && bytes.front() == escape) {
        decoded.events.push_back({InputType::escape});
    }
    return decoded;
}

} // namespace gomoku::screen
