// Operations on short float vectors, as loops that the compiler vectorizes.
#pragma once

#include "gomoku/engine/neural_network.hpp"

#include <algorithm>

namespace gomoku::trainer {

using FloatWeights = engine::BasicWeights<float>;

template <int Length> float dot_product(const float* left, const float* right) {
    float sum = 0;
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < Length; ++index) {
        sum += left[index] * right[index];
    }
    return sum;
}

template <int Length> void add_scaled(float* sum, float scale, const float* values) {
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < Length; ++index) {
        sum[index] += scale * values[index];
    }
}

inline float apply_clipped_relu(float sum, float max_value) {
    return std::min(std::max(sum, 0.0F), max_value);
}

// The gradient at the input of a clipped ReLU, given its output and the gradient there.
inline float backpropagate_clipped_relu(float output, float max_value, float output_gradient) {
    return output * (max_value - output) > 0 ? output_gradient : 0;
}

} // namespace gomoku::trainer
