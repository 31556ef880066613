#include "gomoku/game/move_string.hpp"

#include "gomoku/game/notation.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

std::string format_move_string(const std::vector<Point>& moves) {
    std::string text;
    for (const Point move : moves) {
        text += point_name(move);
    }
    return text;
}

std::optional<std::vector<Point>> parse_move_string(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,;";
    std::vector<Point> moves;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end =
            std::min(text.find_first_not_of("0123456789", start + 1), text.size());
        std::string name(text.substr(start, end - start));
        name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
        const std::optional<Point> move = parse_point(name);
        if (!move) {
            return std::nullopt;
        }
        moves.push_back(*move);
        start = text.find_first_not_of(separators, end);
    }
    return moves;
}

MoveError validate_move(const Game& game, Point point) {
    if (!game.board().contains(point)) {
        return MoveError::out_of_bounds;
    }
    if (game.is_over()) {
        return MoveError::game_over;
    }
    return game.board().is_free(point) ? MoveError::none : MoveError::occupied;
}

} // namespace gomoku
