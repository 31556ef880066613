// The weights' other forms: a flat list, whole numbers and source code.
#include "model.hpp"

#include <cmath>
#include <cstdint>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::trainer {

using namespace engine;

namespace {

std::vector<std::int16_t> whole_numbers(const std::vector<float>& numbers) {
    std::vector<std::int16_t> whole;
    for (const float number : numbers) {
        whole.push_back(static_cast<std::int16_t>(std::lround(number * weight_scale)));
    }
    return whole;
}

template <typename Number>
std::unique_ptr<BasicWeights<Number>> from_list(const std::vector<Number>& numbers) {
    static_assert(sizeof(BasicWeights<Number>) == weight_count * sizeof(Number));
    if (numbers.size() != weight_count) {
        throw std::runtime_error("these weights are for a network of another shape");
    }
    auto weights = std::make_unique<BasicWeights<Number>>();
    std::memcpy(weights.get(), numbers.data(), sizeof *weights);
    return weights;
}

} // namespace

std::vector<float> flatten(const FloatWeights& weights) {
    std::vector<float> numbers(weight_count);
    std::memcpy(numbers.data(), &weights, sizeof weights);
    return numbers;
}

std::unique_ptr<FloatWeights> unflatten(const std::vector<float>& numbers) {
    return from_list(numbers);
}

std::unique_ptr<Weights> quantise(const std::vector<float>& numbers) {
    return from_list(whole_numbers(numbers));
}

std::vector<float> trained_floats() {
    std::vector<std::int16_t> whole(weight_count);
    std::memcpy(whole.data(), &get_trained_weights(), sizeof(Weights));
    std::vector<float> numbers;
    for (const std::int16_t number : whole) {
        numbers.push_back(static_cast<float>(number) / weight_scale);
    }
    return numbers;
}

// Layouts start at zero and every role alike, so what is rare starts out as its shape suggests.
std::vector<float> first_weights(unsigned seed) {
    std::mt19937 random(seed);
    const auto fill = [&](auto& row, float spread) {
        for (float& weight : row) {
            weight = spread * (static_cast<float>(random() % 2001) / 1000 - 1);
        }
    };
    const auto weights = std::make_unique<FloatWeights>();
    for (int shape = 0; shape < shape_count; ++shape) {
        fill(weights->shape_embeddings[0][shape], 0.03F + 0.05F * static_cast<float>(shape));
        for (int gate = feature_count; gate < embedding_width; ++gate) {
            weights->shape_embeddings[0][shape][gate] /= 3;
        }
    }
    for (int role = 1; role < role_count; ++role) {
        std::memcpy(weights->shape_embeddings[role], weights->shape_embeddings[0],
                    sizeof weights->shape_embeddings[0]);
    }
    for (auto& row : weights->head.hidden) {
        fill(row, 0.2F);
    }
    for (auto& row : weights->head.policy) {
        fill(row, 0.05F);
    }
    for (auto& row : weights->head.hidden2) {
        fill(row, 0.2F);
    }
    fill(weights->head.value, 0.2F);
    fill(weights->head.hidden2_value, 0.05F);
    fill(weights->head.policy_bias, 0.3F);
    return flatten(*weights);
}

std::string as_source_code(const std::vector<float>& numbers) {
    constexpr std::size_t line_width = 100;
    std::string lines;
    std::string line;
    for (const std::int16_t number : whole_numbers(numbers)) {
        const std::string item = std::to_string(number) + ",";
        if (line.size() + item.size() > line_width) {
            lines += line + "\n";
            line.clear();
        }
        line += item;
    }
    return "// Written by the trainer: see docs/training.md.\n"
           "#include \"gomoku/engine/neural_network.hpp\"\n\n"
           "#include <cstring>\n\n"
           "namespace gomoku::engine {\nnamespace {\n\n"
           "// clang-format off\n"
           "const std::int16_t numbers[] = {\n" +
           lines + line +
           "\n};\n"
           "// clang-format on\n\n"
           "} // namespace\n\n"
           "const Weights& get_trained_weights() {\n"
           "    static_assert(sizeof numbers == sizeof(Weights));\n"
           "    static Weights weights;\n"
           "    [[maybe_unused]] static const void* const filled =\n"
           "        std::memcpy(&weights, numbers, sizeof weights);\n"
           "    return weights;\n"
           "}\n\n"
           "} // namespace gomoku::engine\n";
}

} // namespace gomoku::trainer
