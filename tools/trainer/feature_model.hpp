// The network's feature extractor in floating point: it maps a position to each cell's features.
#pragma once

#include "gomoku/engine/position.hpp"
#include "samples.hpp"
#include "vectors.hpp"

#include <array>
#include <vector>

namespace gomoku::trainer {

class FeatureModel {
public:
    struct alignas(64) ActiveCell {
        float features[engine::feature_count];  // the side to move's perspective first
        float gradients[engine::feature_count]; // of the loss; set by the caller
        float gates[engine::direction_count][engine::mixed_feature_count];
        float message_sums[engine::direction_count][engine::mixed_feature_count];
        int embedding_indices[engine::direction_count][2];
        engine::Cell cell;
    };

    FeatureModel();

    // Also clears the gradient.
    void set_weights(const FloatWeights& weights);
    void add_gradient_to(FloatWeights& gradients) const;

    // Fills get_active_cells() with the connected cells.
    void forward(const engine::Position& position);
    // Accumulates the gradient.
    void backward();
    std::vector<ActiveCell>& get_active_cells() { return active_cells_; }

private:
    struct alignas(64) Embedding {
        float values[engine::embedding_width];
    };
    // Identifies an embedding, which is the sum of a layout embedding and a shape embedding.
    struct EmbeddingKey {
        int role;
        int orientation;
        engine::PatternInfo pattern;
    };
    struct alignas(64) Message {
        float values[engine::mixed_feature_count];
    };
    // Zero-padded, as in engine::FeatureMap.
    static constexpr int grid_width = board_size + engine::message_radius;
    static constexpr int grid_border = engine::message_radius * (grid_width + 1);
    using Grid = std::array<Message, board_size * grid_width + 2 * grid_border>;

    static int get_grid_index(engine::Cell cell);
    static void accumulate_messages(const Grid& grid, engine::Cell cell, int direction,
                                    float* message_sums);
    void add_cell(const engine::Position& position, engine::Cell cell);

    std::vector<EmbeddingKey> embedding_keys_;
    int first_key_indices_[engine::role_count] = {};
    // Two for each key: as the side to move's pattern, and as the opponent's.
    std::vector<Embedding> embeddings_;
    std::vector<Embedding> embedding_gradients_;
    std::vector<ActiveCell> active_cells_;
    Grid messages_{};
    Grid message_sum_gradients_[engine::direction_count] = {};
};

} // namespace gomoku::trainer
