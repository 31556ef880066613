#include "gomoku/records/go_detection.hpp"

#include <vector>

namespace gomoku {
namespace {

constexpr int go_board_size = 19; // also SGF's default for Go
constexpr Direction orthogonal_directions[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

// Whether the chain of stones at `start` has no liberty, or adjacent empty point.
bool is_surrounded(const Board& board, Point start) {
    const Stone stone = board.at(start);
    Board unvisited = board;
    std::vector<Point> stack = {start};
    while (!stack.empty()) {
        const Point point = stack.back();
        stack.pop_back();
        for (const Direction direction : orthogonal_directions) {
            const Point neighbor = step(point, direction, 1);
            if (board.is_free(neighbor)) {
                return false;
            }
            if (unvisited.holds(neighbor, stone)) {
                unvisited.set(neighbor, Stone::none);
                stack.push_back(neighbor);
            }
        }
    }
    return true;
}

bool has_capture(const ParsedRecord& parsed) {
    Board board(parsed.size.value_or(go_board_size));
    for (const std::vector<ParsedStone>* stones : {&parsed.setup, &parsed.moves}) {
        for (const ParsedStone& parsed_stone : *stones) {
            if (!board.is_free(parsed_stone.point)) {
                return false;
            }
            board.set(parsed_stone.point, parsed_stone.stone);
            for (const Direction direction : orthogonal_directions) {
                const Point neighbor = step(parsed_stone.point, direction, 1);
                if (board.holds(neighbor, opponent(parsed_stone.stone)) &&
                    is_surrounded(board, neighbor)) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace

// Stones can be surrounded in Gomoku too, so a capture is not sufficient. The game must also have
// Go's board size and no final five, or moves that are illegal in Gomoku.
bool is_go_game(const ParsedRecord& parsed, const Game& gomoku_game) {
    if (!parsed.may_be_go || parsed.size == Board::default_size) {
        return false;
    }
    const bool is_playable = gomoku_game.moves().size() == parsed.moves.size();
    if (is_playable && (parsed.rule || parsed.size != go_board_size || gomoku_game.is_over())) {
        return false;
    }
    return has_capture(parsed);
}

} // namespace gomoku
