// The texts of a Swap2 opening. The controller's game must have a Swap2 state.
#pragma once

#include "gomoku/app/game_controller.hpp"
#include "gomoku/ui/view_model.hpp"

#include <optional>
#include <string>

namespace gomoku {

// Sets the heading, the status, the prompt and the buttons of an opening that is not complete.
void describe_swap2_opening(const GameController& controller, ViewModel& model);

// What has led to the current stage, or what the user has to do in it.
std::optional<std::string> format_swap2_stage(const GameController& controller, Language language);

} // namespace gomoku
