// The shapes in a move's explanation, and the blunder check.
#include "gomoku/coach/blunder_check.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <random>
#include <vector>

using namespace gomoku;
using namespace gomoku::coach;
using namespace gomoku::test;

namespace {

bool has_point(const std::vector<Point>& points, Point point) {
    return std::count(points.begin(), points.end(), point) > 0;
}

// A reference implementation on find_winning_line() and detect_foul(), independent of shape_at().
struct ReferenceShape {
    Board board;
    Rule rule;
    Stone owner;
    std::vector<Point> stones;

    std::vector<Point> list_empty_points() const {
        const auto get_sign = [](int number) { return (number > 0) - (number < 0); };
        const Direction direction = {get_sign(stones.back().row - stones[0].row),
                                     get_sign(stones.back().column - stones[0].column)};
        std::vector<Point> points;
        for (int steps = -Board::max_size; steps <= Board::max_size; ++steps) {
            if (board.is_free(step(stones[0], direction, steps))) {
                points.push_back(step(stones[0], direction, steps));
            }
        }
        return points;
    }

    // Copies only the shape's line, so that a five in another direction does not count.
    std::vector<Point> find_five_on_line(Point point) const {
        Board line(board.size());
        const int row_delta = stones.back().row - stones[0].row;
        const int column_delta = stones.back().column - stones[0].column;
        for (int row = 0; row < board.size(); ++row) {
            for (int column = 0; column < board.size(); ++column) {
                if ((row - stones[0].row) * column_delta ==
                    (column - stones[0].column) * row_delta) {
                    line.set({row, column}, board.at({row, column}));
                }
            }
        }
        return find_winning_line(line, point, owner, rule);
    }

    // Counts the points that make a five with at least `min_stone_count` of `stones`.
    int count_five_points(std::size_t min_stone_count) const {
        int count = 0;
        for (const Point point : list_empty_points()) {
            const std::vector<Point> row = find_five_on_line(point);
            const auto used_count = std::count_if(
                stones.begin(), stones.end(), [&](Point stone) { return has_point(row, stone); });
            count += static_cast<std::size_t>(used_count) >= min_stone_count ? 1 : 0;
        }
        return count;
    }

    bool can_become_open_four() const {
        for (const Point point : list_empty_points()) {
            ReferenceShape next = *this;
            next.board.set(point, owner);
            if (detect_foul(board, point, owner, rule) == Foul::none &&
                next.count_five_points(3) == 2) {
                return true;
            }
        }
        return false;
    }

    bool is_shape(Shape shape) const {
        switch (shape) {
        case Shape::five: return find_five_on_line(stones[0]).size() == stones.size();
        case Shape::open_four: return stones.size() == 4 && count_five_points(4) == 2;
        case Shape::double_four: return count_five_points(4) >= 2;
        case Shape::four: return count_five_points(stones.size()) >= 1 && stones.size() >= 4;
        case Shape::open_three: return stones.size() == 3 && can_become_open_four();
        default: return false;
        }
    }
};

void require_on_board(const std::vector<ShapeInstance>& shapes, const Board& board, Stone owner,
                      Rule rule) {
    for (const ShapeInstance& instance : shapes) {
        for (const Point stone : instance.stones) {
            REQUIRE(board.holds(stone, owner));
        }
        REQUIRE(ReferenceShape{board, rule, owner, instance.stones}.is_shape(instance.shape));
    }
}

void require_valid_explanation(const MoveExplanation& explanation, const Game& game) {
    const Stone opponent_color = opponent(game.to_move());
    Board board_after_move = game.board();
    board_after_move.set(explanation.move, game.to_move());
    Board board_after_opponent = game.board();
    board_after_opponent.set(explanation.move, opponent_color);
    require_on_board(explanation.created_shapes, board_after_move, game.to_move(), game.rule());
    require_on_board(explanation.blocked_shapes, game.board(), opponent_color, game.rule());
    require_on_board(explanation.prevented_shapes, board_after_opponent, opponent_color,
                     game.rule());
    for (const ShapeInstance& instance : explanation.created_shapes) {
        REQUIRE(has_point(instance.stones, explanation.move));
    }
    for (const ShapeInstance& instance : explanation.blocked_shapes) {
        REQUIRE_FALSE(
            ReferenceShape{board_after_move, game.rule(), opponent_color, instance.stones}.is_shape(
                instance.shape));
    }
    if (const auto& reply = explanation.forbidden_reply) {
        REQUIRE_FALSE(
            find_winning_line(board_after_move, reply->point, Stone::white, game.rule()).empty());
        REQUIRE(detect_foul(board_after_move, reply->point, Stone::black, game.rule()) ==
                reply->foul);
    }
}

} // namespace

TEST_CASE("Every shape that an explanation names is on the board") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::map<Shape, int> created_counts;
    std::map<Shape, int> blocked_counts;
    int prevented_count = 0;
    for (unsigned seed = 0; seed < 36; ++seed) {
        std::mt19937 random_engine(seed);
        Game game(Board(Board::min_size + static_cast<int>(seed) / 2), rule);
        while (!game.is_over() && game.moves().size() < 90) {
            for (int sample_index = 0; sample_index < 6; ++sample_index) {
                const MoveExplanation explanation =
                    explain_shapes(game, pick_random_move(game, random_engine));
                INFO(format_move_string(game.moves())
                     << " " << format_move_string({explanation.move}));
                require_valid_explanation(explanation, game);
                ++created_counts[explanation.created_shapes.empty()
                                     ? Shape::dead
                                     : explanation.created_shapes[0].shape];
                ++blocked_counts[explanation.blocked_shapes.empty()
                                     ? Shape::dead
                                     : explanation.blocked_shapes[0].shape];
                prevented_count += explanation.prevented_shapes.empty() ? 0 : 1;
            }
            game.play(pick_random_move(game, random_engine));
        }
    }
    for (const Shape shape : {Shape::open_three, Shape::four, Shape::open_four}) {
        CHECK(created_counts[shape] > 0);
        CHECK(blocked_counts[shape] > 0);
    }
    CHECK(prevented_count > 0);
}

TEST_CASE("A move that ignores an open three gets a warning, unless no move is better") {
    const Game game = make_game("a1h8o1i8a15j8");
    const std::optional<Blunder> blunder = detect_blunder(game, {14, 14});
    REQUIRE(blunder);
    CHECK(blunder->refutation.created_shapes.at(0).shape == Shape::open_four);
    CHECK(blunder->refutation.moves_to_five == 2);

    CHECK_FALSE(detect_blunder(make_game("a1h8o1i8a15j8o15k8"), {0, 4}));
    CHECK_FALSE(detect_blunder(make_game("a1a2b1b2c1c2d1d2"), {0, 4})); // it makes five
}
