// Your own bot. Change anything here, as long as my_move() returns a legal point.
//
//     cmake --workflow --preset release        rebuild it
//     build/gomoku --level mine --plain        play against it
//     build/gomoku match mine easy             measure it; then try normal, lookahead and hard
//
// It starts out weak on purpose. docs/your-bot.md has ideas.
#include "gomoku/ai/my_bot.hpp"

#include "gomoku/game/shapes.hpp"

#include <cstdlib>
#include <vector>

namespace gomoku {
namespace {

// shapes.hpp draws each shape.
int get_shape_score(Shape shape) {
    switch (shape) {
    case Shape::five: return 1000000;
    case Shape::open_four:
    case Shape::double_four: return 10000;
    case Shape::four:
    case Shape::open_three: return 500;
    case Shape::three:
    case Shape::open_two: return 100;
    case Shape::two: return 20;
    default: return 0;
    }
}

// The total score of the shapes that `stone` would make on `point`, in all four directions.
int score_shapes(const Game& game, Point point, Stone stone) {
    int sum = 0;
    for (const Direction direction : directions) {
        sum += get_shape_score(shape_at(game.board(), point, direction, stone, game.rule()));
    }
    return sum;
}

// The score of a move: higher is better. It considers only the bot's own stones.
int score_move(const Game& game, Point point) {
    const Stone me = game.to_move();
    const Point center = game.board().centre();
    const int distance = std::abs(point.row - center.row) + std::abs(point.column - center.column);
    return score_shapes(game, point, me) - distance;
}

std::vector<Point> list_legal_points(const Game& game) {
    std::vector<Point> points;
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.is_legal({row, column})) {
                points.push_back({row, column});
            }
        }
    }
    return points;
}

// Returns the element of `points` with the highest score.
Point find_best_point(const Game& game, const std::vector<Point>& points) {
    Point best = points[0];
    int best_score = score_move(game, best);
    for (const Point point : points) {
        const int score = score_move(game, point);
        if (score > best_score) {
            best = point;
            best_score = score;
        }
    }
    return best;
}

} // namespace

Point my_move(const Game& game) {
    return find_best_point(game, list_legal_points(game));
}

} // namespace gomoku
