// Detects a losing move before it is played, for the command `coach`.
#pragma once

#include "gomoku/coach/explanation.hpp"

#include <atomic>
#include <optional>

namespace gomoku::coach {

// A five or an open four is obvious, so overlooking one is reported in any position.
constexpr int max_obvious_win_distance = 2;

// For a lost position. True if a move that allows five in `moves_to_five` moves ignores an obvious
// threat that `best_defense` blocks.
bool overlooks_obvious_threat(int moves_to_five, const engine::PrincipalVariation& best_defense);

struct Blunder {
    MoveExplanation refutation;   // the opponent's winning reply
    bool is_already_lost = false; // other moves only delay the loss
};

// Returns std::nullopt unless `move`, which must be legal, is proved to lose and another move is
// better.
std::optional<Blunder> detect_blunder(const Game& game, Point move,
                                      const std::atomic<bool>* stop_flag = nullptr);

} // namespace gomoku::coach
