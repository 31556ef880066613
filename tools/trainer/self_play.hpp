// Generates training samples by self-play.
#pragma once

#include "gomoku/engine/neural_network.hpp"
#include "samples.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gomoku::trainer {

// Plays games under all three rules until there are at least sample_count samples.
std::vector<Sample> generate_self_play_samples(const engine::Weights& weights,
                                               std::uint64_t node_limit, std::size_t sample_count,
                                               unsigned seed);

// The same with the greedy player, to bootstrap the first network.
std::vector<Sample> generate_greedy_samples(std::size_t sample_count, unsigned seed);

// The half points, 0 to 4, that `challenger` scores from one opening played with both colors.
int play_game_pair(const engine::Weights& challenger, const engine::Weights& baseline,
                   std::uint64_t node_limit, unsigned seed);

} // namespace gomoku::trainer
