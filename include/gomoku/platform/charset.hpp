// Converts text in other charsets to UTF-8, with the operating system's converter.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::platform {

constexpr unsigned utf16_le_code_page = 1200;
constexpr unsigned utf16_be_code_page = 1201;

// One charset, as POSIX and Windows identify it.
struct Charset {
    std::string iconv_name;
    unsigned code_page = 0;
};

// Returns std::nullopt if `bytes` is invalid in `charset`, or the system has no converter for it.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const Charset& charset);

} // namespace gomoku::platform
