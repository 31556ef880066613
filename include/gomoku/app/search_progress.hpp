// A search's scores and moves as text, and its progress reports.
#pragma once

#include "gomoku/engine/analysis.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/ui/task_runner.hpp"

#include <string>
#include <vector>

namespace gomoku {

// "5", or "at most 9" for an upper bound.
std::string format_distance(int moves_to_five, bool is_exact, Language language);
std::string format_score(const engine::PrincipalVariation& variation, Language language);
// `prefix` followed by `moves`, on as many rows as they need.
std::vector<std::string> wrap_moves(const std::string& prefix, const std::vector<Point>& moves);

// The search stops when `control` does, and reports each iteration as a line of progress.
engine::SearchControl make_search_control(TaskControl& control, Language language);

} // namespace gomoku
