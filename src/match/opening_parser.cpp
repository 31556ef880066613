#include "gomoku/match/opening_parser.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/gomocup/codec.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku::match {
namespace {

std::optional<Opening> parse_offsets(const std::string& line, Point center) {
    const std::optional<gomocup::IntegerList> numbers =
        gomocup::parse_numbers(gomocup::tokenize_line(line));
    if (!numbers || numbers->size() % 2 != 0) {
        return std::nullopt;
    }
    const auto get_offset = [&](std::size_t index) {
        return std::clamp<std::int64_t>((*numbers)[index], -Board::max_size, Board::max_size);
    };
    Opening opening;
    for (std::size_t index = 0; index < numbers->size(); index += 2) {
        opening.push_back(gomocup::parse_coordinates(center.column + get_offset(index),
                                                     center.row + get_offset(index + 1)));
    }
    return opening;
}

// A line without moves gives an empty opening.
std::optional<Opening> parse_opening(std::string_view text, Point center) {
    std::string line(text.substr(0, text.find('#')));
    std::replace_if(
        line.begin(), line.end(), [](char byte) { return byte == ';' || byte == '"'; }, ' ');
    const std::optional<Opening> offsets = parse_offsets(line, center);
    return offsets ? offsets : parse_move_string(line);
}

void validate_opening(const Opening& opening, Game game, std::size_t line_number) {
    for (const Point move : opening) {
        const std::size_t move_number = game.moves().size() + 1;
        if (!game.board().is_free(move)) {
            const bool is_occupied = game.board().contains(move);
            throw OpeningError(is_occupied ? OpeningErrorCode::occupied
                                           : OpeningErrorCode::out_of_bounds,
                               line_number, move_number);
        }
        game.play(move);
        if (game.is_over()) {
            throw OpeningError(OpeningErrorCode::game_over, line_number, move_number);
        }
    }
}

} // namespace

std::vector<Opening> parse_openings(std::string_view text, const Game& empty_game) {
    text = strip_byte_order_mark(text);
    std::vector<Opening> openings;
    for (std::size_t line_number = 1; !text.empty(); ++line_number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        std::optional<Opening> opening =
            parse_opening(text.substr(0, end), empty_game.board().centre());
        if (!opening) {
            throw OpeningError(OpeningErrorCode::invalid_syntax, line_number, 0);
        }
        if (!opening->empty()) {
            validate_opening(*opening, empty_game, line_number);
            openings.push_back(std::move(*opening));
        }
        text.remove_prefix(end);
        text.remove_prefix(starts_with(text, "\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return openings;
}

} // namespace gomoku::match
