// Numbers in options and in the arguments of commands.
#pragma once

#include <cstdint>
#include <string>

namespace gomoku {

// Both throw a UsageError that names `option`, the range and `text`.
std::int64_t parse_integer_option(const std::string& option, const std::string& text,
                                  std::int64_t min_value, std::int64_t max_value);
double parse_real_option(const std::string& option, const std::string& text, double min_value,
                         double max_value);

} // namespace gomoku
