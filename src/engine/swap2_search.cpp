#include "gomoku/engine/swap2_search.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

using NodeCount = std::uint64_t;

// Black's win probability in thousandths, minus 500: 0 is even. Integers keep seeds reproducible.
using Advantage = int;
constexpr Advantage max_advantage = 500;
// Within this margin, neither color is preferred. Higher chooses two_more more often.
constexpr Advantage balanced_margin = 20;

// Applies if a turn has no time or node limit.
constexpr NodeCount default_node_limit = 2'000'000;
// The screening search only has to reject clearly unbalanced openings.
constexpr NodeCount screening_node_limit = 400;
// One in this many sampled openings passes screening. Higher leaves less margin to correct for
// drift.
constexpr std::size_t samples_per_candidate = 5;
// The node budget per candidate. Higher searches fewer candidates, more deeply.
constexpr NodeCount nodes_per_candidate = 40'000;
constexpr NodeCount min_candidate_count = 4;
constexpr NodeCount max_candidate_count = 48;

// The length of a rollout. Higher depends less on the evaluation, but has more variance.
constexpr int rollout_ply_count = 12;
// The mean drift of all candidates is a prior with the weight of this many rollouts.
constexpr int prior_weight = 3;

// The range of the radius, in rows and columns, within which random stones are placed.
constexpr int min_spread = 2;
constexpr int max_spread = 5;

// Runs many small searches within the limits of one turn.
class TurnSearch {
public:
    TurnSearch(Engine& engine, const Game& game, const SearchLimits& limits,
               const SearchControl& control)
        : engine_(engine), limits_(limits), stop_flag_(control.stop_flag),
          budget_(allocate_move_time(limits, game.board()), limits.nodes, control.stop_flag) {}

    bool is_exhausted() { return !budget_.consume_nodes(0); }

    // With a time limit, it extrapolates from the search speed so far.
    NodeCount estimate_remaining_nodes() const {
        const NodeCount used_nodes = budget_.get_node_count();
        const NodeCount limit = limits_.nodes.value_or(std::numeric_limits<NodeCount>::max());
        const NodeCount remaining_nodes = limit - std::min(limit, used_nodes);
        if (const std::optional<Milliseconds> time = get_remaining_time()) {
            const auto nodes_per_millisecond =
                used_nodes / static_cast<NodeCount>(budget_.get_elapsed_time().count() + 1);
            return std::min(remaining_nodes,
                            nodes_per_millisecond * static_cast<NodeCount>(time->count()));
        }
        return remaining_nodes;
    }

    // Returns std::nullopt if the budget ended before depth 1 completed.
    std::optional<PrincipalVariation> search_position(const Game& game, NodeCount nodes) {
        return run_search(
            game, {get_remaining_time(), {}, limits_.depth, nodes, 1, limits_.memory_bytes}, {});
    }
    std::optional<PrincipalVariation> search_with_remaining_budget(const Game& game,
                                                                   const SearchControl& control) {
        SearchLimits remaining_limits = limits_;
        remaining_limits.move_time = get_remaining_time();
        remaining_limits.game_time.reset();
        if (remaining_limits.nodes) {
            *remaining_limits.nodes -= std::min(*remaining_limits.nodes, budget_.get_node_count());
        }
        return run_search(game, remaining_limits, control);
    }

private:
    std::optional<Milliseconds> get_remaining_time() const {
        const std::optional<Milliseconds> time = budget_.get_time_limit();
        return time ? std::optional(std::max(*time - budget_.get_elapsed_time(), Milliseconds(0)))
                    : time;
    }

    std::optional<PrincipalVariation> run_search(const Game& game, const SearchLimits& limits,
                                                 const SearchControl& control) {
        const Analysis analysis =
            engine_.search_position(game, limits, {stop_flag_, control.on_progress});
        budget_.consume_nodes(std::max<NodeCount>(analysis.node_count, 1));
        return analysis.depth > 0 ? std::optional(analysis.get_best_variation()) : std::nullopt;
    }

