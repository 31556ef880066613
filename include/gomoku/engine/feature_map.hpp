// The network's features for every cell of a position, updated incrementally.
#pragma once

#include "gomoku/engine/neural_network.hpp"
#include "gomoku/engine/position.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace gomoku::engine {

// True if a stone here makes at least a two, for either side. Other cells have no features.
inline bool is_connected(const CellPatterns& patterns) {
    unsigned connected_bits = 0;
    for (const PatternPair line : patterns) {
        connected_bits |= line.get_connected_bits();
    }
    return connected_bits != 0;
}

// A search unmakes moves as often as it makes them. So each evaluated position pushes a Layer,
// which stores only the difference from the layer below, and unmaking recomputes nothing.
class FeatureMap {
public:
    struct alignas(32) MixedFeatures {
        std::int16_t values[mixed_feature_count];
    };
    struct alignas(64) Layer {
        std::uint16_t pooled_features[feature_count]; // each feature, summed over the board
        CellSet stones[2];
        CellSet connected;
        std::size_t state_count;
        MixedFeatures mixed[max_cell_count]; // of the connected cells
    };

    FeatureMap(const NeuralNetwork& network, const Position& position);

    // Synchronizes with the position. The getters are valid until the position changes.
    void update();
    const Layer& get_top_layer() const { return *layers_[top_index_]; }
    const std::int16_t* get_local_features(Cell cell) const {
        return states_[state_indices_[cell]].features;
    }

private:
    // The values that depend only on a cell's four line patterns.
    struct alignas(64) CellState {
        std::int16_t features[local_feature_count];
        std::int16_t gates[direction_count][mixed_feature_count];
        std::int16_t premix_features[mixed_feature_count]; // before message passing
        CellPatterns patterns;
        Cell cell;
        int previous_state_index; // of the same cell
    };

    bool is_ancestor_layer(const Layer& layer) const;
    void pop_layer();
    Layer& push_layer();
    int list_changes(const CellSet& stale_cells);
    void add_state(Cell cell, Layer& layer);
    void set_current_state(Cell cell, int state_index);
    void mix_messages(Layer& layer) const;

    // Messages are stored on a zero-padded grid, so that reading a neighbor needs no bounds check.
    static constexpr int grid_width = Board::max_size + message_radius;
    static constexpr int grid_border = message_radius * (grid_width + 1);

    MixedFeatures messages_[Board::max_size * grid_width + 2 * grid_border] = {};
    std::int16_t grid_indices_[max_cell_count] = {};
    std::int16_t changed_cells_[max_cell_count + 1] = {};
    int state_indices_[max_cell_count] = {};
    std::vector<CellState> states_{1};           // index 0: cells without features
    std::vector<std::unique_ptr<Layer>> layers_; // index 0: the empty board
    std::size_t top_index_ = 0;

    const NeuralNetwork& network_;
    const Position& position_;
    bool use_avx2_ = platform::has_avx2();
};

} // namespace gomoku::engine
