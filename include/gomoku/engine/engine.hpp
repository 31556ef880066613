// The engine's public interface. It allocates no memory until its first search.
#pragma once

#include "gomoku/engine/deepening.hpp"
#include "gomoku/engine/searcher.hpp"

#include <optional>

namespace gomoku::engine {

// In every member function, `game` must not be over.
class Engine : public Searcher {
public:
    // Uses the trained weights if `weights` is null.
    explicit Engine(const SearchOptions& options = {}, const Weights* weights = nullptr)
        : options_(options), weights_(weights), book_random_state_(options.seed) {}

    // Returns without searching on an empty board, for a book position, or if the move is forced.
    Point find_best_move(const Game& game, const SearchLimits& limits,
                         const SearchControl& control) override;
    void clear_state() override { table_.reset(); }

    // The best `variation_count` moves, or as many as do not lose immediately.
    Analysis search_position(const Game& game, const SearchLimits& limits,
                             const SearchControl& control = {}, int variation_count = 1);
    // As search_position(), but each proved variation ends in five, after moves_to_five moves of
    // the winner.
    Analysis prove_outcome(const Game& game, const SearchLimits& limits);
    // As prove_outcome(), with the shortest wins first. Distances up to max_exact_distance are
    // exact, unless the time limit or `control` interrupts the solver: see
    // PrincipalVariation::is_exact.
    Analysis analyze_position(const Game& game, const SearchLimits& limits,
                              const SearchControl& control = {}, int variation_count = 1);

private:
    void prepare_search(const Game& game, const SearchLimits& limits, SearchBudget& budget);
    Analysis search_in_threads(const Game& game, const DeepeningOptions& options, int thread_count,
                               SearchBudget& budget);
    void complete_variations(const Game& game, Analysis& analysis, int variation_count,
                             SearchBudget* solver_budget);

    SearchOptions options_;
    const Weights* weights_;
    Key book_random_state_; // rehashed for each book move
    Rule rule_ = Rule::freestyle;
    int board_size_ = 0;
    std::optional<NeuralNetwork> network_;
    std::optional<TranspositionTable> table_;
};

} // namespace gomoku::engine
