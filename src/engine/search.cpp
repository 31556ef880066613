#include "gomoku/engine/search.hpp"

#include "gomoku/engine/parameters.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

constexpr int nodes_per_report = 128;

bool is_table_cutoff(const TableEntry& stored, Window window, int depth) {
    const bool is_outside_window = (stored.has_lower_bound() && stored.score >= window.beta) ||
                                   (stored.has_upper_bound() && stored.score <= window.alpha);
    return is_outside_window &&
           (stored.is_proof() || (stored.depth >= depth && !window.is_pv_window()));
}

// The stored score if its bound improves on the static evaluation, or else the evaluation.
Score refine_evaluation(const TableEntry& entry) {
    const bool is_tighter =
        entry.score > entry.evaluation ? entry.has_lower_bound() : entry.has_upper_bound();
    return is_tighter && !is_proved(entry.score) ? entry.score : entry.evaluation;
}

// The loss takes four plies: a non-defending move, the winning four, a block, and the five.
constexpr Score make_winning_four_loss_score(int ply) {
    return make_loss_score(ply + 4);
}

// 4 * log2(depth / one_ply), interpolated linearly between powers of two.
int compute_scaled_log2(int depth) {
    int result = 0;
    for (; depth >= 2 * one_ply; depth /= 2) {
        result += 4;
    }
    return result + std::max(0, 4 * (depth - one_ply) / one_ply);
}

} // namespace

int get_depth_cost(const Position& position, Cell move, bool is_forced) {
    if (position.get_threat(position.get_side_to_move(), move) >= Threat::four) {
        return four_cost;
    }
    return is_forced ? forced_reply_cost : one_ply;
}

Search::Search(const Game& game, const NeuralNetwork& network, TranspositionTable& table,
               SearchBudget& budget, const SearchOptions& options)
    : position_(game), table_(table), budget_(budget), options_(options),
      evaluator_(network, position_) {}

ScoredMove Search::search_root(Window window, int depth_in_plies, Cell first_move,
                               const CellSet& excluded_moves) {
    Node root = {window, depth_in_plies * one_ply, 0};
    stack_[0].principal_variation.clear();
    const Side us = position_.get_side_to_move();
    const CellSet fives = position_.get_threat_cells(us, Threat::five).subtract(excluded_moves);
    const CellSet& blocks = position_.get_threat_cells(get_opponent(us), Threat::five);
    if (!fives.empty()) {
        root.best = {make_win_score(1), fives.front()};
    } else if (const auto threat_result =
                   excluded_moves.empty() ? resolve_threats(root) : std::nullopt) {
        root.best = *threat_result;
    } else {
        root.table_entry = table_.probe_entry(position_.get_key(), 0).value_or(TableEntry());
        root.table_entry.evaluation = evaluate();
        root.forced_moves = blocks.empty() ? find_forced_replies(position_) : blocks;
        search_moves(
            root, root.forced_moves.value_or(position_.get_free_cells()).subtract(excluded_moves),
            first_move == no_cell ? root.table_entry.move : first_move);
    }
    if (root.best.move != no_cell && (stack_[0].principal_variation.empty() ||
                                      stack_[0].principal_variation[0] != root.best.move)) {
        stack_[0].principal_variation = {root.best.move};
    }
    return root.best;
}

bool Search::is_refuted(Cell move) const {
    const std::optional<TableEntry> reply = table_.probe_entry(position_.get_key_after(move), 1);
    return reply && reply->proves_win();
}

void Search::report_nodes() {
    is_aborted_ = !budget_.consume_nodes(std::exchange(unreported_node_count_, 0));
}

Score Search::search_node(Window window, int depth, int ply) {
    stack_[ply].principal_variation.clear();
    Node node = {window, std::max(depth, 0), ply};
    if (ply == max_ply) {
        return 0;
    }
    if (const std::optional<ScoredMove> threat_result = resolve_threats(node)) {
        return threat_result->score;
    }
    // Mate distance pruning: no win from this node is shorter than three plies.
    if (window.alpha >= make_win_score(ply + 3)) {
        return make_win_score(ply + 3);
    }
    node.forced_moves = find_forced_replies(position_);
    if (node.forced_moves && node.forced_moves->empty()) {
        return make_winning_four_loss_score(ply);
    }
    const std::optional<TableEntry> stored = table_.probe_entry(get_table_key(node), ply);
    node.table_entry = stored ? *stored : evaluate_new_node(node);
    if (is_table_cutoff(node.table_entry, window, node.depth)) {
        if (node.table_entry.proves_win()) {
            history_.store_winning_move(position_, node.table_entry.move);
        }
        return node.table_entry.score;
    }
    if (const std::optional<Score> score = try_static_pruning(node)) {
        return *score;
    }

    Cell first_move = node.table_entry.move;
    if (first_move == no_cell) {
        first_move = history_.probe_winning_move(position_);
    }
    // Internal iterative reduction: a node without a hash move is probably unimportant.
    if (first_move == no_cell && options_.enable_pruning &&
        node.depth >= internal_reduction_min_depth) {
        node.depth -= internal_iterative_reduction;
    }
    search_moves(node, node.forced_moves.value_or(position_.get_free_cells()), first_move);
    if (!is_aborted_) {
        preserve_proof(node);
        store_entry(node, window);
    }
    return node.best.score;
}

