#include "gomoku/coach/explanation.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::coach {
namespace {

// Sufficient for a VCF (victory by continuous fours), in which every defense is forced.
constexpr std::uint64_t vcf_node_limit = 2000;

// Row-major order is also the order along each of the four directions.
void sort_unique(std::vector<Point>& points) {
    std::sort(points.begin(), points.end(), [](Point left, Point right) {
        return left.row != right.row ? left.row < right.row : left.column < right.column;
    });
    points.erase(std::unique(points.begin(), points.end()), points.end());
}

// The line of the board through the stone at `point`.
struct StoneLine {
    const Board& board;
    Rule rule;
    Point point;
    Direction direction;

    Stone get_color() const { return board.at(point); }

    // Returns the contiguous stones on both sides of `origin`.
    std::vector<Point> list_adjacent_stones(Point origin) const {
        std::vector<Point> stones;
        for (const int sign : {-1, 1}) {
            for (int offset = sign; board.holds(step(origin, direction, offset), get_color());
                 offset += sign) {
                stones.push_back(step(origin, direction, offset));
            }
        }
        return stones;
    }

    // Returns the empty points that turn the shape into `target_shape`. Only the first gap on each
    // side can, since an open four and a five are contiguous.
    std::vector<Point> find_completing_gaps(Shape target_shape) const {
        std::vector<Point> gaps;
        for (const int sign : {-1, 1}) {
            Point gap = point;
            while (board.holds(gap, get_color())) {
                gap = step(gap, direction, sign);
            }
            if (board.is_free(gap) &&
                shape_at(board, gap, direction, get_color(), rule) == target_shape &&
                detect_foul(board, gap, get_color(), rule) == Foul::none) {
                gaps.push_back(gap);
            }
        }
        return gaps;
    }

    // Returns std::nullopt below an open three, and for a three whose open four Renju forbids.
    std::optional<ShapeInstance> find_shape() const {
        ShapeInstance instance = {shape_at(board, point, direction, get_color(), rule), {}};
        if (instance.shape >= Shape::open_four) {
            instance.stones = list_adjacent_stones(point);
            instance.stones.push_back(point);
        } else if (instance.shape >= Shape::open_three) {
            const Shape target_shape =
                instance.shape == Shape::open_three ? Shape::open_four : Shape::five;
            for (const Point gap : find_completing_gaps(target_shape)) {
                const std::vector<Point> stones = list_adjacent_stones(gap);
                if (instance.stones.empty() || instance.shape == Shape::double_four) {
                    instance.stones.insert(instance.stones.end(), stones.begin(), stones.end());
                }
            }
        }
        sort_unique(instance.stones);
        return instance.stones.empty() ? std::nullopt : std::optional(instance);
    }
};

Board copy_with_stone(Board board, Point point, Stone stone) {
    board.set(point, stone);
    return board;
}

void sort_strongest_first(std::vector<ShapeInstance>& shapes) {
    std::stable_sort(shapes.begin(), shapes.end(),
                     [](const ShapeInstance& left, const ShapeInstance& right) {
                         return left.shape > right.shape;
                     });
}

std::vector<ShapeInstance> list_created_shapes(const Game& game, Point move, Stone stone) {
    const Board after = copy_with_stone(game.board(), move, stone);
    std::vector<ShapeInstance> shapes;
    for (const Direction direction : directions) {
        if (const auto instance = StoneLine{after, game.rule(), move, direction}.find_shape()) {
            shapes.push_back(*instance);
        }
    }
    sort_strongest_first(shapes);
    return shapes;
}

// A shape is blocked if `move` weakens the shape of each of its stones.
std::optional<ShapeInstance> find_blocked_shape(const Game& game, Point move, Direction direction) {
    const Board after = copy_with_stone(game.board(), move, game.to_move());
    std::optional<ShapeInstance> strongest;
    for (int offset = 1 - win_length; offset < win_length; ++offset) {
        const Point point = step(move, direction, offset);
        if (!after.holds(point, opponent(game.to_move()))) {
            continue;
        }
        const auto instance = StoneLine{game.board(), game.rule(), point, direction}.find_shape();
        const auto is_weaker = [&](Point stone) {
            const auto remaining = StoneLine{after, game.rule(), stone, direction}.find_shape();
            return !remaining || remaining->shape < instance->shape;
        };
        if (instance && (!strongest || instance->shape > strongest->shape) &&
            std::all_of(instance->stones.begin(), instance->stones.end(), is_weaker)) {
            strongest = instance;
        }
    }
    return strongest;
}

std::vector<ShapeInstance> find_prevented_double_threat(const Game& game, Point move) {
    const Stone opponent_color = opponent(game.to_move());
    std::vector<ShapeInstance> shapes = list_created_shapes(game, move, opponent_color);
    const bool is_double =
        shapes.size() > 1 || (shapes.size() == 1 && shapes.front().shape == Shape::double_four);
    if (!is_double || detect_foul(game.board(), move, opponent_color, game.rule()) != Foul::none) {
        shapes.clear();
    }
    return shapes;
}

// Only for a single four: against two, Black loses whether or not a block is forbidden.
std::optional<ForbiddenReply> find_forbidden_reply(const Game& game, Point move) {
    const Board after = copy_with_stone(game.board(), move, game.to_move());
    std::vector<Point> replies;
    for (const Direction direction : directions) {
        const auto gaps =
            StoneLine{after, game.rule(), move, direction}.find_completing_gaps(Shape::five);
        replies.insert(replies.end(), gaps.begin(), gaps.end());
    }
    if (replies.size() != 1) {
        return std::nullopt;
    }
    const Foul foul = detect_foul(after, replies.front(), opponent(game.to_move()), game.rule());
    return foul == Foul::none ? std::nullopt : std::optional<ForbiddenReply>({replies[0], foul});
}

// True if the side to move wins by `variation`, and each of its moves before the five makes a four.
bool is_vcf_win(Game game, const std::vector<Point>& variation) {
    const Stone attacker = game.to_move();
    for (const Point move : variation) {
        if (game.is_over() || !game.is_legal(move)) {
            return false;
        }
        if (game.to_move() == attacker) {
            const std::vector<ShapeInstance> shapes = list_created_shapes(game, move, attacker);
            if (shapes.empty() || shapes.front().shape < Shape::four) {
                return false;
            }
        }
        game.play(move);
    }
    return game.result().ending == Ending::five && game.result().winner == attacker;
}

// Returns a VCF on `board` with `attacker` to move, or no moves if none is found.
std::vector<Point> find_vcf(const Board& board, Rule rule, Stone attacker, engine::Engine& engine) {
    const Game game(board, rule, attacker);
    if (game.is_over()) {
        return {};
    }
    const engine::SearchLimits limits = engine::make_node_limit(vcf_node_limit);
    const std::vector<Point> variation =
        engine.prove_outcome(game, limits).get_best_variation().moves;
    return is_vcf_win(game, variation) ? variation : std::vector<Point>();
}

// Adds the VCF that the move threatens or prevents, if no shape explains the move.
void add_vcf_threats(const Game& game, MoveExplanation& explanation, engine::Engine& engine) {
    const Rule rule = game.rule();
    const Board after = copy_with_stone(game.board(), explanation.move, explanation.mover);
    const Stone opponent_color = opponent(explanation.mover);
    if (explanation.created_shapes.empty() &&
        find_vcf(game.board(), rule, explanation.mover, engine).empty()) {
        explanation.threatened_vcf = find_vcf(after, rule, explanation.mover, engine);
    }
    const bool is_only_delay = !explanation.created_shapes.empty() &&
                               explanation.created_shapes.front().shape >= Shape::four;
    if (explanation.blocked_shapes.empty() && explanation.prevented_shapes.empty() &&
        !is_only_delay) {
        const std::vector<Point> threat = find_vcf(game.board(), rule, opponent_color, engine);
        if (!threat.empty() && !is_vcf_win(Game(after, rule, opponent_color), threat) &&
            find_vcf(after, rule, opponent_color, engine).empty()) {
            explanation.prevented_vcf = threat;
        }
    }
}

} // namespace

