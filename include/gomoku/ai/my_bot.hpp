// The level `mine`: a bot for you to change, in src/ai/my_bot.cpp.
#pragma once

#include "gomoku/game/game.hpp"

namespace gomoku {

// Must return a legal point. `game` is never over, so there is at least one.
Point my_move(const Game& game);

} // namespace gomoku
