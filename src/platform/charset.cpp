#include "gomoku/platform/charset.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#ifdef _WIN32
#include "gomoku/platform/windows.hpp"
#else
#include <iconv.h>
#endif

namespace gomoku::platform {

#ifdef _WIN32
namespace {

// MultiByteToWideChar does not accept the UTF-16 code pages.
std::optional<std::string> convert_utf16_to_utf8(std::string_view bytes, bool is_big_endian) {
    std::wstring wide;
    for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
        const auto high = static_cast<std::uint8_t>(bytes[offset + (is_big_endian ? 0 : 1)]);
        const auto low = static_cast<std::uint8_t>(bytes[offset + (is_big_endian ? 1 : 0)]);
        wide += static_cast<wchar_t>(high << 8 | low);
    }
    std::string text = to_utf8(wide); // replaces unpaired surrogates
    if (bytes.size() % 2 != 0 || to_utf16(text) != wide) {
        return std::nullopt;
    }
    return text;
}

} // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, const Charset& charset) {
    if (charset.code_page == utf16_le_code_page || charset.code_page == utf16_be_code_page) {
        return convert_utf16_to_utf8(bytes, charset.code_page == utf16_be_code_page);
    }
    std::wstring wide(bytes.size(), L'\0');
    const int size = static_cast<int>(bytes.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(
        charset.code_page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size)));
    if (wide.empty() && !bytes.empty()) {
        return std::nullopt;
    }
    return to_utf8(wide);
}

#else

std::optional<std::string> convert_to_utf8(std::string_view bytes, const Charset& charset) {
    constexpr std::size_t max_expansion = 3; // output bytes per input byte
    std::string text(bytes.size() * max_expansion, '\0');
    iconv_t converter = iconv_open("UTF-8", charset.iconv_name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    char* input = const_cast<char*>(bytes.data()); // iconv only reads it
    char* output = text.data();
    std::size_t input_size = bytes.size();
    std::size_t output_capacity = text.size();
    // Zero means that every character was converted exactly. The second call flushes a letter that
    // the converter holds back in case a combining mark follows.
    const bool is_converted =
        iconv(converter, &input, &input_size, &output, &output_capacity) == 0 &&
        iconv(converter, nullptr, nullptr, &output, &output_capacity) == 0;
    iconv_close(converter);
    if (!is_converted) {
        return std::nullopt;
    }
    text.resize(text.size() - output_capacity);
    return text;
}

#endif

} // namespace gomoku::platform
