// Formats a review as text, as a chart, as JSON and as an annotated SGF record.
#pragma once

#include "gomoku/coach/review.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/records/record.hpp"

#include <string>
#include <vector>

namespace gomoku {

// The symbol that marks a finding on the chart's axis and in the text.
char get_finding_symbol(coach::FindingKind kind);

// "Move 14, White j9: a mistake (from 55% to 12%)."
std::string format_finding(const coach::Finding& finding, Language language);
// Returns the heading, the better move and the refutation, one sentence per row.
std::vector<std::string> explain_finding(const coach::Finding& finding, Language language,
                                         bool includes_variations);
// Returns the explanation, or only the move if it has none.
std::string format_explained_move(const coach::MoveExplanation& explanation, Language language);

// At most 78 columns wide. Only the labels may be outside ASCII.
std::string render_chart(const coach::Review& review, Language language);

// The chart and the findings. Those of `computer_color` are listed by move number only, except for
// the losing move.
std::string format_review(const Game& game, const coach::Review& review, Language language,
                          Stone computer_color = Stone::none);
// Returns the finding with the largest drop in win probability, by the user if there is one.
// `review` must have a finding.
const coach::Finding& select_main_finding(const coach::Review& review,
                                          Stone computer_color = Stone::none);

std::string format_review_json(const Game& game, const coach::Review& review, Language language);
std::string format_review_sgf(Record record, const coach::Review& review, Language language);

} // namespace gomoku
