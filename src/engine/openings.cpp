#include "gomoku/engine/openings.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>

namespace gomoku::engine {
namespace {

constexpr int min_stone_count = 3;
constexpr int max_stone_count = 6;
constexpr Score max_balanced_score = score_scale / 2;
constexpr int max_attempt_count = 500;

} // namespace

Game generate_random_opening(Rule rule, int board_size, std::mt19937& random_engine) {
    const auto pick_in_range = [&](int low, int high) {
        return low + static_cast<int>(random_engine() % static_cast<unsigned>(high - low + 1));
    };
    const Point center = {pick_in_range(2, board_size - 3), pick_in_range(2, board_size - 3)};
    const int spread = pick_in_range(2, 4);
    const int stone_count = pick_in_range(min_stone_count, max_stone_count);
    Game game(Board(board_size), rule);
    while (game.board().stones() < stone_count) {
        const Point point = {center.row + pick_in_range(-spread, spread),
                             center.column + pick_in_range(-spread, spread)};
        if (game.is_legal(point)) {
            game.play(point);
        }
    }
    return game;
}

Game generate_balanced_opening(Rule rule, int board_size, unsigned seed) {
    std::mt19937 random_engine(seed);
    Engine engine;
    // A shallow search rejects most openings before the deeper one.
    const auto is_balanced = [&](const Game& game, std::uint64_t nodes, Score margin) {
        return std::abs(engine.search_position(game, make_node_limit(nodes))
                            .get_best_variation()
                            .score) <= margin;
    };
    Game game = generate_random_opening(rule, board_size, random_engine);
    for (int attempt = 1; attempt < max_attempt_count; ++attempt) {
        if (is_balanced(game, 300, 2 * max_balanced_score) &&
            is_balanced(game, 5000, max_balanced_score)) {
            break;
        }
        game = generate_random_opening(rule, board_size, random_engine);
    }
    return game;
}

} // namespace gomoku::engine
