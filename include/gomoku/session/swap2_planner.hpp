// Searches for the stones and choices of a Swap2 opening, for the computer's turns and for hints.
#pragma once

#include "gomoku/engine/swap2_search.hpp"
#include "gomoku/game/swap2.hpp"
#include "gomoku/ui/task_runner.hpp"

#include <optional>
#include <vector>

namespace gomoku {

class Swap2Planner {
public:
    Swap2Planner(const engine::SearchLimits& limits, unsigned seed, TaskRunner& task_runner,
                 TaskKind task_kind)
        : search_(limits, seed), task_runner_(task_runner), task_kind_(task_kind) {}

    // Both return std::nullopt if user input canceled the search.
    std::optional<Point> plan_next_stone(const Game& game, const Swap2& swap2);
    std::optional<Swap2Choice> select_choice(const Game& game);

private:
    engine::Swap2Search search_;
    TaskRunner& task_runner_;
    TaskKind task_kind_;
    // Stones are planned together but played one by one. These follow `planned_game_`.
    std::vector<Point> planned_moves_;
    Game planned_game_;
};

} // namespace gomoku
