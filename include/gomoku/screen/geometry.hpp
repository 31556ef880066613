// Positions and areas in the window, in character cells from 0 at the top left.
#pragma once

namespace gomoku::screen {

struct Position {
    int x = 0;
    int y = 0;

    bool operator==(Position other) const { return x == other.x && y == other.y; }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int get_right() const { return x + width; }   // the first column outside
    int get_bottom() const { return y + height; } // the first row outside
    bool contains(Position position) const {
        return position.x >= x && position.x < get_right() && position.y >= y &&
               position.y < get_bottom();
    }
};

// A collection's size as an int, the type of all coordinates.
template <typename Collection> int get_signed_size(const Collection& collection) {
    return static_cast<int>(collection.size());
}

} // namespace gomoku::screen
