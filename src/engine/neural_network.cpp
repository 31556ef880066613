#include "gomoku/engine/neural_network.hpp"

#include <cstdint>
#include <vector>

namespace gomoku::engine {
namespace {

std::vector<NeuralNetwork::Embedding> build_embeddings(const Weights& weights, Rule rule,
                                                       Side side) {
    const std::vector<PatternInfo>& pattern_infos =
        PatternTables::get_instance(rule).get_pattern_infos(side);
    std::vector<NeuralNetwork::Embedding> embeddings;
    embeddings.reserve(2 * pattern_infos.size());
    for (const PatternInfo& info : pattern_infos) {
        const auto& shape =
            weights.shape_embeddings[get_role_index(rule, side)][static_cast<int>(info.shape)];
        for (const auto& layouts : weights.layout_embeddings) {
            NeuralNetwork::Embedding& embedding = embeddings.emplace_back();
            for (int index = 0; index < embedding_width; ++index) {
                embedding.values[get_perspective_index(side, index)] =
                    static_cast<std::int16_t>(layouts[info.layout][index] + shape[index]);
            }
        }
    }
    return embeddings;
}

NeuralNetwork::Head build_head(const Weights::Head& weights, Side side) {
    NeuralNetwork::Head head{weights};
    for (int index = 0; index < feature_count; ++index) {
        const int target_index = get_perspective_index(side, index);
        for (int unit = 0; unit < hidden_count; ++unit) {
            head.hidden[unit][target_index] = weights.hidden[unit][index];
            head.policy[target_index][unit] = weights.policy[index][unit];
        }
        head.policy_bias[target_index] = weights.policy_bias[index];
    }
    return head;
}

} // namespace

NeuralNetwork::NeuralNetwork(const Weights& weights, Rule rule) {
    for (const Side side : both_sides) {
        embeddings_[side] = build_embeddings(weights, rule, side);
        heads_.push_back(build_head(weights.head, side));
    }
}

} // namespace gomoku::engine
