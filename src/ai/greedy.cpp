#include "gomoku/ai/greedy.hpp"

#include "gomoku/game/renju.hpp"
#include "gomoku/game/shapes.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace gomoku {
namespace {

int get_shape_score(Shape shape) {
    switch (shape) {
    case Shape::five: return five_score;
    case Shape::open_four:
    case Shape::double_four: return 20000;
    case Shape::four: return 300; // one move blocks it, so it scores less than an open three
    case Shape::open_three: return 400;
    case Shape::three: return 100;
    case Shape::open_two: return 120;
    case Shape::two: return 20;
    case Shape::open_one: return 5;
    case Shape::one: return 2;
    default: return 0;
    }
}

// The opponent can block only one threat per move, so two threats score far more than their sum.
constexpr int two_fours_bonus = 20000;
constexpr int four_and_three_bonus = 17000;
constexpr int two_threes_bonus = 5000;
constexpr int neighbor_bonus = 10; // of two equal shapes, prefer the one without a gap

// The score of the shapes that `stone` would make on `point`.
int score_point(const Game& game, Point point, Stone stone) {
    const Board& board = game.board();
    int score = 0;
    int four_count = 0;
    int open_three_count = 0;
    for (const Direction direction : directions) {
        const Shape shape = shape_at(board, point, direction, stone, game.rule());
        const bool has_neighbor = board.holds(step(point, direction, 1), stone) ||
                                  board.holds(step(point, direction, -1), stone);
        score +=
            get_shape_score(shape) + (has_neighbor && shape >= Shape::two ? neighbor_bonus : 0);
        four_count += shape == Shape::four ? 1 : 0;
        open_three_count += shape == Shape::open_three ? 1 : 0;
    }
    if (four_count >= 2) {
        return score + two_fours_bonus;
    }
    if (four_count == 1 && open_three_count >= 1) {
        return score + four_and_three_bonus;
    }
    return open_three_count >= 2 ? score + two_threes_bonus : score;
}

bool has_higher_total(const ScoredPoint& left, const ScoredPoint& right) {
    return left.total > right.total;
}

} // namespace

std::vector<ScoredPoint> score_points(const Game& game, double defense_weight) {
    const Stone opponent_stone = opponent(game.to_move());
    std::vector<ScoredPoint> points;
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            const Point point = {row, column};
            if (game.is_legal(point)) {
                const int attack = score_point(game, point, game.to_move());
                // In Renju, a point that is forbidden to the opponent needs no defense.
                const Foul foul = detect_foul(game.board(), point, opponent_stone, game.rule());
                const int defense =
                    foul == Foul::none ? score_point(game, point, opponent_stone) : 0;
                const int total = attack + static_cast<int>(defense_weight * defense);
                points.push_back({point, attack, defense, total});
            }
        }
    }
    std::stable_sort(points.begin(), points.end(), has_higher_total); // ties keep their order
    return points;
}

std::optional<Point> GreedyPlayer::choose_move(const Game& game) {
    if (game.board().stones() == 0) {
        return game.board().centre();
    }
    const std::vector<ScoredPoint> points = score_points(game, style_.defense_weight);
    // In every style, make five if possible, or else block the opponent's five.
    for (const ScoredPoint& scored : points) {
        if (scored.attack >= five_score) {
            return scored.point;
        }
    }
    for (const ScoredPoint& scored : points) {
        if (scored.defense >= five_score) {
            return scored.point;
        }
    }
    // Points that tie with the last of the top_n are candidates too.
    std::size_t candidate_count = std::min(points.size(), static_cast<std::size_t>(style_.top_n));
    while (candidate_count < points.size() &&
           points[candidate_count].total == points[candidate_count - 1].total) {
        ++candidate_count;
    }
    // The remainder is an index from 0 to candidate_count - 1.
    return points[random_engine_() % candidate_count].point;
}

} // namespace gomoku
