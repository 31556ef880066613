// Every loop over features has a fixed length and uses 16-bit integers, so that compilers vectorize
// it and the result is identical on all machines.
#include "gomoku/engine/feature_map.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

namespace gomoku::engine {
namespace {

using Number = std::int16_t;

static_assert(max_cell_count * max_feature_activation * feature_scale <= UINT16_MAX,
              "pooled_features must fit in 16 bits");

constexpr int scale_shift = 2;
static_assert(feature_scale << scale_shift == weight_scale);

// SIMD instruction sets can compute the high 16 bits of a product. Messages and gates are scaled so
// that those bits are in feature_scale.
constexpr int message_scale = 32;
constexpr int gate_scale = (1 << 16) / weight_scale / message_scale;
static_assert(2 * message_radius * max_feature_activation * feature_scale * message_scale <=
              INT16_MAX);

GOMOKU_VECTORIZED Number multiply_high(Number left, Number right) {
    return static_cast<Number>(left * right >> 16);
}

GOMOKU_VECTORIZED Number apply_clipped_relu(Number sum, Number max_value) {
    return std::min(std::max(sum, Number{0}), max_value);
}

GOMOKU_VECTORIZED const CellPatterns& get_effective_patterns(const Position& position, Cell cell) {
    static constexpr CellPatterns empty_patterns{};
    const CellPatterns* const choices[] = {&empty_patterns, &position.get_patterns(cell)};
    return *choices[int(position.get_free_cells().contains(cell)) &
                    int(is_connected(position.get_patterns(cell)))];
}

} // namespace

FeatureMap::FeatureMap(const NeuralNetwork& network, const Position& position)
    : network_(network), position_(position) {
    layers_.push_back(std::make_unique<Layer>());
    layers_.front()->state_count = states_.size();
    for (Cell cell = 0; cell < position.get_board().size() * position.get_board().size(); ++cell) {
        const Point point = position.to_point(cell);
        grid_indices_[cell] =
            static_cast<Number>(grid_border + point.row * grid_width + point.column);
    }
}

GOMOKU_VECTORIZED bool FeatureMap::is_ancestor_layer(const Layer& layer) const {
    return (layer.stones[black] & position_.get_stones(black)) == layer.stones[black] &&
           (layer.stones[white] & position_.get_stones(white)) == layer.stones[white];
}

GOMOKU_VECTORIZED void FeatureMap::set_current_state(Cell cell, int state_index) {
    state_indices_[cell] = state_index;
    MixedFeatures message;
    for (int index = 0; index < mixed_feature_count; ++index) {
        message.values[index] =
            static_cast<Number>(states_[state_index].features[index] * message_scale);
    }
    std::copy_n(message.values, mixed_feature_count, messages_[grid_indices_[cell]].values);
}

GOMOKU_VECTORIZED void FeatureMap::pop_layer() {
    const std::size_t end = get_top_layer().state_count;
    --top_index_;
    for (std::size_t state = get_top_layer().state_count; state < end; ++state) {
        set_current_state(states_[state].cell, states_[state].previous_state_index);
    }
}

GOMOKU_VECTORIZED FeatureMap::Layer& FeatureMap::push_layer() {
    if (top_index_ + 1 == layers_.size()) {
        layers_.push_back(std::make_unique<Layer>());
    }
    const Layer& parent = get_top_layer();
    Layer& layer = *layers_[++top_index_];
    std::copy_n(parent.pooled_features, local_feature_count, layer.pooled_features);
    layer.stones[black] = position_.get_stones(black);
    layer.stones[white] = position_.get_stones(white);
    layer.connected = parent.connected;
    layer.state_count = parent.state_count;
    return layer;
}

// Lists the stale cells whose patterns changed. Branchless: the condition is unpredictable.
GOMOKU_VECTORIZED int FeatureMap::list_changes(const CellSet& stale_cells) {
    int changed_count = 0;
    for (const Cell cell : stale_cells) {
        const CellPatterns& previous = states_[state_indices_[cell]].patterns;
        changed_cells_[changed_count] = static_cast<Number>(cell);
        changed_count +=
            std::memcmp(&get_effective_patterns(position_, cell), &previous, sizeof previous) != 0
                ? 1
                : 0;
    }
    return changed_count;
}

GOMOKU_VECTORIZED void FeatureMap::add_state(Cell cell, Layer& layer) {
    const CellPatterns patterns = get_effective_patterns(position_, cell);
    const Number* embeddings[2 * direction_count];
    for (int direction = 0; direction < direction_count; ++direction) {
        for (const Side side : both_sides) {
            embeddings[2 * direction + side] =
                network_.get_embedding(side, direction, patterns[direction][side]).values;
        }
    }
    const auto sum_embeddings = [&](int index) {
        const auto sum = static_cast<Number>(
            (1 << scale_shift) / 2 + embeddings[0][index] + embeddings[1][index] +
            embeddings[2][index] + embeddings[3][index] + embeddings[4][index] +
            embeddings[5][index] + embeddings[6][index] + embeddings[7][index]);
        return static_cast<Number>(sum >> scale_shift);
    };
    const bool connected = is_connected(patterns);
    const auto mask = static_cast<Number>(-int(connected));
    const Number* previous = get_local_features(cell);
    CellState& state = states_[layer.state_count];
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < local_feature_count; ++index) {
        const auto feature = static_cast<Number>(
            apply_clipped_relu(sum_embeddings(index), max_feature_activation * feature_scale) &
            mask);
        state.features[index] = feature;
        layer.pooled_features[index] =
            static_cast<std::uint16_t>(layer.pooled_features[index] + feature - previous[index]);
    }
    GOMOKU_NO_OVERLAP
    for (int index = 0; index < mixed_feature_count; ++index) {
        // Compensates for truncating each direction's product, which loses 0.5 on average.
        state.premix_features[index] =
            static_cast<Number>(sum_embeddings(local_feature_count + index) + direction_count / 2);
        GOMOKU_UNROLLED
        for (int direction = 0; direction < direction_count; ++direction) {
            state.gates[direction][index] = static_cast<Number>(
                gate_scale * (embeddings[2 * direction][feature_count + index] +
                              embeddings[2 * direction + 1][feature_count + index]));
        }
    }
    state.patterns = patterns;
    state.cell = cell;
    state.previous_state_index = state_indices_[cell];
    set_current_state(cell, static_cast<int>(layer.state_count++));
    layer.connected.set(cell, connected);
}