std::vector<Point> MoveExplanation::get_highlighted_points() const {
    std::vector<Point> points;
    for (const std::vector<ShapeInstance>* shapes :
         {&created_shapes, &blocked_shapes, &prevented_shapes}) {
        for (const ShapeInstance& instance : *shapes) {
            points.insert(points.end(), instance.stones.begin(), instance.stones.end());
        }
    }
    if (forbidden_reply) {
        points.push_back(forbidden_reply->point);
    }
    points.erase(std::remove(points.begin(), points.end(), move), points.end());
    sort_unique(points);
    return points;
}

MoveExplanation explain_shapes(const Game& game, Point move) {
    MoveExplanation explanation;
    explanation.move = move;
    explanation.mover = game.to_move();
    explanation.created_shapes = list_created_shapes(game, move, explanation.mover);
    if (!explanation.created_shapes.empty() &&
        explanation.created_shapes.front().shape == Shape::five) {
        explanation.created_shapes.resize(1); // a five makes the other shapes irrelevant
        return explanation;
    }
    for (const Direction direction : directions) {
        if (const std::optional<ShapeInstance> instance =
                find_blocked_shape(game, move, direction)) {
            explanation.blocked_shapes.push_back(*instance);
        }
    }
    sort_strongest_first(explanation.blocked_shapes);
    if (explanation.blocked_shapes.empty()) {
        explanation.prevented_shapes = find_prevented_double_threat(game, move);
    }
    explanation.forbidden_reply = find_forbidden_reply(game, move);
    return explanation;
}

MoveExplanation explain_variation(const Game& game, const engine::PrincipalVariation& variation,
                                  engine::Engine& engine) {
    MoveExplanation explanation = explain_shapes(game, variation.moves.front());
    explanation.outcome = variation.outcome;
    if (variation.outcome == engine::Outcome::unknown) {
        add_vcf_threats(game, explanation, engine);
        return explanation;
    }
    explanation.moves_to_five = variation.moves_to_five;
    explanation.is_exact = variation.is_exact;
    explanation.is_vcf = is_vcf_win(game, variation.moves);
    return explanation;
}

} // namespace gomoku::coach
