#include "gomoku/game/notation.hpp"

#include <istream>
#include <optional>
#include <sstream>
#include <string>

namespace gomoku {

std::string point_name(Point point) {
    return static_cast<char>('a' + point.column) + std::to_string(point.row + 1);
}

std::optional<Point> parse_point(std::string text) {
    const std::string separators = ",;()[]{}";
    for (char& character : text) {
        if (separators.find(character) != std::string::npos) {
            character = ' ';
        }
    }
    std::istringstream input(text); // reads from the text as std::cin reads from the keyboard
    short row = 0; // a number too large for a short fails to parse, which prevents overflow
    short column = 0;
    input >> std::ws; // skips spaces
    const int first_character = input.peek();
    if (first_character >= 'a' && first_character <= 'z') {
        column = static_cast<short>(input.get() - 'a' + 1);
        input >> row;
    } else {
        input >> row >> column;
    }
    std::string extra_text;                                              // rejects "8 8 8"
    const bool has_sign = text.find_first_of("+-") != std::string::npos; // "8-8" is not 8 and -8
    if (input.fail() || input >> extra_text || has_sign) {
        return std::nullopt;
    }
    return Point{row - 1, column - 1};
}

} // namespace gomoku
