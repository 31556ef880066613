#include "gomoku/match/statistics.hpp"

#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>

namespace gomoku::match {
namespace {

double get_pair_score(std::size_t half_points) {
    return static_cast<double>(half_points) / 4;
}

// Bisects for the last value from `inside` toward `outside` for which `predicate` is true.
double find_boundary(double inside, double outside, const std::function<bool(double)>& predicate) {
    constexpr int iteration_count = 40;
    for (int iteration = 0; iteration < iteration_count; ++iteration) {
        const double middle = (inside + outside) / 2;
        (predicate(middle) ? inside : outside) = middle;
    }
    return inside;
}

// Returns the unconstrained maximum log-likelihood of `counts` minus that with mean `score`.
//
// Among the distributions over the five results that have this mean, the maximum likelihood one has
// the observed frequencies, each divided by 1 + multiplier * (result - score). That Lagrange
// multiplier maximizes the sum below, so it is the root of the sum's derivative.
double compute_log_likelihood_deficit(const PairCounts& counts, double score) {
    const auto sum_terms = [&](const std::function<double(double deviation)>& term) {
        double total = 0;
        for (std::size_t result = 0; result < counts.size(); ++result) {
            total +=
                counts[result] == 0 ? 0 : counts[result] * term(get_pair_score(result) - score);
        }
        return total;
    };
    const double multiplier = find_boundary(-1 / (1 - score), 1 / score, [&](double candidate) {
        return sum_terms(
                   [&](double deviation) { return deviation / (1 + candidate * deviation); }) >= 0;
    });
    return sum_terms([&](double deviation) { return std::log1p(multiplier * deviation); });
}

} // namespace

double compute_mean_score(const PairCounts& counts) {
    double points = 0;
    int pair_count = 0;
    for (std::size_t result = 0; result < counts.size(); ++result) {
        points += counts[result] * get_pair_score(result);
        pair_count += counts[result];
    }
    return points / pair_count;
}

double convert_score_to_elo(double score) {
    if (score <= 0 || score >= 1) {
        return std::copysign(std::numeric_limits<double>::infinity(), score - 0.5);
    }
    return 400 * std::log10(score / (1 - score));
}

double convert_elo_to_score(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

// A likelihood-ratio interval. Unlike the normal approximation, it remains valid when all pairs
// have the same result.
ConfidenceInterval compute_score_interval(const PairCounts& counts) {
    constexpr double chi_squared_at_95_percent = 3.841459;
    const auto is_in_interval = [&](double score) {
        return score > 0 && score < 1 &&
               2 * compute_log_likelihood_deficit(counts, score) <= chi_squared_at_95_percent;
    };
    const double mean = compute_mean_score(counts);
    return {find_boundary(mean, 0, is_in_interval), find_boundary(mean, 1, is_in_interval)};
}

double Sprt::compute_bound() {
    constexpr double error_rate = 0.05;
    return std::log((1 - error_rate) / error_rate);
}

double Sprt::compute_log_likelihood_ratio(const PairCounts& counts) const {
    return compute_log_likelihood_deficit(counts, convert_elo_to_score(low_elo)) -
           compute_log_likelihood_deficit(counts, convert_elo_to_score(high_elo));
}

Sprt::Decision Sprt::get_decision(const PairCounts& counts) const {
    const double ratio = compute_log_likelihood_ratio(counts);
    if (std::abs(ratio) < compute_bound()) {
        return Decision::undecided;
    }
    return ratio > 0 ? Decision::high : Decision::low;
}

} // namespace gomoku::match
