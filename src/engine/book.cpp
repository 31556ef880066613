#include "gomoku/engine/book.hpp"

#include "gomoku/engine/symmetry.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/util/algorithm.hpp"

#include <cstddef>
#include <vector>

namespace gomoku::engine {

std::vector<int> find_matching_symmetries(const Game& game, const std::vector<Point>& moves) {
    const Board& board = game.board();
    std::vector<int> symmetries;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        bool is_match = board.stones() == static_cast<int>(moves.size());
        Stone stone = Stone::black;
        for (const Point point : moves) {
            is_match =
                is_match && board.holds(transform_point(point, symmetry, board.size()), stone);
            stone = opponent(stone);
        }
        if (is_match && stone == game.to_move()) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

std::vector<Point> find_book_moves(const Game& game) {
    std::vector<Point> moves;
    if (game.board().size() != Board::default_size) {
        return moves;
    }
    // A move has at least two characters, so shorter entries are skipped without parsing.
    const std::size_t min_text_length = 2 * static_cast<std::size_t>(game.board().stones());
    for (const BookEntry& entry : get_book_entries()) {
        if (entry.rule != game.rule() || entry.moves.size() < min_text_length) {
            continue;
        }
        for (const int symmetry :
             find_matching_symmetries(game, parse_move_string(entry.moves).value())) {
            const std::vector<Point> replies = parse_move_string(entry.replies).value();
            for (const Point reply : replies) {
                const Point move = transform_point(reply, symmetry, Board::default_size);
                if (!is_one_of(move, moves)) {
                    moves.push_back(move);
                }
            }
        }
    }
    return moves;
}

} // namespace gomoku::engine
