// The greedy player scores every legal point and selects one of the best. It does not search.
#pragma once

#include "gomoku/ai/player.hpp"

#include <optional>
#include <random>
#include <vector>

namespace gomoku {

struct GreedyStyle {
    int top_n = 1;               // selects among this many best points: higher is weaker
    double defense_weight = 0.8; // 0 only attacks; above 1 prefers blocking to attacking
};

constexpr GreedyStyle normal_style;
constexpr GreedyStyle easy_style = {5, normal_style.defense_weight};

constexpr int five_score = 1000000; // more than all other shapes together

struct ScoredPoint {
    Point point;
    int attack;  // the score of our stone on this point
    int defense; // the score of the opponent's stone on this point
    int total;   // attack + defense_weight * defense
};

// Every legal move, best first.
std::vector<ScoredPoint> score_points(const Game& game, double defense_weight);

class GreedyPlayer : public Player {
public:
    GreedyPlayer(GreedyStyle style, unsigned seed) : style_(style), random_engine_(seed) {}

    std::optional<Point> choose_move(const Game& game) override;

private:
    GreedyStyle style_;
    std::mt19937 random_engine_; // each call of random_engine_() returns a random number
};

} // namespace gomoku
