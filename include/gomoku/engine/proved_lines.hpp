// Extends each proved variation of a search until it ends in five, and computes its distance.
#pragma once

#include "gomoku/engine/proof_tracer.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace gomoku::engine {

class VariationCompleter {
public:
    // With a solver_budget, every win and loss within max_exact_distance moves is found and is
    // exact, until that budget ends.
    VariationCompleter(const Game& game, const TranspositionTable& table,
                       ProofTracer::SearchFunction search, SearchBudget* solver_budget);

    // Returns at most variation_count variations, best first. Shorter wins and longer defenses
    // replace the moves of search_variations. An outcome whose proof cannot be rebuilt becomes
    // unknown.
    std::vector<PrincipalVariation>
    complete_variations(const std::vector<PrincipalVariation>& search_variations,
                        std::size_t variation_count);

private:
    std::vector<PrincipalVariation> find_shortest_wins(std::size_t variation_count);
    std::vector<PrincipalVariation> find_longest_defenses(int distance,
                                                          std::size_t variation_count);
    std::optional<Cell> find_safe_move(const std::vector<PrincipalVariation>& losing_variations);
    PrincipalVariation complete_variation(const PrincipalVariation& variation);
    PrincipalVariation make_principal_variation(const Variation& cells) const;

    Position position_;
    std::optional<DistanceSolver> solver_;
    ProofTracer tracer_;
};

} // namespace gomoku::engine
