// The commands that evaluate the active mode's position.
#pragma once

#include "gomoku/app/mode.hpp"
#include "gomoku/app/options.hpp"
#include "gomoku/engine/analysis.hpp"
#include "gomoku/ui/task_runner.hpp"

#include <optional>
#include <string>

namespace gomoku {

constexpr int default_variation_count = 3;

// Searches `game`, which must not be over, for its `variation_count` best moves, and reports
// progress. Returns std::nullopt if user input canceled the task.
std::optional<engine::Analysis> run_analysis_task(const Game& game, const EngineOptions& options,
                                                  int variation_count, TaskRunner& task_runner,
                                                  Language language);

void run_hint_command(Mode& mode, const std::string& argument);
void run_scores_command(Mode& mode, const std::string& argument);
void run_analyze_command(Mode& mode, const std::string& argument);

} // namespace gomoku
