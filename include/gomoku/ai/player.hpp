// The interface of every computer opponent.
#pragma once

#include "gomoku/game/game.hpp"

#include <optional>

namespace gomoku {

class Player {
public:
    virtual ~Player() = default;

    // Returns a legal move, or std::nullopt if the search was canceled, for example by an undo.
    // "virtual ... = 0" means that each derived class provides its own implementation.
    virtual std::optional<Point> choose_move(const Game& game) = 0;
};

} // namespace gomoku