Score Search::search_move(Cell move, Window window, int depth, int ply) {
    table_.prefetch(position_.get_key_after(move));
    position_.make_move(move);
    count_nodes(1);
    const Score score = -search_node(window.negate_bounds(), depth, ply + 1);
    position_.unmake_move();
    return score;
}

// Resolves an immediate win or loss, or the forced block of a four, which costs no depth.
std::optional<ScoredMove> Search::resolve_threats(const Node& node) {
    if (const std::optional<ScoredMove> result = find_immediate_result(position_, node.ply)) {
        return result;
    }
    const Side them = get_opponent(position_.get_side_to_move());
    if (position_.get_threat_count(them, Threat::five) == 0) {
        return std::nullopt;
    }
    const Cell block = position_.get_threat_cells(them, Threat::five).front();
    const Score score = search_move(block, node.window, node.depth, node.ply);
    update_principal_variation(node.ply, block);
    return ScoredMove{score, is_aborted_ ? no_cell : block};
}

// On the first visit to a position, runs a VCF search, and evaluates the position if that fails.
// The result is stored, so an entry with Bound::none means that no VCF was found.
TableEntry Search::evaluate_new_node(const Node& node) {
    TableEntry entry;
    VcfSearch vcf_search(position_, vcf_node_limit);
    if (const std::optional<ScoredMove> win = vcf_search.find_win(node.ply)) {
        entry = {win->score, Bound::lower, 0, win->move, max_evaluation};
    } else {
        entry.evaluation = evaluate();
    }
    count_nodes(vcf_search.get_node_count());
    table_.store_entry(get_table_key(node), node.ply, entry);
    return entry;
}

// Returns a score without searching any move: at depth 0, or by reverse futility pruning.
std::optional<Score> Search::try_static_pruning(const Node& node) const {
    const Score estimate = refine_evaluation(node.table_entry);
    if (node.depth == 0) {
        return node.table_entry.is_proof() ? node.table_entry.score : estimate;
    }
    const bool may_prune = options_.enable_pruning && !node.forced_moves &&
                           !node.window.is_pv_window() && !is_proved(node.window.beta);
    const bool exceeds_margin =
        estimate - futility_margin * node.depth / one_ply >= node.window.beta;
    return may_prune && exceeds_margin ? std::optional(estimate) : std::nullopt;
}

void Search::search_moves(Node& node, const CellSet& allowed_moves, Cell first_move) {
    StackEntry& frame = stack_[node.ply];
    frame.searched_moves.clear();
    MovePicker picker({position_, evaluator_, history_, frame.moves}, allowed_moves, first_move);
    while (const std::optional<PickedMove> move = picker.pick_next_move()) {
        const int depth = get_child_depth(node, move->cell);
        Score score = 0;
        if (frame.searched_moves.empty()) {
            score = search_move(move->cell, node.window, depth, node.ply);
        } else {
            const int reduced_depth = depth - compute_late_move_reduction(node, *move);
            if (reduced_depth < -pruning_depth && !is_loss(node.best.score) &&
                options_.enable_pruning) {
                break; // also prunes the remaining moves, whose logits are lower
            }
            score = search_late_move(node, move->cell, reduced_depth);
        }
        if (is_aborted_) {
            // Prefer the unrefuted move to the moves that are proved to lose.
            if (!frame.searched_moves.empty() && is_loss(node.best.score)) {
                node.best = {-max_evaluation, move->cell};
            }
            return;
        }
        if (score > node.best.score) {
            node.best = {score, move->cell};
        }
        if (score > node.window.alpha) {
            if (node.window.is_pv_window()) {
                update_principal_variation(node.ply, move->cell);
            }
            if (score >= node.window.beta) {
                update_history(node);
                return;
            }
            node.window.alpha = score;
        }
        frame.searched_moves.push_back(move->cell);
    }
    if (frame.searched_moves.empty()) {
        node.best.score = node.forced_moves ? make_winning_four_loss_score(node.ply) : 0;
    }
}

