#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <cwchar>
#include <locale>
#include <string>
#include <string_view>

namespace gomoku::platform {
namespace {

constexpr char32_t replacement_character = U'\uFFFD';

using Converter = std::codecvt<char32_t, char, std::mbstate_t>;

const Converter& get_converter() {
    return std::use_facet<Converter>(std::locale::classic());
}

bool is_surrogate(char32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

// The C0 and C1 controls, and the bidirectional embeddings, overrides and isolates.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

} // namespace

std::u32string decode_utf8(std::string_view bytes) {
    std::u32string text(bytes.size(), U'\0');
    const char* input = bytes.data();
    const char* const end = input + bytes.size();
    char32_t* output = text.data();
    while (input != end) {
        std::mbstate_t state{};
        get_converter().in(state, input, end, input, output, text.data() + text.size(), output);
        if (input != end) {
            *output++ = replacement_character;
            ++input;
        }
    }
    text.resize(static_cast<std::size_t>(output - text.data()));
    std::replace_if(text.begin(), text.end(), is_surrogate, replacement_character);
    return text;
}

std::string encode_utf8(std::u32string_view text) {
    constexpr std::size_t max_sequence_length = 4;
    std::string bytes(text.size() * max_sequence_length, '\0');
    const char32_t* input = text.data();
    char* output = bytes.data();
    std::mbstate_t state{};
    get_converter().out(state, input, input + text.size(), input, output, output + bytes.size(),
                        output);
    bytes.resize(static_cast<std::size_t>(output - bytes.data()));
    return bytes;
}

std::string sanitize_text(std::string_view bytes) {
    std::u32string text = decode_utf8(bytes);
    for (char32_t& character : text) {
        if (character == U'\n' || character == U'\r' || character == U'\t') {
            character = U' ';
        } else if (is_control(character)) {
            character = replacement_character;
        }
    }
    return encode_utf8(text);
}

} // namespace gomoku::platform
