// A single-threaded, fixed-depth alpha-beta search (principal variation search).
//
// Pruning and reductions make ordinary scores heuristic. But nothing is pruned while every move
// searched so far loses, so a win above alpha or a loss below beta is a proof. (At or beyond the
// other edge of the window, a score is only a bound.)
#pragma once

#include "gomoku/engine/budget.hpp"
#include "gomoku/engine/move_picker.hpp"
#include "gomoku/engine/tactics.hpp"
#include "gomoku/engine/transposition_table.hpp"

#include <array>
#include <optional>
#include <vector>

namespace gomoku::engine {

// The alpha-beta window. Only a score strictly between the bounds is exact.
struct Window {
    Score alpha = -infinite_score;
    Score beta = infinite_score;

    Window negate_bounds() const { return {-beta, -alpha}; }
    // A null window only tests whether the score exceeds alpha, which takes fewer nodes.
    Window to_null_window() const { return {alpha, alpha + 1}; }
    bool is_pv_window() const { return beta > alpha + 1; }
};

// Options that weaken or vary the search.
struct SearchOptions {
    Score evaluation_noise = 0; // maximum amplitude of the deterministic per-position noise
    unsigned seed = 0;
    bool enable_pruning = true; // false: no pruning or reduction that could change the score
    bool use_book = false;      // whether find_best_move() uses the opening book
};

// The depth that `move` consumes, before any reduction.
int get_depth_cost(const Position& position, Cell move, bool is_forced);

class Search {
public:
    Search(const Game& game, const NeuralNetwork& network, TranspositionTable& table,
           SearchBudget& budget, const SearchOptions& options);

    // Searches all root moves except excluded_moves, starting with first_move. If aborted, it
    // returns the best fully searched move, if any.
    ScoredMove search_root(Window window, int depth_in_plies, Cell first_move,
                           const CellSet& excluded_moves);
    // The principal variation of the last search_root() call.
    const std::vector<Cell>& get_principal_variation() const {
        return stack_[0].principal_variation;
    }

    // True if the root move `move` is proved to lose.
    bool is_refuted(Cell move) const;

    Position& get_position() { return position_; }
    // Adds the unreported nodes to the budget, and aborts the search if the budget has ended.
    void report_nodes();
    bool is_aborted() const { return is_aborted_; }

private:
    // The state of the node being searched.
    struct Node {
        Window window;
        int depth;
        int ply;
        TableEntry table_entry = {};
        std::optional<CellSet> forced_moves = std::nullopt; // all other moves lose
        ScoredMove best = {-infinite_score, no_cell};
    };
    struct StackEntry {
        MoveList moves;
        std::vector<Cell> searched_moves;
        std::vector<Cell> principal_variation;
    };

    Score search_node(Window window, int depth, int ply);
    Score search_move(Cell move, Window window, int depth, int ply);
    std::optional<ScoredMove> resolve_threats(const Node& node);
    TableEntry evaluate_new_node(const Node& node);
    std::optional<Score> try_static_pruning(const Node& node) const;
    void search_moves(Node& node, const CellSet& allowed_moves, Cell first_move);
    int get_child_depth(const Node& node, Cell move) const;
    int compute_late_move_reduction(const Node& node, PickedMove move) const;
    Score search_late_move(const Node& node, Cell move, int reduced_depth);
    void preserve_proof(Node& node);
    void update_history(const Node& node);
    void store_entry(const Node& node, Window window);
    Key get_table_key(const Node& node) const;
    Score evaluate();
    void update_principal_variation(int ply, Cell move);
    void count_nodes(int node_count);

    Position position_;
    MoveHistory history_;
    TranspositionTable& table_;
    SearchBudget& budget_;
    SearchOptions options_;
    std::array<StackEntry, max_ply + 1> stack_;
    int unreported_node_count_ = 0;
    bool is_aborted_ = false;
    Evaluator evaluator_;
};

} // namespace gomoku::engine
