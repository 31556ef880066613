// Elo, confidence intervals and the SPRT.
#include "gomoku/match/statistics.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <cstddef>
#include <iterator>
#include <random>

using namespace gomoku;
using namespace gomoku::match;

namespace {

// Adds a pair between players of equal strength, on openings that often decide the game.
void add_balanced_pair(PairCounts& counts, std::mt19937& random_engine) {
    constexpr std::size_t results[] = {0, 0, 1, 2, 2, 2, 2, 3, 4, 4};
    ++counts[results[random_engine() % std::size(results)]];
}

} // namespace

TEST_CASE("A score of 75% equals 191 Elo") {
    CHECK(compute_mean_score({0, 0, 5, 0, 5}) == 0.75);
    CHECK(std::lround(convert_score_to_elo(0.75)) == 191);
    CHECK(std::abs(convert_elo_to_score(convert_score_to_elo(0.3)) - 0.3) < 1e-12);
    CHECK(std::isinf(convert_score_to_elo(1)));
    CHECK(convert_score_to_elo(0) < 0);
}

// From the descriptions of Stockfish's pull requests 3209, 3098 and 3017.
TEST_CASE("The log-likelihood ratio agrees with figures that Fishtest has published") {
    const auto compute_llr_hundredths = [](Sprt sprt, PairCounts counts) {
        return std::lround(100 * sprt.compute_log_likelihood_ratio(counts));
    };
    CHECK(compute_llr_hundredths({-0.25, 1.25}, {253, 4282, 17604, 4431, 286}) == 294);
    CHECK(compute_llr_hundredths({0.25, 1.25}, {53, 2220, 21459, 2445, 47}) == 297);
    CHECK(compute_llr_hundredths({-1.5, 0.5}, {40, 1272, 12142, 1300, 30}) == 301);
    CHECK(std::lround(100 * Sprt::compute_bound()) == 294);
}

TEST_CASE("With many pairs the interval matches the normal approximation") {
    const ConfidenceInterval interval = compute_score_interval({2500, 0, 5000, 0, 2500});
    const double margin = 1.96 * std::sqrt(0.125 / 10000);
    CHECK(std::abs(interval.low - (0.5 - margin)) < 1e-5);
    CHECK(std::abs(interval.high - (0.5 + margin)) < 1e-5);
}

TEST_CASE("A few pairs with identical results give a wide interval and no decision") {
    const ConfidenceInterval all_wins = compute_score_interval({0, 0, 0, 0, 5});
    CHECK(std::abs(all_wins.low - std::exp(-3.841459 / 10)) < 1e-6);
    CHECK(all_wins.high == 1);
    const ConfidenceInterval all_even = compute_score_interval({0, 0, 5, 0, 0});
    CHECK(all_even.low < 0.35);
    CHECK(all_even.high > 0.65);
    CHECK(Sprt{0, 10}.get_decision({0, 0, 5, 0, 0}) == Sprt::Decision::undecided);
    CHECK(Sprt{0, 10}.get_decision({0, 0, 0, 0, 5}) == Sprt::Decision::undecided);
    CHECK(Sprt{0, 10}.get_decision({}) == Sprt::Decision::undecided);
}

TEST_CASE("The interval and the SPRT have an error rate of about 5%") {
    std::mt19937 random_engine(1);
    int interval_error_count = 0;
    int sprt_error_count = 0;
    for (int match = 0; match < 200; ++match) {
        const Sprt sprt = {0, 80};
        PairCounts counts{};
        while (sprt.get_decision(counts) == Sprt::Decision::undecided) {
            add_balanced_pair(counts, random_engine);
        }
        sprt_error_count += sprt.get_decision(counts) == Sprt::Decision::high ? 1 : 0;
        counts = {};
        for (int pair = 0; pair < 30; ++pair) {
            add_balanced_pair(counts, random_engine);
        }
        const ConfidenceInterval interval = compute_score_interval(counts);
        interval_error_count += interval.low > 0.5 || interval.high < 0.5 ? 1 : 0;
    }
    CAPTURE(interval_error_count, sprt_error_count);
    CHECK(interval_error_count >= 3);
    CHECK(interval_error_count <= 18);
    CHECK(sprt_error_count >= 3);
    CHECK(sprt_error_count <= 18);
}
