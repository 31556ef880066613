#include "gomoku/engine/proved_lines.hpp"

#include "gomoku/engine/solver_moves.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

bool contains_first_move(const std::vector<PrincipalVariation>& variations, Point move) {
    return std::any_of(
        variations.begin(), variations.end(),
        [move](const PrincipalVariation& variation) { return variation.moves.front() == move; });
}

} // namespace

VariationCompleter::VariationCompleter(const Game& game, const TranspositionTable& table,
                                       ProofTracer::SearchFunction search,
                                       SearchBudget* solver_budget)
    : position_(game),
      tracer_(position_, table, std::move(search),
              solver_budget != nullptr ? &solver_.emplace(position_, *solver_budget) : nullptr) {}

// `cells` starts with a move of the side to move, and ends in five.
PrincipalVariation VariationCompleter::make_principal_variation(const Variation& cells) const {
    PrincipalVariation variation = {to_points(position_, cells)};
    const int ply_count = static_cast<int>(cells.size());
    variation.outcome = ply_count % 2 == 1 ? Outcome::win : Outcome::loss;
    variation.score =
        variation.outcome == Outcome::win ? make_win_score(ply_count) : make_loss_score(ply_count);
    variation.moves_to_five = count_winning_moves(cells);
    variation.is_exact =
        solver_ && !solver_->is_aborted() && variation.moves_to_five <= max_exact_distance;
    return variation;
}

// The order does not depend on the search, so every caller gets the same first variation.
std::vector<PrincipalVariation>
VariationCompleter::find_shortest_wins(std::size_t variation_count) {
    std::vector<PrincipalVariation> variations;
    CellSet moves = position_.get_free_cells();
    for (int distance = 1; distance <= max_exact_distance; ++distance) {
        if (variations.empty() && !solver_->can_win(distance)) {
            continue;
        }
        for (const Cell move : order_legal_moves(position_, moves)) {
            if (variations.size() == variation_count || solver_->is_aborted()) {
                return variations;
            }
            if (!solver_->is_winning_move(move, distance)) {
                continue;
            }
            if (const auto cells = solver_->build_variation(move, distance)) {
                variations.push_back(make_principal_variation(*cells));
                moves.erase(move);
            }
        }
    }
    return variations;
}

std::vector<PrincipalVariation>
VariationCompleter::find_longest_defenses(int distance, std::size_t variation_count) {
    std::vector<PrincipalVariation> variations;
    for (const Variation& cells : tracer_.trace_longest_defenses(distance, variation_count)) {
        variations.push_back(make_principal_variation(cells));
    }
    return variations;
}

// A move that is not proved to lose within max_exact_distance moves.
std::optional<Cell>
VariationCompleter::find_safe_move(const std::vector<PrincipalVariation>& losing_variations) {
    for (const Cell move : generate_defenses(position_)) {
        if (!contains_first_move(losing_variations, position_.to_point(move)) &&
            !tracer_.trace_losing_move(move, false)) {
            return move;
        }
    }
    return std::nullopt;
}

PrincipalVariation VariationCompleter::complete_variation(const PrincipalVariation& variation) {
    const Cell move = position_.to_cell(variation.moves.front());
    const std::optional<Variation> cells =
        variation.outcome == Outcome::win
            ? tracer_.trace_winning_move(move, variation.moves_to_five)
            : tracer_.trace_losing_move(move, variation.outcome == Outcome::loss);
    if (cells) {
        return make_principal_variation(*cells);
    }
    return {variation.moves, std::clamp(variation.score, -max_evaluation, max_evaluation)};
}

std::vector<PrincipalVariation>
VariationCompleter::complete_variations(const std::vector<PrincipalVariation>& search_variations,
                                        std::size_t variation_count) {
    const PrincipalVariation& best = search_variations.front();
    std::vector<PrincipalVariation> variations;
    if (best.outcome == Outcome::loss) {
        variations = find_longest_defenses(best.moves_to_five, search_variations.size());
        if (!variations.empty()) {
            return variations;
        }
    } else if (solver_) {
        variations = find_shortest_wins(variation_count);
    }
    for (const PrincipalVariation& variation : search_variations) {
        if (!contains_first_move(variations, variation.moves.front()) &&
            variations.size() < variation_count) {
            variations.push_back(complete_variation(variation));
        }
    }
    std::stable_sort(variations.begin(), variations.end(),
                     [](const PrincipalVariation& left, const PrincipalVariation& right) {
                         return left.score > right.score;
                     });
    if (best.outcome == Outcome::loss || variations.front().outcome != Outcome::loss) {
        return variations;
    }
    // The solver refuted the search's moves, which does not prove that the position is lost.
    if (const std::optional<Cell> move = find_safe_move(variations)) {
        variations.insert(variations.begin(),
                          PrincipalVariation{{position_.to_point(*move)}, best.score});
        variations.resize(std::min(variations.size(), variation_count));
        return variations;
    }
    const std::vector<PrincipalVariation> defenses =
        find_longest_defenses(max_exact_distance, variations.size());
    return defenses.empty() ? variations : defenses;
}

} // namespace gomoku::engine
