#include "gomoku/engine/evaluator.hpp"

#include <algorithm>
#include <cstdint>

namespace gomoku::engine {
namespace {

// Pooled features are scaled by feature_scale * pool_divisor, and layer inputs by weight_scale.
constexpr int pool_scale_ratio = feature_scale * pool_divisor / weight_scale;

template <int Length>
GOMOKU_VECTORIZED int dot_product(const std::int16_t* left, const std::int16_t* right) {
    int sum = 0;
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < Length; ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

template <int InputCount, int UnitCount>
GOMOKU_VECTORIZED void apply_layer(const std::int16_t (&weights)[UnitCount][InputCount],
                                   const std::int16_t* biases, const std::int16_t* input,
                                   std::int16_t* output) {
    int sums[UnitCount];
    for (int unit = 0; unit < UnitCount; ++unit) {
        sums[unit] = dot_product<InputCount>(weights[unit], input);
    }
    for (int unit = 0; unit < UnitCount; ++unit) {
        sums[unit] = std::clamp(sums[unit] / weight_scale + biases[unit], 0,
                                max_hidden_activation * weight_scale);
    }
    std::copy_n(sums, UnitCount, output);
}

} // namespace

Evaluator::Evaluator(const NeuralNetwork& network, const Position& position)
    : features_(network, position), network_(network), position_(position) {}

void Evaluator::sync_with_position() {
    if (key_ == position_.get_key()) {
        return;
    }
    key_ = position_.get_key();
    features_.update();
    const NeuralNetwork::Head& head = network_.get_head(position_.get_side_to_move());
    platform::run_vectorized(use_avx2_, [&] {
        alignas(64) std::int16_t input[feature_count];
        for (int index = 0; index < feature_count; ++index) {
            input[index] = static_cast<std::int16_t>(
                features_.get_top_layer().pooled_features[index] / pool_scale_ratio);
        }
        apply_layer(
            head.hidden,
            head.hidden_bias[get_role_index(position_.get_rule(), position_.get_side_to_move())],
            input, hidden_);
    });
}

Score Evaluator::evaluate() {
    sync_with_position();
    const NeuralNetwork::Head& head = network_.get_head(position_.get_side_to_move());
    int log_odds = 0;
    platform::run_vectorized(use_avx2_, [&] {
        alignas(64) std::int16_t hidden2[hidden_count];
        apply_layer(head.hidden2, head.hidden2_bias, hidden_, hidden2);
        log_odds = dot_product<hidden_count>(head.value, hidden_) / weight_scale +
                   dot_product<hidden_count>(head.hidden2_value, hidden2) / weight_scale;
    });
    return std::clamp(log_odds * score_scale / weight_scale, -max_evaluation, max_evaluation);
}

const CellSet& Evaluator::get_connected_cells() {
    sync_with_position();
    return features_.get_top_layer().connected;
}

// The hidden layer, which sees the whole board, generates the weights of each cell's features.
void Evaluator::compute_policy(const CellSet& cells, MoveList& moves) {
    sync_with_position();
    const NeuralNetwork::Head& head = network_.get_head(position_.get_side_to_move());
    const FeatureMap::Layer& layer = features_.get_top_layer();
    platform::run_vectorized(use_avx2_, [&] {
        alignas(64) std::int16_t policy_weights[feature_count];
        for (int index = 0; index < feature_count; ++index) {
            const int sum = dot_product<hidden_count>(head.policy[index], hidden_) / weight_scale;
            policy_weights[index] = static_cast<std::int16_t>(
                std::clamp(sum + head.policy_bias[index], -INT16_MAX, +INT16_MAX));
        }
        PolicyMove* next = moves.begin();
        for (const Cell cell : cells) {
            const int sum = dot_product<local_feature_count>(policy_weights,
                                                             features_.get_local_features(cell)) +
                            dot_product<mixed_feature_count>(policy_weights + local_feature_count,
                                                             layer.mixed[cell].values);
            *next++ = {sum / (weight_scale * feature_scale / logit_scale), cell};
        }
        moves.size = static_cast<int>(next - moves.begin());
    });
}

} // namespace gomoku::engine
