// Takes one level's turns in a local game, where the user can watch and cancel its search.
#pragma once

#include "gomoku/app/context.hpp"
#include "gomoku/app/game_controller.hpp"
#include "gomoku/engine/searcher.hpp"
#include "gomoku/session/swap2_planner.hpp"

#include <memory>
#include <optional>
#include <string>

namespace gomoku {

class ComputerPlayer {
public:
    ComputerPlayer(const AppContext& context, const std::string& level, unsigned seed);

    // Plays a stone or makes a Swap2 choice. Returns false if user input canceled the search.
    bool play_turn(GameController& controller);

private:
    std::optional<Point> find_move(const Game& game);

    const AppContext& context_;
    bool is_instant_;
    std::unique_ptr<engine::Searcher> searcher_;
    Swap2Planner swap2_planner_;
};

} // namespace gomoku
