// The charsets that a record can declare, by a label or a byte-order mark. None is ever guessed.
#pragma once

#include "gomoku/platform/charset.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

constexpr std::string_view utf8_label = "UTF-8";

// Labels are compared without their case and punctuation.
bool is_utf8_label(std::string_view label);
// Returns std::nullopt for UTF-8, which needs no conversion, and for an unknown label.
std::optional<platform::Charset> find_charset(std::string_view label);

// Whether `bytes`, which starts at a character boundary, ends between the two bytes of a character.
bool ends_with_lead_byte(std::string_view bytes, const platform::Charset& charset);

// Returns the text after a UTF-8 or UTF-16 byte-order mark as UTF-8, or std::nullopt without a
// mark. Throws RecordError if the UTF-16 is invalid.
std::optional<std::string> decode_by_byte_order_mark(std::string_view bytes);

} // namespace gomoku
