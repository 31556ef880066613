#include "gomoku/ui/number_parser.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/user_error.hpp"

#include <cstdint>
#include <sstream>
#include <string>

namespace gomoku {
namespace {

template <typename Number> std::string format_number(Number number) {
    std::ostringstream text;
    text << number;
    return text.str();
}

template <typename Number>
Number parse_number(const Message& error, const std::string& option, const std::string& text,
                    Number min_value, Number max_value) {
    std::istringstream input(normalize_input(text));
    Number number{};
    std::string remainder;
    if (!(input >> number) || input >> remainder || number < min_value || number > max_value) {
        throw UsageError(error, {option, format_number(min_value), format_number(max_value), text});
    }
    return number;
}

} // namespace

std::int64_t parse_integer_option(const std::string& option, const std::string& text,
                                  std::int64_t min_value, std::int64_t max_value) {
    return parse_number(text::needs_integer, option, text, min_value, max_value);
}

double parse_real_option(const std::string& option, const std::string& text, double min_value,
                         double max_value) {
    return parse_number(text::needs_number, option, text, min_value, max_value);
}

} // namespace gomoku
