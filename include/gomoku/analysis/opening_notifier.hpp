// Names a game's opening, once.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/messages/message.hpp"

#include <optional>
#include <string>

namespace gomoku {

class OpeningNotifier {
public:
    // Returns the text to show if `game` has a named opening, and the previous call had another
    // opening or another `game_id`.
    std::optional<std::string> update_opening(const Game& game, int game_id, Language language);

private:
    std::optional<int> opening_index_;
    int game_id_ = 0;
};

} // namespace gomoku
