// The eight symmetries (rotations and reflections) of a square board.
#pragma once

#include "gomoku/game/board.hpp"

namespace gomoku::engine {

constexpr int symmetry_count = 8;

// Symmetry 0 is the identity.
inline Point transform_point(Point point, int symmetry, int size) {
    const int row = (symmetry & 1) != 0 ? size - 1 - point.row : point.row;
    const int column = (symmetry & 2) != 0 ? size - 1 - point.column : point.column;
    return (symmetry & 4) != 0 ? Point{column, row} : Point{row, column};
}

} // namespace gomoku::engine
