#include "gomoku/gomocup/codec.hpp"

#include "gomoku/platform/text.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace gomoku::gomocup {

Tokens tokenize_line(std::string_view line) {
    std::string text(line);
    for (char& character : text) {
        const int uppercase = std::toupper(static_cast<unsigned char>(character));
        character = character == ',' ? ' ' : static_cast<char>(uppercase);
    }
    std::istringstream input(text);
    Tokens tokens;
    for (std::string token; input >> token;) {
        tokens.push_back(token);
    }
    return tokens;
}

std::optional<IntegerList> parse_numbers(const Tokens& tokens) {
    IntegerList numbers;
    for (const std::string& token : tokens) {
        const std::optional<std::int64_t> number = parse_integer(token);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Point parse_coordinates(std::int64_t x, std::int64_t y) {
    const auto clamp_coordinate = [](std::int64_t number) {
        return static_cast<int>(std::clamp<std::int64_t>(number, std::numeric_limits<int>::min(),
                                                         std::numeric_limits<int>::max()));
    };
    return {clamp_coordinate(y), clamp_coordinate(x)};
}

std::optional<Point> parse_coordinates(const Tokens& tokens) {
    const std::optional<IntegerList> numbers = parse_numbers(tokens);
    if (!numbers || numbers->size() != 2) {
        return std::nullopt;
    }
    return parse_coordinates(numbers->front(), numbers->back());
}

std::string format_coordinates(Point point) {
    return std::to_string(point.column) + "," + std::to_string(point.row);
}

std::string quote_tokens(const Tokens& tokens) {
    constexpr std::size_t max_length = 40; // bytes
    std::string text;
    for (const std::string& token : tokens) {
        text += (text.empty() ? "" : ",") + token;
    }
    return '"' + platform::sanitize_text(text.substr(0, max_length)) +
           (text.size() > max_length ? "...\"" : "\"");
}

} // namespace gomoku::gomocup
