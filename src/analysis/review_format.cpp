// Formats a review's findings as text.
#include "gomoku/analysis/review_format.hpp"

#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/word_wrap.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using coach::Finding;
using coach::FindingKind;

constexpr int text_width = 76;
constexpr int far_behind_percent = 15;

struct FindingLabel {
    char symbol;
    Message name;
};

// Indexed by FindingKind.
constexpr FindingLabel finding_labels[] = {{'?', text::found_mistake},
                                           {'!', text::found_missed_win},
                                           {'~', text::found_slower_win},
                                           {'~', text::found_quicker_loss},
                                           {'#', text::found_losing_move}};

std::string format_probability(int percent, Language language) {
    if (percent == 0 || percent == 100) {
        return translate(percent == 0 ? text::probability_lost : text::probability_won, language);
    }
    return std::to_string(percent) + "%";
}

// Appends a row for the first move with its explanation, and one for all moves. Without an
// explanation, the two share a row.
void append_variation(std::vector<std::string>& rows, const Message& label,
                      const coach::ExplainedVariation& variation, bool includes_all_moves,
                      Language language) {
    if (includes_all_moves && format_explanation(variation.explanation, language).empty()) {
        rows.push_back(translate(label, language, {format_points(variation.moves)}));
        return;
    }
    rows.push_back(
        translate(label, language, {format_explained_move(variation.explanation, language)}));
    if (includes_all_moves && variation.moves.size() > 1) {
        rows.push_back(
            "  " + translate(text::finding_variation, language, {format_points(variation.moves)}));
    }
}

// Wraps `sentence` after `prefix`, with a hanging indent.
std::string wrap_with_indent(const std::string& sentence, const std::string& prefix) {
    const std::string indent(prefix.size() + 2, ' ');
    const int width = text_width - static_cast<int>(indent.size());
    return prefix + join_strings(wrap_text(sentence, width), "\n" + indent);
}

std::string format_paragraph(const Finding& finding, Language language) {
    std::string paragraph;
    for (const std::string& row : explain_finding(finding, language, true)) {
        paragraph += paragraph.empty()
                         ? wrap_with_indent(row, {get_finding_symbol(finding.kind), ' '})
                         : "\n" + wrap_with_indent(row, "    ");
    }
    return paragraph;
}

} // namespace

char get_finding_symbol(FindingKind kind) {
    return finding_labels[static_cast<int>(kind)].symbol;
}

std::string format_explained_move(const coach::MoveExplanation& explanation, Language language) {
    const std::string reason = format_explanation(explanation, language);
    return reason.empty()
               ? translate(text::unexplained_move, language, {point_name(explanation.move)})
               : reason;
}

std::string format_finding(const Finding& finding, Language language) {
    const std::string change =
        translate(finding.percent_before == finding.percent_after ? text::probability_unchanged
                                                                  : text::probability_changed,
                  language,
                  {format_probability(finding.percent_before, language),
                   format_probability(finding.percent_after, language)});
    return translate(text::finding_heading, language,
                     {std::to_string(finding.move_number), get_color_name(finding.mover, language),
                      point_name(finding.played_move),
                      translate(finding_labels[static_cast<int>(finding.kind)].name, language),
                      change});
}

std::vector<std::string> explain_finding(const Finding& finding, Language language,
                                         bool includes_variations) {
    std::vector<std::string> rows = {format_finding(finding, language)};
    if (finding.foul != Foul::none) {
        rows.push_back(
            translate(text::finding_foul, language, {format_foul_name(finding.foul, language)}));
    }
    if (!finding.better_variation) {
        rows.push_back(translate(text::no_defense_found, language));
    } else if (finding.kind == FindingKind::losing_move &&
               finding.percent_before < far_behind_percent) {
        rows.push_back(
            translate(text::already_behind, language, {get_color_name(finding.mover, language)}));
    }
    // The moves after the better move are shown only if they are a proved win.
    if (const std::optional<coach::ExplainedVariation>& better = finding.better_variation) {
        append_variation(rows, text::finding_better, *better,
                         includes_variations && better->explanation.outcome == engine::Outcome::win,
                         language);
    }
    if (finding.refutation) {
        append_variation(rows, text::finding_reply, *finding.refutation, includes_variations,
                         language);
    }
    return rows;
}

const Finding& select_main_finding(const coach::Review& review, Stone computer_color) {
    const auto compute_cost = [computer_color](const Finding& finding) {
        return finding.mover == computer_color ? -1
                                               : finding.percent_before - finding.percent_after;
    };
    return *std::max_element(review.findings.begin(), review.findings.end(),
                             [&](const Finding& left, const Finding& right) {
                                 return compute_cost(left) < compute_cost(right);
                             });
}

std::string format_review(const Game& game, const coach::Review& review, Language language,
                          Stone computer_color) {
    std::vector<std::string> parts = {render_chart(review, language)};
    if (!review.is_complete) {
        const auto reviewed_count =
            std::count_if(review.black_win_percents.begin() + 1, review.black_win_percents.end(),
                          [](std::optional<int> percent) { return percent.has_value(); });
        parts.push_back(
            translate(text::review_interrupted, language, {std::to_string(reviewed_count)}));
    }
    std::vector<std::string> computer_move_numbers;
    for (const Finding& finding : review.findings) {
        if (finding.mover == computer_color && finding.kind != FindingKind::losing_move) {
            computer_move_numbers.push_back(std::to_string(finding.move_number));
        } else {
            parts.push_back(format_paragraph(finding, language));
        }
    }
    if (!computer_move_numbers.empty()) {
        parts.push_back(wrap_with_indent(
            translate(
                text::computer_findings, language,
                {join_strings(computer_move_numbers, text::list_separator.get_text(language))}),
            ""));
    }
    if (review.findings.empty()) {
        parts.push_back(translate(text::no_findings, language));
    }
    const Stone winner = game.result().winner;
    if (review.is_complete && !review.losing_move && winner != Stone::none) {
        const bool is_proved =
            review.black_win_percents.back() == (winner == Stone::black ? 100 : 0);
        parts.push_back(
            translate(is_proved ? text::won_from_start : text::no_losing_move, language));
    }
    return join_strings(parts, "\n");
}

} // namespace gomoku