    Engine& engine_;
    SearchLimits limits_;
    const std::atomic<bool>* stop_flag_;
    SearchBudget budget_;
};

Advantage compute_advantage(const Game& game, const PrincipalVariation& variation) {
    const auto mover_advantage =
        static_cast<Advantage>(std::lround(1000 * compute_win_probability(variation.score))) -
        max_advantage;
    return game.to_move() == Stone::black ? mover_advantage : -mover_advantage;
}

// Drift is Black's advantage at the end of a rollout, minus that in its initial position.
struct DriftStatistics {
    Advantage total = 0;
    int rollout_count = 0;

    void add_sample(Advantage drift) {
        total += drift;
        ++rollout_count;
    }
    Advantage get_mean() const { return total / std::max(rollout_count, 1); }
};

struct Opening {
    Game game;
    Advantage search_advantage = 0; // from the last search, which is the deepest
    DriftStatistics drift;

    // A single rollout is noisy, so the measured drift is shrunk toward prior_drift.
    Advantage estimate_advantage(Advantage prior_drift) const {
        return search_advantage +
               (drift.total + prior_weight * prior_drift) / (drift.rollout_count + prior_weight);
    }
};

Advantage screen_opening(TurnSearch& turn_search, const Game& game) {
    const std::optional<PrincipalVariation> variation =
        turn_search.search_position(game, screening_node_limit);
    return variation ? compute_advantage(game, *variation) : max_advantage;
}

// Searches `opening` with a third of `nodes`, and plays a rollout with the rest. Returns the drift,
// or std::nullopt if the budget ended first.
std::optional<Advantage> run_rollout(TurnSearch& turn_search, Opening& opening, NodeCount nodes) {
    Game game = opening.game;
    std::vector<Advantage> advantages;
    for (int ply = 0; ply <= rollout_ply_count && !game.is_over(); ++ply) {
        const std::optional<PrincipalVariation> variation =
            turn_search.is_exhausted()
                ? std::nullopt
                : turn_search.search_position(game, ply == 0 ? nodes / 3
                                                             : 2 * nodes / 3 / rollout_ply_count);
        if (!variation) {
            return std::nullopt;
        }
        advantages.push_back(compute_advantage(game, *variation));
        game.play(variation->moves.front());
    }
    // Averages the last score of each color, because scores are biased toward the side to move.
    const Advantage final_advantage = (advantages.back() + advantages[advantages.size() - 2]) / 2;
    opening.search_advantage = advantages.front();
    opening.drift.add_sample(final_advantage - opening.search_advantage);
    return final_advantage - opening.search_advantage;
}

// Places the new stones around an existing stone, or around a random interior point if there is
// none.
Game add_random_stones(Game game, int stone_count, std::mt19937& random_engine) {
    const auto pick_below = [&](int limit) {
        return static_cast<int>(random_engine() % static_cast<unsigned>(limit));
    };
    const int inner_size = game.board().size() - 2;
    const Point center = game.moves().empty()
                             ? Point{1 + pick_below(inner_size), 1 + pick_below(inner_size)}
                             : game.moves()[random_engine() % game.moves().size()];
    const int spread = min_spread + pick_below(max_spread - min_spread + 1);
    const Point corner = {center.row - spread, center.column - spread};
    while (game.board().stones() < stone_count) {
        const Point point = {corner.row + pick_below(2 * spread + 1),
                             corner.column + pick_below(2 * spread + 1)};
        if (game.is_legal(point)) {
            game.play(point);
        }
    }
    return game;
}

void keep_most_balanced(std::vector<Opening>& candidates, std::size_t max_count,
                        Advantage prior_drift) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [&](const Opening& left, const Opening& right) {
                         return std::abs(left.estimate_advantage(prior_drift)) <
                                std::abs(right.estimate_advantage(prior_drift));
                     });
    candidates.resize(std::clamp<std::size_t>(max_count, 1, candidates.size()));
}

