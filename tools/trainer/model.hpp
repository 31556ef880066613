// The floating-point network that is trained.
#pragma once

#include "feature_model.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace gomoku::trainer {

constexpr std::size_t weight_count = sizeof(FloatWeights) / sizeof(float);

// Conversions between the structured weights and a flat vector.
std::vector<float> flatten_weights(const FloatWeights& weights);
std::unique_ptr<FloatWeights> unflatten_weights(const std::vector<float>& flat_weights);

std::vector<float> make_initial_weights(unsigned seed);
// The compiled-in weights, as floats.
std::vector<float> dequantize_trained_weights();
std::unique_ptr<engine::Weights> quantize_weights(const std::vector<float>& flat_weights);
// The text of src/engine/trained_weights.cpp.
std::string format_weights_source(const std::vector<float>& flat_weights);

// Cross-entropies in nats, summed over samples. `value` is multiplied by value_loss_weight.
struct Loss {
    double value = 0;
    double policy = 0;
};

// Runs forward and backward passes, and accumulates the gradient of the loss.
class Model {
public:
    Model();

    // Also clears the gradient.
    void set_weights(const std::vector<float>& flat_weights);

    // The log-odds that the side to move wins.
    float forward(const Sample& sample);
    // Accumulates the gradient. `sample` must be the argument of the last forward() call.
    Loss backward(const Sample& sample);
    std::vector<float> get_gradient() const;

private:
    using Features = std::array<float, engine::feature_count>;
    using Hidden = std::array<float, engine::hidden_count>;

    const engine::Position& load_position(const Sample& sample);
    double backward_value(const Sample& sample, Hidden& hidden_gradient);
    double backward_policy(const Sample& sample, Hidden& hidden_gradient);
    double compute_policy_loss(const Sample& sample, const Features& policy_weights);

    std::vector<engine::Position> positions_;   // by rule
    std::vector<std::uint8_t> played_moves_[3]; // by rule
    std::unique_ptr<FeatureModel> features_ = std::make_unique<FeatureModel>();
    FloatWeights::Head weights_{};
    FloatWeights::Head gradients_{};

    // Activations of the last forward pass.
    engine::CellSet allowed_moves_;
    Features pooled_features_{};
    Hidden hidden_{};
    Hidden hidden2_{};
    int role_ = 0;
    float log_odds_ = 0;
    std::vector<float> logit_gradients_; // in the order of get_active_cells()
};

} // namespace gomoku::trainer
