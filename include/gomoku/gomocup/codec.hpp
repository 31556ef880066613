// Encodes and decodes the tokens, numbers and coordinates of the Gomocup protocol.
#pragma once

#include "gomoku/game/board.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::gomocup {

using Tokens = std::vector<std::string>;
using IntegerList = std::vector<std::int64_t>;

// The value of "INFO time_left" when there is no game clock.
constexpr std::int64_t unlimited_time = 2147483647;

// Splits `line` at whitespace and commas, and converts ASCII letters to uppercase.
Tokens tokenize_line(std::string_view line);

// Returns std::nullopt unless every token is an integer.
std::optional<IntegerList> parse_numbers(const Tokens& tokens);

// `x` is the column and `y` the row, both 0-based. Each is clamped to the range of int.
Point parse_coordinates(std::int64_t x, std::int64_t y);
// Returns std::nullopt unless `tokens` are two integers. The point may be out of bounds.
std::optional<Point> parse_coordinates(const Tokens& tokens);

// Returns "x,y".
std::string format_coordinates(Point point);

// Returns `tokens` in quotation marks, sanitized and truncated, for an error message.
std::string quote_tokens(const Tokens& tokens);

} // namespace gomoku::gomocup
