#include "gomoku/gomocup/position_key.hpp"

#include "gomoku/engine/symmetry.hpp"

#include <algorithm>
#include <string>

namespace gomoku::gomocup {
namespace {

// Three bytes a stone, in reading order: its offset from the first stone, and its color.
std::string encode_stones(const Board& board, int symmetry) {
    std::string bytes;
    Point origin;
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            const Stone stone =
                board.at(engine::transform_point({row, column}, symmetry, board.size()));
            if (stone != Stone::none) {
                origin = bytes.empty() ? Point{row, column} : origin;
                bytes += {static_cast<char>(row - origin.row),
                          static_cast<char>(column - origin.column), static_cast<char>(stone)};
            }
        }
    }
    return bytes;
}

} // namespace

std::string compute_position_key(const Board& board) {
    std::string key = encode_stones(board, 0);
    for (int symmetry = 1; symmetry < engine::symmetry_count; ++symmetry) {
        key = std::min(key, encode_stones(board, symmetry));
    }
    return key;
}

} // namespace gomoku::gomocup
