// The network's quantized weights. docs/internals/engine.md has a diagram of the architecture.
#pragma once

#include "gomoku/engine/patterns.hpp"

#include <cstdint>
#include <vector>

namespace gomoku::engine {

// A free cell's local features come from its four lines. The first mixed_feature_count of them are
// also a message to nearby cells on those lines, which aggregate their messages into mixed
// features.
constexpr int local_feature_count = 64;
constexpr int mixed_feature_count = 16;
constexpr int feature_count = local_feature_count + mixed_feature_count;
constexpr int message_radius = 3;
constexpr int hidden_count = 32;

// A pattern's embedding has a weight for each feature, then a gate for each message channel.
constexpr int embedding_width = feature_count + mixed_feature_count;

// Features come in pairs, one for each side's perspective.
constexpr int get_perspective_index(int side, int index) {
    return index ^ side;
}

// A role is the rule for one side: freestyle, standard, Renju as Black or Renju as White.
constexpr int role_count = 4;

constexpr int get_role_index(Rule rule, Side side) {
    return static_cast<int>(rule) + (rule == Rule::renju ? side : 0);
}

constexpr int get_orientation_index(int direction) {
    return direction / 2; // 0 straight, 1 diagonal
}

// The same layout holds the engine's integers and the trainer's floats. The first perspective of
// each pair is the pattern owner's in embeddings, and the side to move's in the head.
template <typename Number> struct BasicWeights {
    // The value and policy heads, which map features to a score and logits.
    struct Head {
        Number hidden[hidden_count][feature_count];
        Number hidden_bias[role_count][hidden_count];
        Number value[hidden_count];
        Number policy[feature_count][hidden_count];
        Number policy_bias[feature_count];
        Number hidden2[hidden_count][hidden_count];
        Number hidden2_bias[hidden_count];
        Number hidden2_value[hidden_count];
    };

    Number layout_embeddings[2][layout_count][embedding_width]; // by orientation
    Number shape_embeddings[role_count][shape_count][embedding_width];
    Head head;
};
using Weights = BasicWeights<std::int16_t>;

// Quantization scales: the fixed-point representations of 1.0.
constexpr int weight_scale = 256;
constexpr int feature_scale = 64;

constexpr int max_feature_activation = 2; // features are clipped to [0, 2]
constexpr int max_hidden_activation = 16; // hidden activations are clipped to [0, 16]
constexpr int pool_divisor = 16;          // divides the sum-pooled features
constexpr int max_weight = 2;             // prevents integer overflow in every sum

const Weights& get_trained_weights();

// The weights for one rule, rearranged for inference. The first perspective of a pair is Black's.
class NeuralNetwork {
public:
    // The sum of a layout embedding and a shape embedding.
    struct alignas(64) Embedding {
        std::int16_t values[embedding_width];
    };
    struct alignas(64) Head : Weights::Head {};

    NeuralNetwork(const Weights& weights, Rule rule);

    const Embedding& get_embedding(Side side, int direction, Pattern pattern) const {
        return embeddings_[side][2 * pattern.get_index() + get_orientation_index(direction)];
    }
    const Head& get_head(Side to_move) const { return heads_[to_move]; }

private:
    std::vector<Embedding> embeddings_[2];
    std::vector<Head> heads_;
};

} // namespace gomoku::engine
