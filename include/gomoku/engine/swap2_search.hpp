// The engine's Swap2 strategy: it generates balanced openings and evaluates the opponent's.
//
// With few stones, search scores are biased toward one color, by an amount that depends on the
// weights and the rule. So each opening is also played out for a few moves, and the measured score
// drift corrects the bias.
#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/game/swap2.hpp"

#include <random>
#include <vector>

namespace gomoku::engine {

class Swap2Search {
public:
    // base_limits apply in addition to each call's limits. Without a time limit, the results depend
    // only on `seed`.
    explicit Swap2Search(const SearchLimits& base_limits = {}, unsigned seed = 0)
        : base_limits_(base_limits), random_engine_(seed) {}

    // Returns the moves that extend `game` to stone_count stones with the most balanced position.
    std::vector<Point> find_balanced_moves(const Game& game, int stone_count,
                                           const SearchLimits& limits,
                                           const SearchControl& control);
    // Returns the better color, or two_more if there are three stones and neither color is better.
    Swap2Choice select_choice(const Game& game, const SearchLimits& limits,
                              const SearchControl& control);

    // Limits for each of two steps that make one turn, such as a choice and then a move.
    SearchLimits halve_limits(const SearchLimits& limits, const Game& game) const;

private:
    SearchLimits combine_limits(const SearchLimits& limits) const;

    SearchLimits base_limits_;
    std::mt19937 random_engine_;
    Engine engine_;
};

} // namespace gomoku::engine
