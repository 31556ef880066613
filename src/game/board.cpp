#include "gomoku/game/board.hpp"

#include <stdexcept>
#include <string>

namespace gomoku {

Board::Board(int size) : size_(size) {
    if (size < min_size || size > max_size) {
        throw std::invalid_argument("invalid board size " + std::to_string(size) + ": expected " +
                                    std::to_string(min_size) + " to " + std::to_string(max_size));
    }
}

} // namespace gomoku
