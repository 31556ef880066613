// Neural network inference: the value of a position, and the policy over its moves.
#pragma once

#include "gomoku/engine/feature_map.hpp"
#include "gomoku/engine/score.hpp"

#include <cstdint>
#include <optional>

namespace gomoku::engine {

// A move's policy logit is the log-probability that it is best, up to an additive constant. A
// difference of logit_scale is a factor of e in probability.
constexpr int logit_scale = 32;

struct PolicyMove {
    int logit;
    Cell cell;
};

// Has capacity for every move. Left uninitialized, because a search holds one list for each ply.
struct MoveList {
    PolicyMove moves[max_cell_count];
    int size = 0;

    PolicyMove* begin() { return moves; }
    PolicyMove* end() { return moves + size; }
};

// Evaluates one Position. It updates its state lazily, on the first query after a change.
class Evaluator {
public:
    Evaluator(const NeuralNetwork& network, const Position& position);

    Score evaluate();
    // The free cells for which is_connected() is true.
    const CellSet& get_connected_cells();
    // Fills `moves` with `cells` and their logits.
    void compute_policy(const CellSet& cells, MoveList& moves);

private:
    void sync_with_position();

    FeatureMap features_;
    alignas(64) std::int16_t hidden_[hidden_count] = {};
    std::optional<Key> key_; // of the position that features_ and hidden_ describe

    const NeuralNetwork& network_;
    const Position& position_;
    bool use_avx2_ = platform::has_avx2();
};

} // namespace gomoku::engine
