// Alpha-beta search. Exercise 10 in docs/tutorial/exercises.md explains it with a diagram.
#include "gomoku/ai/lookahead.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace gomoku {
namespace {

constexpr std::size_t max_branch_count = 6; // moves per position: higher is stronger but slower
constexpr int win_score = 100000000;        // greater than any evaluation

struct SearchResult {
    Point move;
    int score; // for the side to move
};

// Estimates the score of a position at the depth limit. The side to move has the initiative, so its
// attack scores count in full and the opponent's count half.
int evaluate_position(const std::vector<ScoredPoint>& points) {
    int score = 0;
    for (const ScoredPoint& scored : points) {
        score += scored.attack - scored.defense / 2;
    }
    return score;
}

// `alpha` is a lower bound: we already have a move that scores that much. `beta` is an upper bound:
// the opponent already has a move that limits us to it.
SearchResult search_position(Game& game, int depth, int alpha, int beta,
                             const std::function<bool()>& should_stop) {
    if (game.is_over() || should_stop()) {
        return {{}, 0}; // a draw, since fives are detected below before they are played
    }
    std::vector<ScoredPoint> points = score_points(game, normal_style.defense_weight);
    for (const ScoredPoint& scored : points) {
        if (scored.attack >= five_score) {
            return {scored.point, win_score + depth}; // an earlier win scores higher
        }
    }
    if (points[0].defense >= five_score) {
        points.resize(1); // blocking a four is forced, so it costs no depth
        ++depth;
    }
    if (depth == 0) {
        return {{}, evaluate_position(points)};
    }
    SearchResult best = {points[0].point, alpha};
    for (std::size_t index = 0; index < points.size() && index < max_branch_count; ++index) {
        game.play(points[index].point);
        // Negamax: the opponent's score is the negation of ours, and so are the bounds.
        const int score = -search_position(game, depth - 1, -beta, -best.score, should_stop).score;
        game.undo();
        if (score > best.score) {
            best = {points[index].point, score};
        }
        if (best.score >= beta) {
            break; // beta cutoff: the opponent avoids this position, so skip the other moves
        }
    }
    return best;
}

} // namespace

// Iterative deepening: searches to depth 1, then 2, and so on, so that a move is always available
// when should_stop() returns true.
std::optional<Point> LookaheadPlayer::choose_move(const Game& game) {
    std::optional<Point> move = greedy_.choose_move(game);
    if (game.board().stones() < 2) {
        return move; // nothing to search yet, and the greedy player randomizes the opening
    }
    Game game_copy = game;
    for (int depth = 1; depth <= depth_; ++depth) {
        const SearchResult best =
            search_position(game_copy, depth, -2 * win_score, 2 * win_score, should_stop);
        if (should_stop()) {
            break; // this iteration was interrupted, so its result is invalid
        }
        move = best.move;
        if (best.score >= win_score) {
            break;
        }
    }
    return move;
}

} // namespace gomoku