// Successive halving: each round uses an equal share of the remaining budget, and discards half of
// the candidates.
Game select_most_balanced(TurnSearch& turn_search, std::vector<Opening> candidates) {
    DriftStatistics prior_drift;
    while (candidates.size() > 1) {
        NodeCount remaining_round_count = 1;
        for (std::size_t size = candidates.size(); size > 3; size /= 2) {
            ++remaining_round_count;
        }
        // Reserves 10%, so that a time limit does not abort the last rollout just before its end.
        const NodeCount nodes = turn_search.estimate_remaining_nodes() / 10 * 9 /
                                remaining_round_count / candidates.size();
        for (Opening& opening : candidates) {
            if (const std::optional<Advantage> drift = run_rollout(turn_search, opening, nodes)) {
                prior_drift.add_sample(*drift);
            }
        }
        keep_most_balanced(candidates, candidates.size() / 2, prior_drift.get_mean());
    }
    return candidates.front().game;
}

} // namespace

std::vector<Point> Swap2Search::find_balanced_moves(const Game& game, int stone_count,
                                                    const SearchLimits& limits,
                                                    const SearchControl& control) {
    TurnSearch turn_search(engine_, game, combine_limits(limits), control);
    std::vector<Opening> candidates;
    const auto compute_candidate_count = [&] {
        return static_cast<std::size_t>(
            std::clamp(turn_search.estimate_remaining_nodes() / nodes_per_candidate,
                       min_candidate_count, max_candidate_count));
    };
    do {
        const Game sample = add_random_stones(game, stone_count, random_engine_);
        candidates.push_back({sample, screen_opening(turn_search, sample), {}});
    } while (candidates.size() < samples_per_candidate * compute_candidate_count() &&
             !turn_search.is_exhausted());
    keep_most_balanced(candidates, compute_candidate_count(), 0);
    const Game best = select_most_balanced(turn_search, std::move(candidates));
    return {best.moves().begin() + game.board().stones(), best.moves().end()};
}

Swap2Choice Swap2Search::select_choice(const Game& game, const SearchLimits& limits,
                                       const SearchControl& control) {
    TurnSearch turn_search(engine_, game, combine_limits(limits), control);
    Opening opening = {game, screen_opening(turn_search, game), {}};
    // Different node limits give different rollouts. Over half of the budget remains for one deep
    // search.
    for (const NodeCount divisor : {32, 16, 8, 4}) {
        run_rollout(turn_search, opening, turn_search.estimate_remaining_nodes() / divisor);
    }
    if (const std::optional<PrincipalVariation> variation =
            turn_search.is_exhausted() ? std::nullopt
                                       : turn_search.search_with_remaining_budget(game, control)) {
        opening.search_advantage = compute_advantage(game, *variation);
    }
    const Advantage advantage = opening.estimate_advantage(0);
    if (game.board().stones() == Swap2::stones_at_first_choice &&
        std::abs(advantage) <= balanced_margin) {
        return Swap2Choice::two_more;
    }
    return advantage > 0 ? Swap2Choice::black : Swap2Choice::white;
}

SearchLimits Swap2Search::halve_limits(const SearchLimits& limits, const Game& game) const {
    SearchLimits half = combine_limits(limits);
    half.move_time = allocate_move_time(half, game.board());
    half.game_time.reset();
    if (half.move_time) {
        half.move_time = std::max(*half.move_time / 2, Milliseconds(0));
    }
    if (half.nodes) {
        half.nodes = (*half.nodes + 1) / 2;
    }
    return half;
}

SearchLimits Swap2Search::combine_limits(const SearchLimits& limits) const {
    SearchLimits combined = limits;
    combined.move_time = min_limit(combined.move_time, base_limits_.move_time);
    combined.depth = min_limit(combined.depth, base_limits_.depth);
    combined.nodes = min_limit(combined.nodes, base_limits_.nodes);
    combined.threads = limits.threads ? limits.threads : base_limits_.threads;
    if (!combined.move_time && !combined.game_time && !combined.nodes) {
        combined.nodes = default_node_limit;
    }
    return combined;
}

} // namespace gomoku::engine
