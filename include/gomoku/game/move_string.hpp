// Move strings: "h8i9j10" lists the moves of a game in order, Black first.
#pragma once

#include "gomoku/game/game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

std::string format_move_string(const std::vector<Point>& moves);

// Accepts uppercase letters, and whitespace, commas or semicolons between moves.
// Returns std::nullopt if `text` is not a move string.
std::optional<std::vector<Point>> parse_move_string(std::string_view text);

enum class MoveError { none, out_of_bounds, occupied, game_over };

// Checks the preconditions of Game::play() for a move from a string, a file or another program.
MoveError validate_move(const Game& game, Point point);

} // namespace gomoku
