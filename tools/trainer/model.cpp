#include "model.hpp"

#include "gomoku/engine/analysis.hpp"
#include "gomoku/engine/tactics.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace gomoku::trainer {

using namespace engine;

namespace {

// The value target blends the search score, which is biased, with the game result, which is noisy.
constexpr float result_weight = 0.2F;
// Balances the value loss against the much larger policy loss, which is over about 100 moves.
constexpr float value_loss_weight = 8;

float compute_value_target(const Sample& sample) {
    const float result = static_cast<float>(sample.half_points.value_or(1)) / 2;
    if (!sample.score) {
        return result;
    }
    const auto search_probability = static_cast<float>(compute_win_probability(*sample.score));
    const float weight = sample.half_points && !is_proved(*sample.score) ? result_weight : 0;
    return weight * result + (1 - weight) * search_probability;
}

template <int InputCount>
void forward_layer(const float (&weights)[hidden_count][InputCount], const float* biases,
                   const float* input, float* output) {
    for (int unit = 0; unit < hidden_count; ++unit) {
        output[unit] = apply_clipped_relu(
            dot_product<InputCount>(weights[unit], input) + biases[unit], max_hidden_activation);
    }
}

} // namespace

Model::Model() {
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        positions_.emplace_back(Game(Board(board_size), rule));
    }
}

void Model::set_weights(const std::vector<float>& flat_weights) {
    const auto weights = unflatten_weights(flat_weights);
    features_->set_weights(*weights);
    weights_ = weights->head;
    gradients_ = {};
}

std::vector<float> Model::get_gradient() const {
    const auto gradients = std::make_unique<FloatWeights>();
    gradients->head = gradients_;
    features_->add_gradient_to(*gradients);
    return flatten_weights(*gradients);
}

const Position& Model::load_position(const Sample& sample) {
    Position& position = positions_[static_cast<int>(sample.rule)];
    std::vector<std::uint8_t>& played_moves = played_moves_[static_cast<int>(sample.rule)];
    const auto first_mismatch = std::mismatch(played_moves.begin(), played_moves.end(),
                                              sample.moves.begin(), sample.moves.end());
    std::for_each(first_mismatch.first, played_moves.end(),
                  [&](Cell /*move*/) { position.unmake_move(); });
    std::for_each(first_mismatch.second, sample.moves.end(),
                  [&](Cell move) { position.make_move(move); });
    played_moves = sample.moves;
    return position;
}

float Model::forward(const Sample& sample) {
    const Position& position = load_position(sample);
    role_ = get_role_index(position.get_rule(), position.get_side_to_move());
    allowed_moves_ = find_forced_replies(position).value_or(position.get_free_cells());
    features_->forward(position);
    pooled_features_ = {};
    for (const auto& active : features_->get_active_cells()) {
        add_scaled<feature_count>(pooled_features_.data(), 1.0F / pool_divisor, active.features);
    }
    forward_layer(weights_.hidden, weights_.hidden_bias[role_], pooled_features_.data(),
                  hidden_.data());
    forward_layer(weights_.hidden2, weights_.hidden2_bias, hidden_.data(), hidden2_.data());
    log_odds_ = dot_product<hidden_count>(weights_.value, hidden_.data()) +
                dot_product<hidden_count>(weights_.hidden2_value, hidden2_.data());
    return log_odds_;
}

double Model::backward_value(const Sample& sample, Hidden& hidden_gradient) {
    const float target = compute_value_target(sample);
    const float gradient = value_loss_weight * (1 / (1 + std::exp(-log_odds_)) - target);
    add_scaled<hidden_count>(gradients_.value, gradient, hidden_.data());
    add_scaled<hidden_count>(hidden_gradient.data(), gradient, weights_.value);
    add_scaled<hidden_count>(gradients_.hidden2_value, gradient, hidden2_.data());
    for (int unit = 0; unit < hidden_count; ++unit) {
        const float unit_gradient = backpropagate_clipped_relu(
            hidden2_[unit], max_hidden_activation, gradient * weights_.hidden2_value[unit]);
        gradients_.hidden2_bias[unit] += unit_gradient;
        add_scaled<hidden_count>(gradients_.hidden2[unit], unit_gradient, hidden_.data());
        add_scaled<hidden_count>(hidden_gradient.data(), unit_gradient, weights_.hidden2[unit]);
    }
    return value_loss_weight * (std::log1p(std::exp(double{log_odds_})) - target * log_odds_);
}

// Softmax over the moves that the search would consider. Fills logit_gradients_.
double Model::compute_policy_loss(const Sample& sample, const Features& policy_weights) {
    const auto& cells = features_->get_active_cells();
    logit_gradients_.assign(cells.size(), 0);
    const auto best = std::find_if(cells.begin(), cells.end(), [&](const auto& active) {
        return sample.best_move == active.cell && allowed_moves_.contains(active.cell);
    });
    if (best == cells.end()) {
        return 0;
    }
    const float best_logit = dot_product<feature_count>(policy_weights.data(), best->features);
    float exp_sum = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (allowed_moves_.contains(cells[index].cell)) {
            const float logit =
                dot_product<feature_count>(policy_weights.data(), cells[index].features) -
                best_logit;
            logit_gradients_[index] = std::exp(std::clamp(logit, -30.0F, 30.0F));
            exp_sum += logit_gradients_[index];
        }
    }
    for (float& gradient : logit_gradients_) {
        gradient /= exp_sum;
    }
    logit_gradients_[best - cells.begin()] -= 1;
    return std::log(exp_sum);
}

double Model::backward_policy(const Sample& sample, Hidden& hidden_gradient) {
    Features policy_weights;
    for (int index = 0; index < feature_count; ++index) {
        policy_weights[index] = dot_product<hidden_count>(weights_.policy[index], hidden_.data()) +
                                weights_.policy_bias[index];
    }
    const double loss = compute_policy_loss(sample, policy_weights);
    Features policy_weight_gradient{};
    auto logit_gradient = logit_gradients_.begin();
    for (auto& active : features_->get_active_cells()) {
        add_scaled<feature_count>(policy_weight_gradient.data(), *logit_gradient, active.features);
        add_scaled<feature_count>(active.gradients, *logit_gradient++, policy_weights.data());
    }
    for (int index = 0; index < feature_count; ++index) {
        gradients_.policy_bias[index] += policy_weight_gradient[index];
        add_scaled<hidden_count>(gradients_.policy[index], policy_weight_gradient[index],
                                 hidden_.data());
        add_scaled<hidden_count>(hidden_gradient.data(), policy_weight_gradient[index],
                                 weights_.policy[index]);
    }
    return loss;
}

Loss Model::backward(const Sample& sample) {
    Hidden hidden_gradient{};
    const Loss loss = {backward_value(sample, hidden_gradient),
                       backward_policy(sample, hidden_gradient)};
    Features pooled_gradient{};
    for (int unit = 0; unit < hidden_count; ++unit) {
        const float gradient =
            backpropagate_clipped_relu(hidden_[unit], max_hidden_activation, hidden_gradient[unit]);
        gradients_.hidden_bias[role_][unit] += gradient;
        add_scaled<feature_count>(gradients_.hidden[unit], gradient, pooled_features_.data());
        add_scaled<feature_count>(pooled_gradient.data(), gradient, weights_.hidden[unit]);
    }
    for (auto& active : features_->get_active_cells()) {
        add_scaled<feature_count>(active.gradients, 1.0F / pool_divisor, pooled_gradient.data());
    }
    features_->backward();
    return loss;
}

} // namespace gomoku::trainer
