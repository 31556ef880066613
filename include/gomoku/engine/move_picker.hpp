// Staged move generation, in order of expected quality. Good move ordering gives early beta
// cutoffs, so each stage is computed only if the previous stages did not cause one.
#pragma once

#include "gomoku/engine/evaluator.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace gomoku::engine {

// Move ordering statistics collected from other positions.
class MoveHistory {
public:
    // History heuristic: a move that was best in other positions gets a logit bonus.
    int get_bonus(Side side, Cell cell) const;
    void reward_move(Side side, Cell cell, int depth);
    void penalize_move(Side side, Cell cell, int depth);

    // A winning move usually also wins if one of the defender's stones is elsewhere. So winning
    // moves are indexed by the key of the winner's stones, with and without the last move.
    void store_winning_move(const Position& position, Cell move);
    Cell probe_winning_move(const Position& position) const;

private:
    struct WinEntry {
        std::uint32_t key_check = 0;
        Cell move = no_cell;
    };

    void adjust_history(Side side, Cell cell, int change);

    int history_[2][max_cell_count] = {};
    std::array<WinEntry, 1 << 13> wins_;
};

struct PickedMove {
    Cell cell;
    // -log(policy probability) in units of 1 / logit_scale: 0 means probability 1.
    int negative_log_probability;
};

class MovePicker {
public:
    struct Context {
        const Position& position;
        Evaluator& evaluator;
        const MoveHistory& history;
        MoveList& move_list; // scratch buffer
    };

    // Yields every legal move in `allowed_moves`, starting with `hash_move` if it is one of them.
    MovePicker(const Context& context, const CellSet& allowed_moves, Cell hash_move)
        : context_(context), remaining_(allowed_moves), hash_move_(hash_move) {}

    std::optional<PickedMove> pick_next_move();

private:
    enum class Stage { hash_move, compute_policy, policy_moves };

    std::optional<PickedMove> pick_pseudo_legal_move();
    void score_connected_cells();

    Context context_;
    CellSet remaining_;
    Cell hash_move_;
    Stage stage_ = Stage::hash_move;
    int next_index_ = 0;        // into move_list
    int likely_move_count_ = 0; // move_list has the likely moves first
    int log_sum_exp_ = 0;       // the softmax normalizer over all moves
};

} // namespace gomoku::engine
