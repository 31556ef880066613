#include "gomoku/coach/review_search.hpp"

#include "gomoku/coach/variation_comparison.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::coach {
namespace {

using engine::Outcome;
using engine::PrincipalVariation;

constexpr std::uint64_t deep_search_factor = 8;
// The second pass has the node budget of the first pass, computed for at least this many positions.
constexpr std::size_t min_budget_position_count = 60;

} // namespace

ReviewSearch::ReviewSearch(const Game& game, const ReviewOptions& options, engine::Engine& engine)
    : game_(game), options_(options), engine_(engine) {
    Game earlier = game;
    do {
        // Undoing a resignation removes no stone, and leaves a position that can be searched.
        if (earlier.result().ending != Ending::resignation &&
            earlier.result().ending != Ending::adjudication) {
            positions_.push_back({earlier});
        }
    } while (earlier.undo());
    std::reverse(positions_.begin(), positions_.end());
    first_searched_index_ = positions_.size();
}

void ReviewSearch::run_passes() {
    search_all_positions();
    search_suspect_moves();
    verify_findings();
}

std::optional<FindingKind> ReviewSearch::get_verified_finding(std::size_t index) const {
    const bool is_assessed = index >= get_first_assessed_index() && index < get_last_index();
    return is_assessed && !needs_verification(index) ? classify_move(index) : std::nullopt;
}

std::size_t ReviewSearch::get_first_assessed_index() const {
    return std::max(first_searched_index_, options_.preset_move_count);
}

std::uint64_t ReviewSearch::get_deep_node_limit() const {
    return options_.node_limit * deep_search_factor;
}

bool ReviewSearch::has_deep_search(std::size_t index) const {
    return positions_[index].node_limit >= get_deep_node_limit();
}

PrincipalVariation ReviewSearch::get_played_variation(std::size_t index) const {
    return prepend_move(game_.moves()[index], positions_[index + 1].best);
}

engine::Analysis ReviewSearch::analyze_position(std::size_t index, std::uint64_t node_limit,
                                                int variation_count) {
    const engine::SearchLimits limits = engine::make_node_limit(node_limit);
    engine::Analysis analysis = engine_.analyze_position(positions_[index].game, limits,
                                                         {options_.stop_flag, {}}, variation_count);
    node_count_ += analysis.node_count;
    return analysis;
}

// An estimate never replaces a proof.
void ReviewSearch::search_position(std::size_t index, std::uint64_t node_limit) {
    ReviewedPosition& position = positions_[index];
    const PrincipalVariation variation =
        position.game.is_over() ? make_terminal_variation(position.game)
                                : analyze_position(index, node_limit, 1).get_best_variation();
    if (is_stopped()) {
        return;
    }
    position.node_limit = node_limit;
    if (variation.outcome != Outcome::unknown ||
        position.search_result.outcome == variation.outcome) {
        position.search_result = variation;
    }
}

// For a position whose search prefers the played move, although that move is proved to lose.
void ReviewSearch::search_alternative_move(std::size_t index, std::uint64_t node_limit) {
    for (const PrincipalVariation& variation : analyze_position(index, node_limit, 2).variations) {
        if (!is_stopped() && variation.moves.front() != game_.moves()[index]) {
            positions_[index].search_result = variation;
            return;
        }
    }
}

// Updates `best` from `start_index` backward. The search after a move is deeper along that move
// than the search before it.
void ReviewSearch::propagate_results(std::size_t start_index) {
    for (std::size_t index = start_index + 1; index-- > first_searched_index_;) {
        ReviewedPosition& position = positions_[index];
        position.best = position.search_result;
        if (index == get_last_index() || position.search_result.outcome == Outcome::loss) {
            continue;
        }
        const PrincipalVariation played = get_played_variation(index);
        const bool is_same_move = position.search_result.outcome == Outcome::unknown &&
                                  position.search_result.moves.front() == played.moves.front();
        if (is_better(played, position.search_result) ||
            (is_same_move && played.outcome != Outcome::loss)) {
            position.best = played;
        }
    }
}

void ReviewSearch::search_all_positions() {
    const auto position_count = static_cast<int>(positions_.size());
    bool is_first_search = true;
    for (std::size_t index = positions_.size(); index-- > 0;) {
        // The first search is deep, since its limit sets the size of the transposition table.
        search_position(index, is_first_search ? get_deep_node_limit() : options_.node_limit);
        if (is_stopped()) {
            return;
        }
        is_first_search = is_first_search && positions_[index].game.is_over();
        first_searched_index_ = index;
        propagate_results(index);
        if (options_.on_progress) {
            options_.on_progress({false, position_count - static_cast<int>(index), position_count});
        }
    }
}

std::optional<std::size_t> ReviewSearch::find_last_suspect_move() const {
    for (std::size_t index = get_last_index(); index-- > get_first_assessed_index();) {
        const PrincipalVariation played = get_played_variation(index);
        const PrincipalVariation& best = positions_[index].best;
        if (!(has_deep_search(index) && has_deep_search(index + 1)) &&
            (played.outcome != best.outcome || classify_mistake(played, best))) {
            return index;
        }
    }
    return std::nullopt;
}

void ReviewSearch::run_deep_search(std::size_t index) {
    search_position(index, get_deep_node_limit());
    if (index < get_last_index() && positions_[index].search_result.outcome == Outcome::unknown &&
        positions_[index].search_result.moves.front() == game_.moves()[index] &&
        get_played_variation(index).outcome == Outcome::loss) {
        search_alternative_move(index, get_deep_node_limit());
    }
    propagate_results(index);
    if (options_.on_progress) {
        options_.on_progress({true, ++deep_search_count_, static_cast<int>(positions_.size())});
    }
}

void ReviewSearch::search_suspect_moves() {
    const std::uint64_t max_node_count =
        node_count_ + options_.node_limit * std::max(positions_.size(), min_budget_position_count);
    for (auto index = find_last_suspect_move();
         index && node_count_ < max_node_count && !is_stopped(); index = find_last_suspect_move()) {
        run_deep_search(has_deep_search(*index + 1) ? *index : *index + 1);
    }
}

std::optional<FindingKind> ReviewSearch::classify_move(std::size_t index) const {
    const PrincipalVariation& best = positions_[index].best;
    return best.moves.front() == game_.moves()[index]
               ? std::nullopt
               : classify_mistake(get_played_variation(index), best);
}

// True if the move's finding depends on an estimate from too small a search. To prove that the
// played move wins too takes more nodes than to find one win, since every defense must fail.
bool ReviewSearch::needs_verification(std::size_t index) const {
    const std::optional<FindingKind> kind = classify_move(index);
    const PrincipalVariation played = get_played_variation(index);
    if (!kind || played.outcome != Outcome::unknown || positions_[index + 1].game.is_over()) {
        return false;
    }
    const bool may_still_win = kind == FindingKind::missed_win && played.score > 0;
    return (may_still_win || has_deep_search(index)) && !has_deep_search(index + 1);
}

// A deep search can change the findings on either side of it, so each one restarts the scan.
void ReviewSearch::verify_findings() {
    for (std::size_t index = get_last_index();
         !is_stopped() && index-- > get_first_assessed_index();) {
        if (needs_verification(index)) {
            run_deep_search(index + 1);
            index = get_last_index();
        }
    }
}

} // namespace gomoku::coach
