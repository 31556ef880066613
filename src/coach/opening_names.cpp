#include "gomoku/coach/opening_names.hpp"

#include "gomoku/engine/symmetry.hpp"
#include "gomoku/game/notation.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace gomoku::coach {
namespace {

// After h8 and then h9 (direct) or i9 (indirect).
constexpr const char* third_moves[opening_count] = {
    "h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6",
    "j10", "j9",  "j8",  "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6",
};

std::vector<Point> list_opening_moves(int opening_index, int symmetry, Point center) {
    const Point default_center = Board().centre();
    std::vector<Point> moves;
    for (const char* name :
         {"h8", opening_index < openings_per_category ? "h9" : "i9", third_moves[opening_index]}) {
        const Point point =
            engine::transform_point(parse_point(name).value(), symmetry, Board::default_size);
        moves.push_back({point.row - default_center.row + center.row,
                         point.column - default_center.column + center.column});
    }
    return moves;
}

} // namespace

std::optional<int> identify_opening(const Game& game) {
    const std::vector<Point>& played_moves = game.moves();
    const auto move_count = static_cast<int>(played_moves.size());
    const bool has_setup_stones = game.board().stones() != move_count;
    if (move_count < opening_move_count || has_setup_stones ||
        game.board().at(played_moves[0]) != Stone::black) {
        return std::nullopt;
    }
    for (int opening_index = 0; opening_index < opening_count; ++opening_index) {
        for (int symmetry = 0; symmetry < engine::symmetry_count; ++symmetry) {
            const std::vector<Point> moves =
                list_opening_moves(opening_index, symmetry, game.board().centre());
            if (std::equal(moves.begin(), moves.end(), played_moves.begin())) {
                return opening_index;
            }
        }
    }
    return std::nullopt;
}

Game make_opening_game(int opening_index, int symmetry, Rule rule) {
    Game game(Board(), rule);
    for (const Point move : list_opening_moves(opening_index, symmetry, game.board().centre())) {
        game.play(move);
    }
    return game;
}

} // namespace gomoku::coach
