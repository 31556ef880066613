#include "gomoku/util/strings.hpp"

#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace gomoku {

bool is_all_ascii(std::string_view bytes) {
    return std::all_of(bytes.begin(), bytes.end(), is_ascii);
}

bool is_utf8(std::string_view bytes) {
    return is_all_ascii(bytes) || platform::encode_utf8(platform::decode_utf8(bytes)) == bytes;
}

bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

std::string_view trim_whitespace(std::string_view text) {
    while (!text.empty() && is_whitespace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_whitespace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string to_lowercase(std::string_view text) {
    std::string lowercase(text);
    for (char& byte : lowercase) {
        byte = is_uppercase(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lowercase;
}

std::string_view strip_byte_order_mark(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return text.substr(starts_with(text, byte_order_mark) ? byte_order_mark.size() : 0);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = trim_whitespace(text);
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number);
    if (result.ec != std::errc() || result.ptr != end) {
        return std::nullopt;
    }
    return number;
}

std::size_t get_line_number(std::string_view text, std::size_t offset) {
    std::size_t line_number = 1;
    char previous = '\0';
    for (const char byte : text.substr(0, offset)) {
        line_number += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
        previous = byte;
    }
    return line_number;
}

} // namespace gomoku
