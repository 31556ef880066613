#include "gomoku/session/swap2_planner.hpp"

#include <optional>
#include <vector>

namespace gomoku {

std::optional<Point> Swap2Planner::plan_next_stone(const Game& game, const Swap2& swap2) {
    const bool follows_plan = game.moves() == planned_game_.moves() &&
                              game.rule() == planned_game_.rule() &&
                              game.board().size() == planned_game_.board().size();
    if (planned_moves_.empty() || !follows_plan) {
        planned_moves_.clear();
        std::vector<Point> moves;
        const bool is_completed = task_runner_.run_task(task_kind_, [&](TaskControl& control) {
            moves = search_.find_balanced_moves(game, swap2.get_stone_count_at_next_choice(), {},
                                                {&control.stop_flag, {}});
        });
        if (!is_completed) {
            return std::nullopt;
        }
        planned_moves_ = moves;
        planned_game_ = game;
    }
    planned_game_.play(planned_moves_.front());
    planned_moves_.erase(planned_moves_.begin());
    return planned_game_.moves().back();
}

// It reports no progress, since a score would reveal which color to take after two more.
std::optional<Swap2Choice> Swap2Planner::select_choice(const Game& game) {
    Swap2Choice choice = Swap2Choice::white;
    const bool is_completed = task_runner_.run_task(task_kind_, [&](TaskControl& control) {
        choice = search_.select_choice(game, {}, {&control.stop_flag, {}});
    });
    return is_completed ? std::optional(choice) : std::nullopt;
}

} // namespace gomoku
