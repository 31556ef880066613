// Formats the coach's explanations as text.
#pragma once

#include "gomoku/coach/explanation.hpp"
#include "gomoku/messages/message.hpp"

#include <string>
#include <vector>

namespace gomoku {

// "h8 i9 j10"
std::string format_points(const std::vector<Point>& points);

// "j8 blocks the open three g8-i8." Empty if the move has no tactical reason.
std::string format_explanation(const coach::MoveExplanation& explanation, Language language);

} // namespace gomoku
