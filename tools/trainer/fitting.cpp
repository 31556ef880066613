// The optimizer is Adam (Kingma and Ba, 2015) with decoupled weight decay.
#include "fitting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <random>
#include <vector>

namespace gomoku::trainer {
namespace {

constexpr float adam_beta1 = 0.9F;
constexpr float adam_beta2 = 0.998F;
constexpr float weight_decay = 0.02F;
// Added to the gradient's RMS. It is large, so that a pattern seen once does not take a full step.
constexpr float adam_epsilon = 0.02F;

constexpr int warmup_step_count = 100;

class AdamOptimizer {
public:
    void apply_step(std::vector<float>& weights, const std::vector<float>& gradients,
                    float learning_rate) {
        beta2_power_ *= adam_beta2;
        for (std::size_t index = 0; index < weight_count; ++index) {
            const float gradient = gradients[index];
            momentum_[index] += (1 - adam_beta1) * (gradient - momentum_[index]);
            variance_[index] += (1 - adam_beta2) * (gradient * gradient - variance_[index]);
            const float gradient_rms = std::sqrt(variance_[index] / (1 - beta2_power_));
            const float update =
                momentum_[index] / (gradient_rms + adam_epsilon) + weight_decay * weights[index];
            weights[index] = std::clamp<float>(weights[index] - learning_rate * update,
                                               -engine::max_weight, engine::max_weight);
        }
    }

private:
    std::vector<float> momentum_ = std::vector<float>(weight_count);
    std::vector<float> variance_ = std::vector<float>(weight_count);
    float beta2_power_ = 1;
};

float compute_learning_rate(int step, const TrainingOptions& options) {
    const float warmup_factor = std::min(1.0F, static_cast<float>(step) / warmup_step_count);
    return options.learning_rate * warmup_factor *
           static_cast<float>(options.step_count - step + 1) /
           static_cast<float>(options.step_count);
}

} // namespace

std::vector<float> fit_weights(std::vector<float> weights, const std::vector<Sample>& samples,
                               const TrainingOptions& options) {
    std::mt19937 random_engine(options.seed);
    Model model;
    AdamOptimizer optimizer;
    for (int step = 1; step <= options.step_count; ++step) {
        model.set_weights(weights);
        for (int index = 0; index < options.batch_size; ++index) {
            const Sample& sample = samples[random_engine() % samples.size()];
            model.forward(sample);
            model.backward(sample);
        }
        optimizer.apply_step(weights, model.get_gradient(), compute_learning_rate(step, options));
        if (options.on_progress && 5 * step % options.step_count < 5) {
            options.on_progress(step, weights);
        }
    }
    return weights;
}

Loss compute_mean_loss(const std::vector<float>& weights, const std::vector<Sample>& samples) {
    Model model;
    model.set_weights(weights);
    Loss mean;
    for (const Sample& sample : samples) {
        model.forward(sample);
        const Loss loss = model.backward(sample);
        mean.value += loss.value / static_cast<double>(samples.size());
        mean.policy += loss.policy / static_cast<double>(samples.size());
    }
    return mean;
}

} // namespace gomoku::trainer
