// The lookahead player searches the greedy player's best moves, the replies to them, and so on.
#pragma once

#include "gomoku/ai/greedy.hpp"

#include <functional>
#include <optional>

namespace gomoku {

constexpr int default_lookahead_depth = 4; // moves, counting both sides'

class LookaheadPlayer : public Player {
public:
    LookaheadPlayer(int depth, unsigned seed) : depth_(depth), greedy_(normal_style, seed) {}

    std::optional<Point> choose_move(const Game& game) override;

    // Called at each position. Once it returns true, which it must then keep returning, the search
    // stops and the best move so far is played.
    std::function<bool()> should_stop = [] { return false; };

private:
    int depth_;
    GreedyPlayer greedy_;
};

} // namespace gomoku
