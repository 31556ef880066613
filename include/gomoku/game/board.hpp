// The board: a square grid of points, each empty or holding a stone. It enforces no rules.
#pragma once

#include <cassert>

namespace gomoku {

enum class Stone { none, black, white };

inline Stone opponent(Stone stone) {
    return stone == Stone::black ? Stone::white : Stone::black;
}

// Indices start at 0, at the top left. Displayed coordinates start at 1: see notation.hpp.
struct Point {
    int row = 0;
    int column = 0;

    bool operator==(Point other) const { return row == other.row && column == other.column; }
    bool operator!=(Point other) const { return !(*this == other); }
};

struct Direction {
    int down;
    int right;
};

// The four lines through a point:  -  |  \  /
constexpr Direction directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

// Returns the point `step_count` steps from `origin`. A negative count reverses the direction.
inline Point step(Point origin, Direction direction, int step_count) {
    return {origin.row + step_count * direction.down, origin.column + step_count * direction.right};
}

class Board {
public:
    static constexpr int min_size = 5;
    static constexpr int default_size = 15;
    static constexpr int max_size = 22;

    // Throws std::invalid_argument unless min_size <= size <= max_size.
    explicit Board(int size = default_size);

    int size() const { return size_; }
    int stones() const { return stone_count_; }
    Point centre() const { return {size_ / 2, size_ / 2}; }
    bool contains(Point point) const {
        return point.row >= 0 && point.row < size_ && point.column >= 0 && point.column < size_;
    }
    // Both accept any point, and return false if it is outside the board.
    bool holds(Point point, Stone stone) const { return contains(point) && at(point) == stone; }
    bool is_free(Point point) const { return holds(point, Stone::none); }

    Stone at(Point point) const {
        assert(contains(point)); // a debug build stops here if `point` is out of bounds
        return static_cast<Stone>(cells_[point.row][point.column]);
    }
    void set(Point point, Stone stone) {
        stone_count_ -= at(point) == Stone::none ? 0 : 1; // the previous stone, if any
        stone_count_ += stone == Stone::none ? 0 : 1;
        cells_[point.row][point.column] = static_cast<int>(stone);
    }

private:
    int size_;
    int stone_count_ = 0;
    int cells_[max_size][max_size] = {}; // 0 is empty, 1 is black and 2 is white, as in Stone
};

} // namespace gomoku
