// Formats an engine analysis as text and as JSON.
#pragma once

#include "gomoku/engine/analysis.hpp"
#include "gomoku/messages/message.hpp"

#include <string>

namespace gomoku {

std::string format_analysis(const Game& game, const engine::Analysis& analysis, Language language);
// The value of the JSON key "outcome".
std::string get_outcome_name(engine::Outcome outcome);
std::string format_analysis_json(const engine::Analysis& analysis);

} // namespace gomoku
