// Converts the text of an SGF game to UTF-8. Values are converted after they are unescaped, since
// some programs escape the second byte of a double-byte character.
#pragma once

#include "gomoku/records/record.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

// Returns std::nullopt if `charset_label` has no converter or `bytes` is invalid in that charset.
std::optional<std::string> decode_text(const std::string& bytes, std::string_view charset_label);

// Converts all of the text from record.charset, or none of it: a file has only one charset.
void decode_record_text(Record& record);

} // namespace gomoku
