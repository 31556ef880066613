// Parses a file with one opening per line: "h8i9j10", or offsets from the center, "0,0, 1,1, 2,2".
#pragma once

#include "gomoku/game/game.hpp"

#include <cstddef>
#include <exception>
#include <string_view>
#include <vector>

namespace gomoku::match {

using Opening = std::vector<Point>;

enum class OpeningErrorCode { invalid_syntax, out_of_bounds, occupied, game_over };

struct OpeningError : std::exception {
    OpeningError(OpeningErrorCode error_code, std::size_t error_line_number,
                 std::size_t error_move_number)
        : code(error_code), line_number(error_line_number), move_number(error_move_number) {}

    const char* what() const noexcept override { return "invalid opening"; }

    OpeningErrorCode code;
    std::size_t line_number; // 1-based
    std::size_t move_number; // 1-based; 0 for a syntax error
};

// Each opening is playable on `empty_game` and leaves it unfinished. Throws OpeningError.
std::vector<Opening> parse_openings(std::string_view text, const Game& empty_game);

} // namespace gomoku::match
