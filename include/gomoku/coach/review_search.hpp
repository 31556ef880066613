// The searches of a review. They run in three passes:
//
// 1. Every position is searched, from the last to the first, so that each search finds the proofs
//    of the later positions in the transposition table.
// 2. The positions before and after each move that changes the evaluation get a deep search. If
//    that shifts the change to an earlier move, that move gets deep searches too.
// 3. Each move that still has a finding is searched with at least the node limit of its
//    alternative.
#pragma once

#include "gomoku/coach/review.hpp"
#include "gomoku/engine/engine.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku::coach {

struct ReviewedPosition {
    Game game;
    engine::PrincipalVariation search_result = {};
    // `search_result`, or the played move if the searches of later positions rate it higher.
    engine::PrincipalVariation best = {};
    std::uint64_t node_limit = 0; // of the latest completed search
};

// `index` is a number of moves: it identifies the position after them, and the move played in it.
class ReviewSearch {
public:
    // The three arguments must outlive this object.
    ReviewSearch(const Game& game, const ReviewOptions& options, engine::Engine& engine);

    void run_passes();

    bool is_stopped() const { return options_.stop_flag != nullptr && *options_.stop_flag; }
    const std::vector<ReviewedPosition>& get_positions() const { return positions_; }
    // Above 0 if the first pass was stopped. The positions before it have no search result.
    std::size_t get_first_searched_index() const { return first_searched_index_; }
    std::uint64_t get_node_count() const { return node_count_; }
    // Returns std::nullopt if the move is sound or preset, or if its finding is not verified.
    std::optional<FindingKind> get_verified_finding(std::size_t index) const;

private:
    std::size_t get_last_index() const { return positions_.size() - 1; }
    std::size_t get_first_assessed_index() const;
    std::uint64_t get_deep_node_limit() const;
    bool has_deep_search(std::size_t index) const;
    engine::PrincipalVariation get_played_variation(std::size_t index) const;
    std::optional<FindingKind> classify_move(std::size_t index) const;
    bool needs_verification(std::size_t index) const;
    std::optional<std::size_t> find_last_suspect_move() const;

    engine::Analysis analyze_position(std::size_t index, std::uint64_t node_limit,
                                      int variation_count);
    void search_position(std::size_t index, std::uint64_t node_limit);
    void search_alternative_move(std::size_t index, std::uint64_t node_limit);
    void propagate_results(std::size_t start_index);
    void run_deep_search(std::size_t index);
    void search_all_positions();
    void search_suspect_moves();
    void verify_findings();

    const Game& game_;
    const ReviewOptions& options_;
    engine::Engine& engine_;
    std::vector<ReviewedPosition> positions_;
    std::size_t first_searched_index_ = 0;
    std::uint64_t node_count_ = 0;
    int deep_search_count_ = 0;
};

} // namespace gomoku::coach
