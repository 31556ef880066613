#include "gomoku/engine/proof_tracer.hpp"

#include "gomoku/engine/parameters.hpp"
#include "gomoku/engine/solver_moves.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

struct Defense {
    Cell move;
    int distance;        // an upper bound on the winner's moves
    Variation variation; // empty until it is traced
};

// Among equal distances, a traced defense comes first: it needs no more work.
bool has_lower_priority(const Defense& left, const Defense& right) {
    return std::pair(left.distance, !left.variation.empty()) <
           std::pair(right.distance, !right.variation.empty());
}

} // namespace

// The result that is known without an alpha-beta search, `ply` plies from the caller's position.
std::optional<ScoredMove> ProofTracer::probe_proof(int ply) {
    if (const std::optional<ScoredMove> result = find_immediate_result(position_, ply)) {
        return result;
    }
    const CellSet& blocks =
        position_.get_threat_cells(get_opponent(position_.get_side_to_move()), Threat::five);
    if (!blocks.empty()) {
        const Cell block = blocks.front();
        position_.make_move(block);
        const std::optional<ScoredMove> reply = probe_proof(ply + 1);
        position_.unmake_move();
        return reply ? std::optional(ScoredMove{-reply->score, block}) : std::nullopt;
    }
    if (const std::optional<CellSet> replies = find_forced_replies(position_);
        replies && replies->empty()) {
        return ScoredMove{make_loss_score(ply + 4), no_cell};
    }
    std::optional<ScoredMove> proof;
    if (const auto entry = table_.probe_entry(position_.get_key(), ply);
        entry && entry->is_proof()) {
        proof = ScoredMove{entry->score, entry->move};
    }
    // The table holds only the first move of a win by continuous fours.
    if (const Cell four = position_.get_previous_own_move(); four != no_cell) {
        const std::optional<ScoredMove> win =
            VcfSearch(position_, vcf_node_limit).find_continuation(four, ply);
        if (win && (!proof || win->score > proof->score)) {
            proof = win;
        }
    }
    return proof;
}

std::optional<ScoredMove> ProofTracer::find_winning_move() {
    const std::optional<ScoredMove> proof = probe_proof(0);
    if (proof && is_win(proof->score) && position_.get_free_cells().contains(proof->move)) {
        return proof;
    }
    const Game game(position_.get_board(), position_.get_rule(),
                    to_stone(position_.get_side_to_move()));
    if (game.is_over()) {
        return std::nullopt;
    }
    const PrincipalVariation result = search_(game);
    if (result.outcome != Outcome::win) {
        return std::nullopt;
    }
    return ScoredMove{result.score, position_.to_cell(result.moves.front())};
}

std::optional<Variation> ProofTracer::solve_win(int distance) {
    return solver_ != nullptr && distance <= max_exact_distance
               ? solver_->find_shortest_win(distance)
               : std::nullopt;
}

std::optional<Variation> ProofTracer::trace_win() {
    if (const auto traced = traced_wins_.find(position_.get_key()); traced != traced_wins_.end()) {
        return traced->second;
    }
    const std::optional<ScoredMove> proof = find_winning_move();
    if (!proof) {
        return std::nullopt;
    }
    std::optional<Variation> variation = solve_win(get_distance(proof->score));
    if (!variation) {
        variation = trace_winning_move(proof->move, get_distance(proof->score));
        if (!variation) {
            return std::nullopt;
        }
        variation = solve_win(count_winning_moves(*variation)).value_or(*variation);
    }
    return traced_wins_[position_.get_key()] = *variation;
}

std::optional<Variation> ProofTracer::trace_winning_move(Cell move, int distance) {
    if (position_.get_threat(position_.get_side_to_move(), move) == Threat::five) {
        return Variation{move};
    }
    position_.make_move(move);
    std::vector<Variation> defenses = trace_defenses(distance - 1, 1, false);
    position_.unmake_move();
    if (defenses.empty()) {
        return std::nullopt;
    }
    defenses.front().insert(defenses.front().begin(), move);
    return defenses.front();
}

std::optional<Variation> ProofTracer::trace_reply(Cell defense, bool solve_first, bool is_proved) {
    position_.make_move(defense);
    std::optional<Variation> variation = solve_first ? solve_win(max_exact_distance) : std::nullopt;
    if (!variation && is_proved) {
        variation = trace_win();
    }
    position_.unmake_move();
    if (variation) {
        variation->insert(variation->begin(), defense);
    }
    return variation;
}

std::vector<Variation> ProofTracer::trace_defenses(int distance, std::size_t variation_count,
                                                   bool solve_first) {
    std::vector<Defense> defenses;
    for (const Cell move : generate_defenses(position_)) {
        position_.make_move(move);
        const std::optional<ScoredMove> proof = probe_proof(0);
        position_.unmake_move();
        const bool has_bound = proof && is_win(proof->score);
        defenses.push_back(
            {move, has_bound ? std::min(distance, get_distance(proof->score)) : distance, {}});
    }
    std::vector<Variation> variations;
    while (variations.size() < variation_count && !defenses.empty()) {
        const auto longest = std::max_element(defenses.begin(), defenses.end(), has_lower_priority);
        if (!longest->variation.empty()) {
            variations.push_back(longest->variation);
            defenses.erase(longest);
        } else if (const auto variation = trace_reply(longest->move, solve_first, true)) {
            *longest = {longest->move, count_winning_moves(*variation), *variation};
        } else {
            return {};
        }
    }
    return variations;
}

} // namespace gomoku::engine
