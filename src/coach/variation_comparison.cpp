#include "gomoku/coach/variation_comparison.hpp"

#include "gomoku/coach/blunder_check.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace gomoku::coach {
namespace {

using engine::Outcome;
using engine::PrincipalVariation;

constexpr int min_mistake_percent = 20; // a drop in win probability

// If the best move is a long win, a played move with `near_win_percent` probably wins too.
constexpr int min_long_win_length = 7;
constexpr int near_win_percent = 90;

std::optional<FindingKind> make_kind_if(bool condition, FindingKind kind) {
    return condition ? std::optional(kind) : std::nullopt;
}

} // namespace

int compute_win_percent(const PrincipalVariation& variation) {
    if (variation.outcome != Outcome::unknown) {
        return variation.outcome == Outcome::win ? 100 : 0;
    }
    return std::clamp(
        static_cast<int>(std::lround(100 * engine::compute_win_probability(variation.score))), 1,
        99);
}

PrincipalVariation prepend_move(Point move, const PrincipalVariation& reply) {
    PrincipalVariation variation = reply;
    variation.moves.insert(variation.moves.begin(), move);
    variation.score = -reply.score;
    if (reply.outcome != Outcome::unknown) {
        variation.outcome = reply.outcome == Outcome::win ? Outcome::loss : Outcome::win;
        variation.moves_to_five += variation.outcome == Outcome::win ? 1 : 0;
        variation.is_exact =
            reply.is_exact && variation.moves_to_five <= engine::max_exact_distance;
    }
    return variation;
}

PrincipalVariation make_terminal_variation(const Game& game) {
    PrincipalVariation variation;
    if (game.result().winner != Stone::none) {
        const bool has_won = game.result().winner == game.to_move();
        variation.outcome = has_won ? Outcome::win : Outcome::loss;
        variation.score = has_won ? engine::make_win_score(0) : engine::make_loss_score(0);
        variation.is_exact = true;
    }
    return variation;
}

bool is_better(const PrincipalVariation& left, const PrincipalVariation& right) {
    if (left.outcome == Outcome::win && right.outcome == Outcome::win) {
        return left.moves_to_five < right.moves_to_five;
    }
    return compute_win_percent(left) > compute_win_percent(right);
}

std::optional<FindingKind> classify_mistake(const PrincipalVariation& played,
                                            const PrincipalVariation& best) {
    if (best.outcome == Outcome::loss) {
        const bool ignores_threat =
            played.outcome == Outcome::loss && overlooks_obvious_threat(played.moves_to_five, best);
        return make_kind_if(ignores_threat, FindingKind::quicker_loss);
    }
    if (best.outcome == Outcome::unknown) {
        const bool allows_short_win =
            played.outcome == Outcome::loss && played.moves_to_five < min_long_win_length;
        const bool has_large_drop =
            compute_win_percent(best) - compute_win_percent(played) >= min_mistake_percent;
        return make_kind_if(allows_short_win || has_large_drop, FindingKind::mistake);
    }
    if (played.outcome == Outcome::win) {
        return make_kind_if(best.moves_to_five <= max_obvious_win_distance &&
                                is_better(best, played),
                            FindingKind::slower_win);
    }
    const bool may_win_too = best.moves_to_five >= min_long_win_length &&
                             compute_win_percent(played) >= near_win_percent;
    return make_kind_if(!may_win_too, FindingKind::missed_win);
}

} // namespace gomoku::coach
