// Elo estimates and the SPRT for match results. docs/internals/match-runner.md explains the method.
#pragma once

#include <array>

namespace gomoku::match {

// The two games of an opening are correlated, since it may favor one color, so the sample unit is
// the pair: counts[n] is the number of pairs in which A scored n half points, 0 to 4.
using PairCounts = std::array<int, 5>;

// A's share of the points, from 0 to 1. Requires at least one pair.
double compute_mean_score(const PairCounts& counts);

// Infinite for a score of 0 or 1.
double convert_score_to_elo(double score);
double convert_elo_to_score(double elo);

struct ConfidenceInterval {
    double low;
    double high;
};

// Returns the 95% confidence interval of A's true score.
ConfidenceInterval compute_score_interval(const PairCounts& counts);

// The sequential probability ratio test between two Elo differences, with both error rates at 5%.
struct Sprt {
    double low_elo;
    double high_elo;

    enum class Decision { undecided, low, high };

    static double compute_bound();
    double compute_log_likelihood_ratio(const PairCounts& counts) const;
    Decision get_decision(const PairCounts& counts) const;
};

} // namespace gomoku::match
