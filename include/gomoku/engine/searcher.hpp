// The interface of a player that obeys search limits, for matches and the Gomocup protocol.
#pragma once

#include "gomoku/engine/analysis.hpp"

namespace gomoku::engine {

class Searcher {
public:
    virtual ~Searcher() = default;

    // Returns a legal move. `game` must not be over. `limits` apply in addition to its own limits.
    virtual Point find_best_move(const Game& game, const SearchLimits& limits,
                                 const SearchControl& control) = 0;
    // Discards the state of previous searches.
    virtual void clear_state() {}
};

} // namespace gomoku::engine
