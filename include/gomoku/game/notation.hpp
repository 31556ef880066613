// Coordinate notation: "3 12" is row 3, column 12, and so is "l3".
#pragma once

#include "gomoku/game/board.hpp"

#include <optional>
#include <string>

namespace gomoku {

std::string point_name(Point point);

// Parses lowercase `text`. The result may be outside the board. A std::optional may be empty: "if
// (point)" tests whether it has a value, and "*point" is that value.
std::optional<Point> parse_point(std::string text);

} // namespace gomoku