// A shallow search may miss a proof that a deeper one stored.
void Search::preserve_proof(Node& node) {
    if (node.table_entry.proves_win() && node.best.score < node.table_entry.score) {
        node.best = {node.table_entry.score, node.table_entry.move};
        stack_[node.ply].principal_variation.clear();
    } else if (node.table_entry.proves_loss()) {
        node.best.score = std::min(node.best.score, node.table_entry.score);
    }
}

int Search::get_child_depth(const Node& node, Cell move) const {
    return node.depth - get_depth_cost(position_, move, node.forced_moves.has_value());
}

// The reduction grows with the move's negative log-probability and with the depth.
int Search::compute_late_move_reduction(const Node& node, PickedMove move) const {
    if (!options_.enable_pruning) {
        return 0;
    }
    const int reduction_factor =
        4 * late_move_reduction_base + late_move_reduction_growth * compute_scaled_log2(node.depth);
    const Score deficit =
        std::clamp(node.window.alpha - node.table_entry.evaluation, -max_deficit, max_deficit);
    int reduction = (move.negative_log_probability - late_move_reduction_threshold) *
                        reduction_factor / (4 * logit_scale) +
                    deficit * deficit_reduction / score_scale;
    if (is_loss(node.best.score)) {
        reduction = std::min(reduction, node.depth / 2); // keeps enough depth to complete a proof
    }
    return std::max(reduction, 0);
}

// Principal variation search: a late move is expected to fail low, which a reduced null-window
// search verifies cheaply. If it does not, it is re-searched at full depth, then with the full
// window.
Score Search::search_late_move(const Node& node, Cell move, int reduced_depth) {
    const Window window = node.window;
    const int depth = get_child_depth(node, move);
    Score score = search_move(move, window.to_null_window(), reduced_depth, node.ply);
    if (score > window.alpha && reduced_depth < depth && depth > 0 && !is_win(score)) {
        score = search_move(move, window.to_null_window(), depth, node.ply);
    }
    if (score > window.alpha && score < window.beta) {
        score = search_move(move, window, depth, node.ply);
    }
    return score;
}

void Search::update_history(const Node& node) {
    if (is_win(node.best.score)) {
        history_.store_winning_move(position_, node.best.move);
    }
    if (!node.forced_moves) {
        history_.reward_move(position_.get_side_to_move(), node.best.move, node.depth);
        for (const Cell cell : stack_[node.ply].searched_moves) {
            history_.penalize_move(position_.get_side_to_move(), cell, node.depth);
        }
    }
}

void Search::store_entry(const Node& node, Window window) {
    TableEntry entry = {node.best.score, Bound::exact, node.depth, node.best.move,
                        node.table_entry.evaluation};
    if (node.best.score >= window.beta) {
        entry.bound = Bound::lower;
    } else if (node.best.score <= window.alpha) {
        entry.bound = Bound::upper;
        entry.move = no_cell; // a fail-low has no best move
    }
    table_.store_entry(get_table_key(node), node.ply, entry);
}

// Reusing a deeper search's score can change the result, so exact mode keys entries by depth.
Key Search::get_table_key(const Node& node) const {
    return position_.get_key() + (options_.enable_pruning ? 0 : node.depth);
}

Score Search::evaluate() {
    const Score score = evaluator_.evaluate();
    if (options_.evaluation_noise == 0) {
        return score;
    }
    const Key hash = hash_splitmix64(position_.get_key() + options_.seed);
    const Score noise = static_cast<Score>(hash % (2 * options_.evaluation_noise + 1));
    return std::clamp(score + noise - options_.evaluation_noise, -max_evaluation, max_evaluation);
}

void Search::update_principal_variation(int ply, Cell move) {
    std::vector<Cell>& variation = stack_[ply].principal_variation;
    variation.assign(1, move);
    variation.insert(variation.end(), stack_[ply + 1].principal_variation.begin(),
                     stack_[ply + 1].principal_variation.end());
}

void Search::count_nodes(int node_count) {
    unreported_node_count_ += node_count;
    if (unreported_node_count_ >= nodes_per_report) {
        report_nodes();
    }
}

} // namespace gomoku::engine
