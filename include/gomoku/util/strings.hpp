// Locale-independent functions on byte strings, which may be in any encoding.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

constexpr bool is_whitespace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
constexpr bool is_uppercase(char byte) {
    return byte >= 'A' && byte <= 'Z';
}
constexpr bool is_lowercase(char byte) {
    return byte >= 'a' && byte <= 'z';
}
constexpr bool is_letter(char byte) {
    return is_uppercase(byte) || is_lowercase(byte);
}
constexpr bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}
constexpr bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool is_all_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);
bool starts_with(std::string_view text, std::string_view prefix);
std::string_view trim_whitespace(std::string_view text);
// Removes the UTF-8 byte-order mark that some editors write at the start of a file.
std::string_view strip_byte_order_mark(std::string_view text);
// Changes ASCII letters only.
std::string to_lowercase(std::string_view text);
// Returns std::nullopt unless `text` is one integer, apart from surrounding whitespace.
std::optional<std::int64_t> parse_integer(std::string_view text);

// Returns the 1-based number of the line that contains `offset`. Lines end in LF, CR LF or CR.
std::size_t get_line_number(std::string_view text, std::size_t offset);

} // namespace gomoku
