// Compares variations, for the review.
#pragma once

#include "gomoku/coach/review.hpp"

#include <optional>

namespace gomoku::coach {

// Returns the variation of the player of `move`, if `reply` is the opponent's best after it.
engine::PrincipalVariation prepend_move(Point move, const engine::PrincipalVariation& reply);

// Returns the result of the finished `game` as a variation without moves, for the side to move.
engine::PrincipalVariation make_terminal_variation(const Game& game);

bool is_better(const engine::PrincipalVariation& left, const engine::PrincipalVariation& right);

// Returns std::nullopt if `played` is no mistake. Never returns FindingKind::losing_move, which
// depends on the whole game.
std::optional<FindingKind> classify_mistake(const engine::PrincipalVariation& played,
                                            const engine::PrincipalVariation& best);

} // namespace gomoku::coach
