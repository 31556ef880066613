// The tunable search parameters. Test any change with a match.
#pragma once

#include "gomoku/engine/score.hpp"

namespace gomoku::engine {

// Depth is fractional, so that a forced move can cost less than a full ply.
constexpr int one_ply = 16;

// The depth cost of a reply to an open three, and of a four with its block. Lower values extend
// victories by continuous threats (VCT) further. Both must be positive.
constexpr int forced_reply_cost = 6;
constexpr int four_cost = 8;

// The node limit of one VCF search. Higher finds longer sequences of fours.
constexpr int vcf_node_limit = 60;

// Late move reduction: the depth subtracted per unit of negative log-probability, and its increase
// for each doubling of the depth. Higher searches deeper and narrower.
constexpr int late_move_reduction_base = 14;
constexpr int late_move_reduction_growth = 3;
// The negative log-probability, in logit units, up to which nothing is reduced. Higher reduces
// less.
constexpr int late_move_reduction_threshold = 36;
// The reduction for each score_scale by which the evaluation is below alpha. Negative above alpha.
constexpr int deficit_reduction = 12;
constexpr Score max_deficit = 2 * score_scale;
// A move reduced this far below zero depth is pruned. Higher prunes less.
constexpr int pruning_depth = 17;

// Internal iterative reduction: from this depth, a node without a hash move is reduced. A higher
// reduction saves more nodes.
constexpr int internal_reduction_min_depth = 4 * one_ply;
constexpr int internal_iterative_reduction = 12;

// Reverse futility pruning: a node whose evaluation exceeds beta by this margin per ply of depth is
// not searched. Higher is safer and slower.
constexpr Score futility_margin = 78;

// The logit bonus for the maximum history score. Higher weights history more against the policy.
constexpr int max_history_bonus = 64;

// The initial half-width of the root window around the previous score. Higher fails less often.
constexpr Score aspiration_window = 30;

} // namespace gomoku::engine
