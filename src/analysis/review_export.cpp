// Exports a review as JSON, and as SGF with comments and variations.
#include "gomoku/analysis/analysis_format.hpp"
#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/analysis/review_format.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/game/rule_names.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/json.hpp"
#include "gomoku/util/strings.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using coach::ExplainedVariation;
using coach::Finding;

std::string format_json_color(Stone color) {
    return color == Stone::none ? "null"
                                : format_json_string(color == Stone::black ? "black" : "white");
}

std::string format_json_variation(const std::optional<ExplainedVariation>& variation,
                                  Language language) {
    if (!variation) {
        return "null";
    }

    const std::string reason = format_explanation(variation->explanation, language);
    return format_json_object(
        {{"move", format_json_string(point_name(variation->explanation.move))},
         {"line", format_json_string(format_move_string(variation->moves))},
         {"outcome", format_json_string(get_outcome_name(variation->explanation.outcome))},
         {"reason", reason.empty() ? "null" : format_json_string(reason)}});
}

std::string format_json_finding(const Finding& finding, Language language) {
    constexpr const char* kind_names[] = {"mistake", "missed_win", "slower_win", "quicker_loss",
                                          "losing_move"};
    return format_json_object(
        {{"number", format_json_number(finding.move_number)},
         {"kind", format_json_string(kind_names[static_cast<int>(finding.kind)])},
         {"side", format_json_color(finding.mover)},
         {"played", format_json_string(point_name(finding.played_move))},
         {"percent_before", format_json_number(finding.percent_before)},
         {"percent_after", format_json_number(finding.percent_after)},
         {"better", format_json_variation(finding.better_variation, language)},
         {"reply", format_json_variation(finding.refutation, language)}});
}

// Skips a comment that is already present, so that a second review adds no duplicates.
void add_comment(Annotation& annotation, const std::string& comment) {
    if (annotation.comment.find(comment) == std::string::npos) {
        annotation.comment += (annotation.comment.empty() ? "" : "\n") + comment;
    }
}

} // namespace

std::string format_review_json(const Game& game, const coach::Review& review, Language language) {
    std::vector<std::string> percents;
    for (const std::optional<int> percent : review.black_win_percents) {
        percents.push_back(format_json_number(percent));
    }
    std::vector<std::string> findings;
    for (const Finding& finding : review.findings) {
        findings.push_back(format_json_finding(finding, language));
    }
    return format_json_object({{"losing_move", format_json_number(review.losing_move)},
                               {"winner", format_json_color(game.result().winner)},
                               {"rule", format_json_string(get_rule_names(game.rule()).name)},
                               {"size", format_json_number(game.board().size())},
                               {"moves", format_json_string(format_move_string(game.moves()))},
                               {"complete", review.is_complete ? "true" : "false"},
                               {"nodes", std::to_string(review.node_count)},
                               {"black_percent", format_json_array(percents)},
                               {"findings", format_json_array(findings)}});
}

std::string format_review_sgf(Record record, const coach::Review& review, Language language) {
    record.players.reset(); // a copy must not count in the statistics
    if (!is_utf8(write_sgf(record))) {
        language = Language::english; // only ASCII is valid in every other encoding
    }
    record.annotations.resize(record.game.moves().size() + 1);
    std::vector<Variation> variations;
    for (const Finding& finding : review.findings) {
        const auto move_number = static_cast<std::size_t>(finding.move_number);
        add_comment(record.annotations[move_number],
                    join_strings(explain_finding(finding, language, false), "\n"));
        const auto add_variation = [&](std::size_t start_index, const Message& label,
                                       const std::optional<ExplainedVariation>& variation) {
            if (variation) {
                variations.push_back(
                    {start_index, variation->moves,
                     translate(label, language,
                               {format_explained_move(variation->explanation, language)})});
            }
        };
        add_variation(move_number - 1, text::finding_better, finding.better_variation);
        // A refutation that is also the next finding's better move would duplicate that variation.
        const Finding* next_finding = &finding == &review.findings.back() ? nullptr : &finding + 1;
        if (next_finding == nullptr || next_finding->move_number != finding.move_number + 1 ||
            !next_finding->better_variation) {
            add_variation(move_number, text::finding_reply, finding.refutation);
        }
    }
    return write_sgf(record, variations);
}

} // namespace gomoku
