#include "fitting.hpp"
#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/tactics.hpp"
#include "self_play.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

using namespace gomoku;
using namespace gomoku::trainer;

namespace {

engine::Position make_position(const Sample& sample) {
    engine::Position position(Game(Board(board_size), sample.rule));
    for (const engine::Cell move : sample.moves) {
        position.make_move(move);
    }
    return position;
}

double compute_total_loss(const std::vector<float>& weights, const std::vector<Sample>& samples) {
    const Loss loss = compute_mean_loss(weights, samples);
    return (loss.value + loss.policy) * static_cast<double>(samples.size());
}

// The indices of the flat weights, grouped by tensor. An embedding counts as four groups: messages,
// other local features, mixed features and gates.
std::vector<std::vector<std::size_t>> group_weight_indices() {
    using Head = FloatWeights::Head;
    const std::vector<std::size_t> embedding_boundaries = {
        engine::mixed_feature_count, engine::local_feature_count, engine::feature_count};
    const std::vector<std::size_t> head_boundaries = {
        offsetof(Head, hidden_bias),  offsetof(Head, value),   offsetof(Head, policy),
        offsetof(Head, policy_bias),  offsetof(Head, hidden2), offsetof(Head, hidden2_bias),
        offsetof(Head, hidden2_value)};
    const auto find_part_index = [](const std::vector<std::size_t>& boundaries,
                                    std::size_t offset) {
        return std::upper_bound(boundaries.begin(), boundaries.end(), offset) - boundaries.begin();
    };
    std::map<std::pair<int, std::ptrdiff_t>, std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < weight_count; ++index) {
        const std::size_t offset = index * sizeof(float);
        if (offset >= offsetof(FloatWeights, head)) {
            groups[{0, find_part_index(head_boundaries, offset - offsetof(FloatWeights, head))}]
                .push_back(index);
        } else {
            const int kind = offset < offsetof(FloatWeights, shape_embeddings) ? 1 : 2;
            groups[{kind, find_part_index(embedding_boundaries, index % engine::embedding_width)}]
                .push_back(index);
        }
    }
    std::vector<std::vector<std::size_t>> result;
    for (const auto& group : groups) {
        result.push_back(group.second);
    }
    return result;
}

} // namespace

TEST_CASE("Self-play is deterministic for a seed, and its samples round-trip through a shard") {
    const std::vector<Sample> samples =
        generate_self_play_samples(engine::get_trained_weights(), 100, 40, 5);
    const std::string bytes = encode_samples(samples);
    CHECK(bytes ==
          encode_samples(generate_self_play_samples(engine::get_trained_weights(), 100, 40, 5)));
    const std::vector<Sample> decoded = decode_samples(bytes);
    REQUIRE(decoded.size() == samples.size());
    for (std::size_t index = 0; index < decoded.size(); ++index) {
        CHECK(decoded[index].moves == samples[index].moves);
        CHECK(decoded[index].score == samples[index].score);
        CHECK(decoded[index].best_move == samples[index].best_move);
        CHECK(decoded[index].half_points == samples[index].half_points);
    }
    CHECK_THROWS(decode_samples(bytes.substr(0, bytes.size() - 1)));
}

TEST_CASE("Quantization rounds each weight to the nearest integer") {
    const float offset = GENERATE(-0.4F, 0.0F, 0.4F);
    std::vector<float> flat_weights = dequantize_trained_weights();
    for (float& weight : flat_weights) {
        weight += offset / engine::weight_scale;
    }
    CHECK(std::memcmp(quantize_weights(flat_weights).get(), &engine::get_trained_weights(),
                      sizeof(engine::Weights)) == 0);
}

TEST_CASE("The engine's quantized evaluation matches the trainer's floating-point one") {
    const std::vector<float> flat_weights = dequantize_trained_weights();
    const auto weights = quantize_weights(flat_weights);
    Model model;
    model.set_weights(flat_weights);
    for (const Sample& sample : generate_greedy_samples(100, 1)) {
        const engine::Position position = make_position(sample);
        const engine::NeuralNetwork network(*weights, sample.rule);
        const auto score = std::make_unique<engine::Evaluator>(network, position)->evaluate();
        const float expected_score = model.forward(sample) * engine::score_scale;
        CHECK(std::abs(static_cast<float>(score) - expected_score) <
              25 + std::abs(expected_score) / 20);
    }
}

TEST_CASE("The engine's logits give the trainer's policy loss") {
    const std::vector<float> flat_weights = dequantize_trained_weights();
    const engine::NeuralNetwork network(engine::get_trained_weights(), Rule::renju);
    int compared_count = 0;
    for (const Sample& sample : generate_greedy_samples(200, 4)) {
        const engine::Position position = make_position(sample);
        if (sample.rule != Rule::renju || engine::find_forced_replies(position)) {
            continue;
        }
        const auto evaluator = std::make_unique<engine::Evaluator>(network, position);
        engine::MoveList moves;
        evaluator->compute_policy(evaluator->get_connected_cells(), moves);
        double exp_sum = 0;
        double best_move_exp = 0;
        for (const engine::PolicyMove move : moves) {
            const double exp_logit =
                std::exp(static_cast<double>(move.logit) / engine::logit_scale);
            exp_sum += exp_logit;
            best_move_exp += move.cell == sample.best_move ? exp_logit : 0;
        }
        if (best_move_exp > 0 && ++compared_count <= 10) {
            CHECK(std::abs(std::log(exp_sum / best_move_exp) -
                           compute_mean_loss(flat_weights, {sample}).policy) < 0.3);
        }
    }
    CHECK(compared_count >= 10);
}

TEST_CASE("The gradient agrees with finite differences") {
    std::vector<Sample> samples = generate_greedy_samples(8, 2);
    samples.resize(8);
    const std::vector<float> weights = make_initial_weights(3);
    Model model;
    model.set_weights(weights);
    for (const Sample& sample : samples) {
        model.forward(sample);
        model.backward(sample);
    }
    const std::vector<float> gradient = model.get_gradient();

    // Checks the weight with the largest gradient in each group.
    for (const std::vector<std::size_t>& group : group_weight_indices()) {
        const std::size_t steepest_index =
            *std::max_element(group.begin(), group.end(), [&](std::size_t left, std::size_t right) {
                return std::abs(gradient[left]) < std::abs(gradient[right]);
            });
        constexpr float epsilon = 0.001F;
        std::vector<float> above = weights;
        std::vector<float> below = weights;
        above[steepest_index] += epsilon;
        below[steepest_index] -= epsilon;
        const double numerical_gradient =
            (compute_total_loss(above, samples) - compute_total_loss(below, samples)) /
            (2 * epsilon);
        INFO("weight " << steepest_index);
        CHECK(std::abs(numerical_gradient - gradient[steepest_index]) <
              0.05 * std::abs(gradient[steepest_index]));
    }
}

TEST_CASE("A short training run lowers the validation loss") {
    const std::vector<Sample> validation_samples = generate_greedy_samples(60, 1);
    TrainingOptions options;
    options.step_count = 20;
    options.batch_size = 16;
    options.learning_rate = 0.1F;
    const std::vector<float> initial_weights = make_initial_weights(1);
    const std::vector<float> trained_weights =
        fit_weights(initial_weights, generate_greedy_samples(300, 2), options);
    CHECK(compute_total_loss(trained_weights, validation_samples) <
          0.9 * compute_total_loss(initial_weights, validation_samples));
}
