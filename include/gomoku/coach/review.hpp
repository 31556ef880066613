// Analyzes a game to find where it was won and lost. docs/coach.md defines each finding.
#pragma once

#include "gomoku/coach/explanation.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gomoku::coach {

constexpr std::uint64_t default_review_nodes = 50'000;

// For the side to move. Only a proof gives 0 or 100: an estimate is clamped to 1 to 99.
int compute_win_percent(const engine::PrincipalVariation& variation);

// A variation, with the explanation of its first move.
struct ExplainedVariation {
    MoveExplanation explanation;
    std::vector<Point> moves; // ends in five if `explanation` has a proof
};

enum class FindingKind { mistake, missed_win, slower_win, quicker_loss, losing_move };

struct Finding {
    FindingKind kind = FindingKind::mistake;
    int move_number = 0; // from 1
    Stone mover = Stone::none;
    Point played_move;
    Foul foul = Foul::none;
    int percent_before = 0; // the mover's win probability
    int percent_after = 0;
    std::optional<ExplainedVariation> better_variation; // absent if no move is better
    std::optional<ExplainedVariation> refutation;       // absent if the game ended or is still won
};

struct Review {
    // Black's win probability after 0, 1, 2... moves; 100 or 0 is a proof. An interrupted review
    // has no values for the start of the game.
    std::vector<std::optional<int>> black_win_percents;
    std::vector<Finding> findings; // in the order of the game
    std::optional<int> losing_move;
    bool is_complete = false;
    std::uint64_t node_count = 0;
};

struct ReviewProgress {
    bool is_second_pass = false; // the deep searches of suspect moves
    int completed_count = 0;
    int position_count = 0;
};

struct ReviewOptions {
    std::uint64_t node_limit = default_review_nodes; // per position, in the first pass
    std::size_t preset_move_count = 0; // leading moves that were not each side's own choice
    const std::atomic<bool>* stop_flag = nullptr;
    std::function<void(ReviewProgress)> on_progress;
};

// Uses no clock, so the same game and `options.node_limit` give the same review.
Review review_game(const Game& game, const ReviewOptions& options = {});

} // namespace gomoku::coach
