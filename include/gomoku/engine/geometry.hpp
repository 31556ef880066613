// Maps cells to lines. It is immutable, so all positions of one size and rule share an instance.
#pragma once

#include "gomoku/engine/patterns.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace gomoku::engine {

struct Geometry {
    struct CellGeometry {
        Point point;
        std::uint8_t line_index[direction_count]; // index into Lines
        std::uint8_t shift[direction_count];      // centers this point in a line segment
    };
    // Each line is padded with line_radius off-board points, so one shift extracts any segment.
    using Lines = std::array<LineBits, 6 * Board::max_size>;

    // Initialized on first use.
    static const Geometry& get_instance(int size, Rule rule);

    int strides[direction_count] = {}; // offset between adjacent cells of a line
    int pattern_radius = 0;            // distance up to which a stone changes patterns
    Lines empty_lines{};
    std::vector<CellGeometry> cells;
    std::vector<CellSet> neighborhoods; // by cell: those within pattern_radius, inclusive
};

} // namespace gomoku::engine