// A move changes the messages near most cells, so all mixed features are recomputed.
GOMOKU_VECTORIZED void FeatureMap::mix_messages(Layer& layer) const {
    std::uint16_t pool[mixed_feature_count] = {};
    for (const Cell cell : layer.connected) {
        const CellState& state = states_[state_indices_[cell]];
        const MixedFeatures* center = &messages_[grid_indices_[cell]];
        GOMOKU_NO_OVERLAP
        for (int index = 0; index < mixed_feature_count; ++index) {
            Number sum = state.premix_features[index];
            GOMOKU_UNROLLED
            for (int direction = 0; direction < direction_count; ++direction) {
                const std::ptrdiff_t stride =
                    directions[direction].down * grid_width + directions[direction].right;
                Number message_sum = 0;
                GOMOKU_UNROLLED
                for (int distance = 1; distance <= message_radius; ++distance) {
                    message_sum =
                        static_cast<Number>(message_sum + center[distance * stride].values[index] +
                                            center[-distance * stride].values[index]);
                }
                sum = static_cast<Number>(
                    sum + multiply_high(message_sum, state.gates[direction][index]));
            }
            const Number feature = apply_clipped_relu(sum, max_feature_activation * feature_scale);
            layer.mixed[cell].values[index] = feature;
            pool[index] = static_cast<std::uint16_t>(pool[index] + feature);
        }
    }
    std::copy_n(pool, mixed_feature_count, layer.pooled_features + local_feature_count);
}

void FeatureMap::update() {
    platform::run_vectorized(use_avx2_, [&] {
        while (!is_ancestor_layer(get_top_layer())) {
            pop_layer();
        }
        CellSet stale_cells;
        for (const Side side : both_sides) {
            for (const Cell cell : get_top_layer().stones[side] ^ position_.get_stones(side)) {
                stale_cells |= position_.get_neighborhood(cell);
            }
        }
        if (stale_cells.empty()) {
            return;
        }
        const int change_count =
            list_changes(stale_cells & (position_.get_free_cells() | get_top_layer().connected));
        Layer& layer = push_layer();
        states_.resize(std::max(states_.size(), layer.state_count + change_count));
        for (int index = 0; index < change_count; ++index) {
            add_state(changed_cells_[index], layer);
        }
        mix_messages(layer);
    });
}

} // namespace gomoku::engine
