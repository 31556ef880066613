#include "gomoku/engine/deepening.hpp"

#include "gomoku/engine/distance_solver.hpp"
#include "gomoku/engine/parameters.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace gomoku::engine {
namespace {

constexpr int aspiration_min_depth = 4;
// Beyond this score, proving the best move has priority over searching the other variations.
constexpr Score decisive_score = 3 * score_scale;

struct RootVariation {
    ScoredMove best;
    std::vector<Cell> cells;
};

// Aspiration window: the score changes little between iterations, and a narrow window searches
// fewer nodes. So start narrow, and widen the window on each fail-high or fail-low.
void search_with_aspiration(Search& search, RootVariation& variation, int depth,
                            const CellSet& excluded_moves) {
    Score width = aspiration_window;
    Window window;
    if (depth >= aspiration_min_depth && !is_proved(variation.best.score)) {
        window = {variation.best.score - width, variation.best.score + width};
    }
    while (true) {
        const ScoredMove result =
            search.search_root(window, depth, variation.best.move, excluded_moves);
        const bool keeps_proof =
            search.is_aborted() && is_proved(variation.best.score) && !is_win(result.score);
        const bool has_result = result.move != no_cell || !search.is_aborted();
        if (has_result && !keeps_proof &&
            (result.score > window.alpha || search.is_refuted(variation.best.move))) {
            // A fail-high gives only a move. If that is unchanged, keep the previous variation.
            if (result.score < window.beta || result.move != variation.best.move) {
                variation.cells = search.get_principal_variation();
            }
            variation.best = result;
        }
        if (search.is_aborted() || (result.score > window.alpha && result.score < window.beta)) {
            return;
        }
        width *= 2;
        if (result.score <= window.alpha) {
            window.alpha = is_loss(result.score - width) ? -infinite_score : result.score - width;
        } else {
            window.beta = is_win(result.score + width) ? infinite_score : result.score + width;
        }
    }
}

PrincipalVariation to_principal_variation(const RootVariation& root_variation,
                                          const Position& position) {
    PrincipalVariation variation = {to_points(position, root_variation.cells)};
    variation.score = root_variation.best.score;
    if (is_proved(variation.score)) {
        variation.outcome = is_win(variation.score) ? Outcome::win : Outcome::loss;
        variation.moves_to_five = get_distance(variation.score);
    }
    return variation;
}

// Multi-PV: each variation is searched with the first moves of the earlier ones excluded.
void run_iteration(Search& search, std::vector<RootVariation>& variations, int depth) {
    CellSet excluded_moves;
    Score max_score = infinite_score;
    const std::vector<RootVariation> previous_variations = variations;
    for (RootVariation& variation : variations) {
        // If an earlier variation now has this move, its previous move is unused: take that.
        if (excluded_moves.contains(variation.best.move)) {
            variation = *std::find_if(previous_variations.begin(), previous_variations.end(),
                                      [&](const RootVariation& previous) {
                                          return !excluded_moves.contains(previous.best.move);
                                      });
        }
        const Score best_score = variations.front().best.score;
        const bool can_skip = !excluded_moves.empty() && variation.best.move != no_cell &&
                              std::abs(best_score) > decisive_score && !is_proved(best_score) &&
                              depth > aspiration_min_depth;
        if (!search.is_aborted() && !can_skip) {
            search_with_aspiration(search, variation, depth, excluded_moves);
        }
        // Cap a stale score at that of the preceding variation, which was searched deeper.
        if ((search.is_aborted() || can_skip) && !is_win(variation.best.score)) {
            variation.best.score = std::min(variation.best.score, max_score);
        }
        if (variation.best.move != no_cell) {
            max_score = variation.best.score;
            excluded_moves.insert(variation.best.move);
        }
    }
}

// Empty variations sort last.
bool is_better_variation(const RootVariation& left, const RootVariation& right) {
    return !left.cells.empty() && (right.cells.empty() || left.best.score > right.best.score);
}

} // namespace

Analysis run_iterative_deepening(Search& search, const SearchBudget& budget,
                                 const DeepeningOptions& options) {
    std::vector<RootVariation> variations(options.variation_count);
    Analysis analysis;
    int proved_iteration_count = 0;
    for (int depth = 1; depth <= options.max_depth && !search.is_aborted(); ++depth) {
        run_iteration(search, variations, depth);
        std::stable_sort(variations.begin(), variations.end(), is_better_variation);
        const int completed_depth = search.is_aborted() ? depth - 1 : depth;
        search.report_nodes();
        analysis = {{}, completed_depth, budget.get_node_count(), budget.get_elapsed_time()};
        for (const RootVariation& variation : variations) {
            if (analysis.variations.empty() || !variation.cells.empty()) {
                analysis.variations.push_back(
                    to_principal_variation(variation, search.get_position()));
            }
        }
        if (options.on_progress && !analysis.get_best_variation().moves.empty()) {
            options.on_progress(analysis);
        }
        if (is_proved(analysis.get_best_variation().score) &&
            ++proved_iteration_count > options.iterations_after_proof) {
            break;
        }
    }
    return analysis;
}

} // namespace gomoku::engine
