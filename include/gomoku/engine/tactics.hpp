// Threat analysis: results that are proved without an evaluation.
#pragma once

#include "gomoku/engine/position.hpp"
#include "gomoku/engine/score.hpp"

#include <optional>

namespace gomoku::engine {

struct ScoredMove {
    Score score = 0;
    Cell move = no_cell;
};

// Returns a result that follows directly from the threats on the board, at `ply` from the root. If
// there is none, the side to move has no five, and can legally block any five of the opponent.
std::optional<ScoredMove> find_immediate_result(const Position& position, int ply);

// The cells where `side` would make a four.
CellSet get_four_cells(const Position& position, Side side);

// If the opponent threatens a winning four, returns every move that does not lose to it: the blocks
// and the counter-fours. Some of them may be forbidden.
std::optional<CellSet> find_forced_replies(const Position& position);

// Searches for a victory by continuous fours (VCF). Each four leaves the defender one reply, so the
// tree is narrow and deep. The search is sound but not complete: it may miss a win.
class VcfSearch {
public:
    // Stops after about node_limit nodes.
    VcfSearch(Position& position, int node_limit) : position_(position), node_limit_(node_limit) {}

    // find_immediate_result() must have found nothing, and the opponent must have no five to block.
    std::optional<ScoredMove> find_win(int ply) {
        return search_attacks(position_.get_free_cells(), ply);
    }
    // As find_win(), but starts only with fours in line with the attacker's previous `four`.
    std::optional<ScoredMove> find_continuation(Cell four, int ply) {
        return search_attacks(position_.get_neighborhood(four), ply);
    }
    int get_node_count() const { return node_count_; }

private:
    std::optional<ScoredMove> search_attacks(const CellSet& candidate_cells, int ply);
    std::optional<Score> try_four(Cell four, int ply);
    std::optional<Score> search_after_block(Cell four, int ply);

    Position& position_;
    int node_limit_;
    int node_count_ = 0;
};

} // namespace gomoku::engine
