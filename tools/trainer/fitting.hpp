// Minibatch gradient descent on the value and policy losses.
#pragma once

#include "model.hpp"

#include <functional>
#include <vector>

namespace gomoku::trainer {

struct TrainingOptions {
    int step_count = 0;
    int batch_size = 512;
    float learning_rate = 0.006F; // the peak; it decays linearly to zero
    unsigned seed = 0;
    std::function<void(int step, const std::vector<float>& weights)> on_progress; // called 5 times
};

std::vector<float> fit_weights(std::vector<float> weights, const std::vector<Sample>& samples,
                               const TrainingOptions& options);

Loss compute_mean_loss(const std::vector<float>& weights, const std::vector<Sample>& samples);

} // namespace gomoku::trainer
