#include "feature_model.hpp"

#include "gomoku/engine/feature_map.hpp"

#include <cstddef>

namespace gomoku::trainer {

using namespace engine;

FeatureModel::FeatureModel() {
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        for (const Side side : both_sides) {
            const int role = get_role_index(rule, side);
            if (side == white && role == get_role_index(rule, black)) {
                continue;
            }
            first_key_indices_[role] = static_cast<int>(embedding_keys_.size());
            for (const PatternInfo& pattern :
                 PatternTables::get_instance(rule).get_pattern_infos(side)) {
                embedding_keys_.push_back({role, 0, pattern});
                embedding_keys_.push_back({role, 1, pattern});
            }
        }
    }
}

void FeatureModel::set_weights(const FloatWeights& weights) {
    embeddings_.resize(2 * embedding_keys_.size());
    embedding_gradients_.assign(embeddings_.size(), {});
    for (std::size_t key_index = 0; key_index < embedding_keys_.size(); ++key_index) {
        const auto& [role, orientation, pattern] = embedding_keys_[key_index];
        Embedding sum = {};
        add_scaled<embedding_width>(sum.values, 1,
                                    weights.layout_embeddings[orientation][pattern.layout]);
        add_scaled<embedding_width>(
            sum.values, 1, weights.shape_embeddings[role][static_cast<int>(pattern.shape)]);
        embeddings_[2 * key_index] = sum;
        for (int index = 0; index < embedding_width; index += 2) {
            embeddings_[2 * key_index + 1].values[index] = sum.values[index + 1];
            embeddings_[2 * key_index + 1].values[index + 1] = sum.values[index];
        }
    }
}

void FeatureModel::add_gradient_to(FloatWeights& gradients) const {
    for (std::size_t key_index = 0; key_index < embedding_keys_.size(); ++key_index) {
        const auto& [role, orientation, pattern] = embedding_keys_[key_index];
        Embedding sum = embedding_gradients_[2 * key_index];
        for (int index = 0; index < embedding_width; index += 2) {
            sum.values[index] += embedding_gradients_[2 * key_index + 1].values[index + 1];
            sum.values[index + 1] += embedding_gradients_[2 * key_index + 1].values[index];
        }
        add_scaled<embedding_width>(gradients.layout_embeddings[orientation][pattern.layout], 1,
                                    sum.values);
        add_scaled<embedding_width>(
            gradients.shape_embeddings[role][static_cast<int>(pattern.shape)], 1, sum.values);
    }
}

inline int FeatureModel::get_grid_index(Cell cell) {
    return grid_border + cell / board_size * grid_width + cell % board_size;
}

// Adds the messages within message_radius of `cell`, along `direction`, to message_sums.
inline void FeatureModel::accumulate_messages(const Grid& grid, Cell cell, int direction,
                                              float* message_sums) {
    const std::ptrdiff_t stride =
        directions[direction].down * grid_width + directions[direction].right;
    const Message* center = &grid[get_grid_index(cell)];
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < mixed_feature_count; ++index) {
        float sum = 0;
        for (int distance = 1; distance <= message_radius; ++distance) {
            sum +=
                center[distance * stride].values[index] + center[-distance * stride].values[index];
        }
        message_sums[index] += sum;
    }
}

inline void FeatureModel::add_cell(const Position& position, Cell cell) {
    ActiveCell& active = active_cells_.emplace_back();
    active.cell = cell;
    for (int direction = 0; direction < direction_count; ++direction) {
        for (const int perspective : {0, 1}) {
            const auto side = static_cast<Side>(position.get_side_to_move() ^ perspective);
            const int key_index = first_key_indices_[get_role_index(position.get_rule(), side)] +
                                  2 * position.get_patterns(cell)[direction][side].get_index() +
                                  get_orientation_index(direction);
            const int embedding_index = active.embedding_indices[direction][perspective] =
                2 * key_index + perspective;
            add_scaled<feature_count>(active.features, 1, embeddings_[embedding_index].values);
            add_scaled<mixed_feature_count>(active.gates[direction], 1,
                                            embeddings_[embedding_index].values + feature_count);
        }
    }
    for (int index = 0; index < local_feature_count; ++index) {
        active.features[index] = apply_clipped_relu(active.features[index], max_feature_activation);
    }
    add_scaled<mixed_feature_count>(messages_[get_grid_index(cell)].values, 1, active.features);
}

void FeatureModel::forward(const Position& position) {
    for (const ActiveCell& active : active_cells_) {
        messages_[get_grid_index(active.cell)] = {};
        for (Grid& grid : message_sum_gradients_) {
            grid[get_grid_index(active.cell)] = {};
        }
    }
    active_cells_.clear();
    for (const Cell cell : position.get_free_cells()) {
        if (is_connected(position.get_patterns(cell))) {
            add_cell(position, cell);
        }
    }
    for (ActiveCell& active : active_cells_) {
        for (int direction = 0; direction < direction_count; ++direction) {
            accumulate_messages(messages_, active.cell, direction, active.message_sums[direction]);
        }
        GOMOKU_NO_OVERLAP
        for (int index = 0; index < mixed_feature_count; ++index) {
            float sum = active.features[local_feature_count + index];
            for (int direction = 0; direction < direction_count; ++direction) {
                sum += active.gates[direction][index] * active.message_sums[direction][index];
            }
            active.features[local_feature_count + index] =
                apply_clipped_relu(sum, max_feature_activation);
        }
    }
}

void FeatureModel::backward() {
    for (ActiveCell& active : active_cells_) {
        const int grid_index = get_grid_index(active.cell);
        GOMOKU_NO_OVERLAP
        for (int index = 0; index < mixed_feature_count; ++index) {
            float& gradient = active.gradients[local_feature_count + index];
            gradient = backpropagate_clipped_relu(active.features[local_feature_count + index],
                                                  max_feature_activation, gradient);
            for (int direction = 0; direction < direction_count; ++direction) {
                message_sum_gradients_[direction][grid_index].values[index] =
                    gradient * active.gates[direction][index];
            }
        }
    }
    for (ActiveCell& active : active_cells_) {
        // The neighbor relation is symmetric, so the backward pass uses the same sum.
        for (int direction = 0; direction < direction_count; ++direction) {
            accumulate_messages(message_sum_gradients_[direction], active.cell, direction,
                                active.gradients);
        }
        for (int index = 0; index < local_feature_count; ++index) {
            active.gradients[index] = backpropagate_clipped_relu(
                active.features[index], max_feature_activation, active.gradients[index]);
        }
        for (int direction = 0; direction < direction_count; ++direction) {
            for (const int embedding_index : active.embedding_indices[direction]) {
                float* gradients = embedding_gradients_[embedding_index].values;
                add_scaled<feature_count>(gradients, 1, active.gradients);
                GOMOKU_NO_OVERLAP
                for (int index = 0; index < mixed_feature_count; ++index) {
                    gradients[feature_count + index] +=
                        active.gradients[local_feature_count + index] *
                        active.message_sums[direction][index];
                }
            }
        }
    }
}

} // namespace gomoku::trainer
