// UTF-8 encoding, decoding and sanitizing. All text inside the program is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace gomoku::platform {

// Each invalid byte becomes U+FFFD, the replacement character.
std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);

// Makes untrusted text safe to display: invalid bytes and control characters are replaced, and line
// breaks and tabs become spaces.
std::string sanitize_text(std::string_view bytes);

} // namespace gomoku::platform
