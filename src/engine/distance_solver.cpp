#include "gomoku/engine/distance_solver.hpp"

#include "gomoku/engine/solver_moves.hpp"
#include "gomoku/engine/tactics.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

// About a millisecond of work. A budget that has already ended still allows this many nodes.
constexpr int nodes_per_report = 8192;

// Further from the leaves, the most forcing defense is cheaper to verify than the killer move.
constexpr int max_killer_move_count = 3;

// Tries `killer` first, then the other legal moves in `cells`. Stores the first move that
// satisfies `predicate` in `killer`, and returns whether there is one.
template <typename Predicate>
bool find_move(const Position& position, CellSet cells, std::optional<Cell>& killer,
               Predicate predicate) {
    if (killer && cells.contains(*killer) &&
        !position.is_forbidden(position.get_side_to_move(), *killer)) {
        cells.erase(*killer);
        if (predicate(*killer)) {
            return true;
        }
    }
    for (const Cell move : order_legal_moves(position, cells)) {
        if (predicate(move)) {
            killer = move;
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<Point> to_points(const Position& position, const Variation& variation) {
    std::vector<Point> points;
    points.reserve(variation.size());
    for (const Cell cell : variation) {
        points.push_back(position.to_point(cell));
    }
    return points;
}

bool DistanceSolver::can_win(int move_count) {
    const Side attacker = position_.get_side_to_move();
    if (move_count >= 1 && position_.get_threat_count(attacker, Threat::five) > 0) {
        return true;
    }
    if (move_count <= 1 || is_aborted_) {
        return false;
    }
    if (position_.get_threat_count(get_opponent(attacker), Threat::five) > 0) {
        const Cell block = position_.get_threat_cells(get_opponent(attacker), Threat::five).front();
        return !position_.is_forbidden(attacker, block) && is_winning_move(block, move_count);
    }
    return can_win_with_four() || (move_count > 2 && search_attacks(move_count));
}

bool DistanceSolver::is_winning_move(Cell move, int move_count) {
    if (position_.get_threat(position_.get_side_to_move(), move) == Threat::five) {
        return true;
    }
    play_move(move);
    const bool is_win = is_lost(move_count - 1);
    position_.unmake_move();
    return is_win;
}

// A win in 2: a winning four, or in Renju a four whose block is forbidden.
bool DistanceSolver::can_win_with_four() {
    const Side attacker = position_.get_side_to_move();
    const bool may_block_be_forbidden =
        position_.get_rule() == Rule::renju && attacker == white && has_foul_candidate(position_);
    if (!may_block_be_forbidden &&
        position_.get_threat_count(attacker, Threat::winning_four) == 0) {
        return false;
    }
    for (const Cell four : get_four_cells(position_, attacker)) {
        if (!position_.is_forbidden(attacker, four) && is_winning_move(four, 2)) {
            return true;
        }
    }
    return false;
}

bool DistanceSolver::search_attacks(int move_count) {
    if (move_count == 3) { // move ordering and caching cost more than they save here
        for (const Cell move : generate_attacks(position_, move_count)) {
            if (!position_.is_forbidden(position_.get_side_to_move(), move) &&
                is_winning_move(move, move_count)) {
                return true;
            }
        }
        return false;
    }
    // References into an unordered_map stay valid when the recursion inserts more elements.
    DistanceBounds& bounds = bounds_[position_.get_key()];
    if (move_count <= bounds.lower || move_count >= bounds.upper) {
        return move_count >= bounds.upper;
    }
    const bool is_win =
        find_move(position_, generate_attacks(position_, move_count), attack_killers_[move_count],
                  [&](Cell move) { return !is_aborted_ && is_winning_move(move, move_count); });
    (is_win ? bounds.upper : bounds.lower) = move_count;
    return is_win;
}

// True if the opponent makes five within move_count moves against every defense.
bool DistanceSolver::is_lost(int move_count) {
    const Side defender = position_.get_side_to_move();
    if (move_count == 0 || position_.get_threat_count(defender, Threat::five) > 0) {
        return false;
    }
    if (position_.get_threat_count(get_opponent(defender), Threat::five) == 0) {
        const bool has_no_threat =
            move_count == 2 && position_.get_rule() != Rule::renju &&
            position_.get_threat_count(get_opponent(defender), Threat::winning_four) == 0;
        return move_count > 1 && !has_no_threat && search_defenses(move_count);
    }
    if (const std::optional<ScoredMove> result = find_immediate_result(position_, 0)) {
        return is_loss(result->score);
    }
    return move_count > 1 &&
           is_losing_move(position_.get_threat_cells(get_opponent(defender), Threat::five).front(),
                          move_count);
}

bool DistanceSolver::search_defenses(int move_count) {
    const std::optional<CellSet> replies = find_forced_replies(position_);
    bool has_legal_move = replies.has_value();
    const auto is_defense = [&](Cell move) {
        has_legal_move = true;
        return !is_losing_move(move, move_count);
    };
    // A four costs the attacker a move, so it gives the smallest subtree.
    const CellSet fours = get_four_cells(position_, position_.get_side_to_move());
    for (const Cell four : fours) {
        if (!position_.is_forbidden(position_.get_side_to_move(), four) && is_defense(four)) {
            return false;
        }
    }
    const CellSet other_moves = replies.value_or(position_.get_free_cells()).subtract(fours);
    if (move_count > max_killer_move_count) {
        defense_killers_[move_count] = find_best_move(position_, other_moves);
    }
    // Without a legal move, the game is drawn.
    return !find_move(position_, other_moves, defense_killers_[move_count], is_defense) &&
           has_legal_move;
}

bool DistanceSolver::is_losing_move(Cell move, int move_count) {
    play_move(move);
    const bool is_loss = can_win(move_count);
    position_.unmake_move();
    return is_loss;
}

void DistanceSolver::play_move(Cell move) {
    position_.make_move(move);
    if (++unreported_node_count_ == nodes_per_report) {
        is_aborted_ = !budget_.consume_nodes(std::exchange(unreported_node_count_, 0));
    }
}

std::optional<Variation> DistanceSolver::find_shortest_win(int move_count) {
    for (int distance = 1; distance <= move_count; ++distance) {
        if (!can_win(distance)) {
            continue;
        }
        for (const Cell move : order_legal_moves(position_, position_.get_free_cells())) {
            if (is_winning_move(move, distance)) {
                return build_variation(move, distance);
            }
        }
    }
    return std::nullopt;
}

std::optional<Variation> DistanceSolver::build_variation(Cell move, int move_count) {
    if (is_aborted_) {
        return std::nullopt;
    }
    if (move_count == 1) {
        return Variation{move};
    }
    position_.make_move(move);
    const std::vector<Cell> defenses = generate_defenses(position_);
    const auto longest_defense = std::find_if(defenses.begin(), defenses.end(), [&](Cell defense) {
        return !is_losing_move(defense, move_count - 2);
    });
    std::optional<Variation> variation;
    if (longest_defense != defenses.end()) {
        position_.make_move(*longest_defense);
        variation = find_shortest_win(move_count - 1);
        position_.unmake_move();
    }
    position_.unmake_move();
    if (variation) {
        variation->insert(variation->begin(), {move, *longest_defense});
    }
    return variation;
}

} // namespace gomoku::engine
