#include "gomoku/engine/geometry.hpp"

#include <cstdint>
#include <map>
#include <mutex>
#include <utility>

namespace gomoku::engine {
namespace {

void add_lines(Geometry& geometry, const Board& board, int direction, int& line_count) {
    const Direction delta = directions[direction];
    const int stride = delta.down * board.size() + delta.right;
    geometry.strides[direction] = stride;
    for (Cell cell = 0; cell < board.size() * board.size(); ++cell) {
        Geometry::CellGeometry& cell_geometry = geometry.cells[cell];
        cell_geometry.point = {cell / board.size(), cell % board.size()};
        if (board.contains(step(cell_geometry.point, delta, -1))) {
            const Geometry::CellGeometry& previous = geometry.cells[cell - stride];
            cell_geometry.line_index[direction] = previous.line_index[direction];
            cell_geometry.shift[direction] =
                static_cast<std::uint8_t>(previous.shift[direction] + 2);
        } else {
            cell_geometry.line_index[direction] = static_cast<std::uint8_t>(line_count);
            geometry.empty_lines[line_count++] = ~LineBits{0};
        }
        geometry.empty_lines[cell_geometry.line_index[direction]] ^=
            LineBits{3} << (2 * line_radius + cell_geometry.shift[direction]);
        for (int offset = -geometry.pattern_radius; offset <= geometry.pattern_radius; ++offset) {
            if (board.contains(step(cell_geometry.point, delta, offset))) {
                geometry.neighborhoods[cell].insert(cell + offset * stride);
            }
        }
    }
}

} // namespace

const Geometry& Geometry::get_instance(int size, Rule rule) {
    static std::mutex mutex;
    static std::map<std::pair<int, Rule>, Geometry> instances;
    const std::lock_guard<std::mutex> lock(mutex);
    Geometry& geometry = instances[{size, rule}];
    if (geometry.cells.empty()) {
        // The point at distance five only distinguishes a five from an overline.
        geometry.pattern_radius = rule == Rule::freestyle ? line_radius - 1 : line_radius;
        geometry.cells.resize(size * size);
        geometry.neighborhoods.resize(size * size);
        int line_count = 0;
        for (int direction = 0; direction < direction_count; ++direction) {
            add_lines(geometry, Board(size), direction, line_count);
        }
    }
    return geometry;
}

} // namespace gomoku::engine
