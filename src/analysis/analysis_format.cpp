#include "gomoku/analysis/analysis_format.hpp"

#include "gomoku/app/search_progress.hpp"
#include "gomoku/coach/review.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/analysis.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/json.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using engine::Analysis;
using engine::Outcome;
using engine::PrincipalVariation;

constexpr std::size_t min_score_width = 12;

std::vector<JsonField> make_json_fields(const PrincipalVariation& variation) {
    const bool is_proved = variation.outcome != Outcome::unknown;
    return {{"outcome", format_json_string(get_outcome_name(variation.outcome))},
            {"best", format_json_string(point_name(variation.moves.front()))},
            {"line", format_json_string(format_move_string(variation.moves))},
            {"score", format_json_number(variation.score)},
            {"win_percent", format_json_number(coach::compute_win_percent(variation))},
            {"moves_to_five", is_proved ? format_json_number(variation.moves_to_five) : "null"},
            {"exact", variation.is_exact ? "true" : "false"}};
}

} // namespace

std::string get_outcome_name(Outcome outcome) {
    constexpr const char* names[] = {"unknown", "win", "loss"};
    return names[static_cast<int>(outcome)];
}

std::string format_analysis(const Game& game, const Analysis& analysis, Language language) {
    const auto tenths = (analysis.elapsed_time.count() + 50) / 100;
    std::vector<std::string> rows = {
        translate(text::analysis_heading, language,
                  {get_color_name(game.to_move(), language), std::to_string(analysis.depth),
                   std::to_string(analysis.node_count),
                   std::to_string(tenths / 10) + "." + std::to_string(tenths % 10)})};
    std::size_t score_width = min_score_width;
    for (const PrincipalVariation& variation : analysis.variations) {
        score_width =
            std::max(score_width, get_display_width(format_score(variation, language)) + 1);
    }
    for (const PrincipalVariation& variation : analysis.variations) {
        const std::string prefix = "  " + pad_right(format_point(variation.moves.front()), 12) +
                                   pad_right(format_score(variation, language), score_width);
        // An unproved variation is truncated to one row, since the full screen has few rows.
        const std::vector<std::string> wrapped_rows = wrap_moves(prefix, variation.moves);
        rows.push_back(variation.outcome == Outcome::unknown ? wrapped_rows.front()
                                                             : join_strings(wrapped_rows, "\n"));
    }
    return join_strings(rows, "\n");
}

std::string format_analysis_json(const Analysis& analysis) {
    std::vector<std::string> objects;
    for (const PrincipalVariation& variation : analysis.variations) {
        objects.push_back(format_json_object(make_json_fields(variation)));
    }
    std::vector<JsonField> fields = make_json_fields(analysis.get_best_variation());
    fields.insert(fields.end(), {{"depth", format_json_number(analysis.depth)},
                                 {"nodes", std::to_string(analysis.node_count)},
                                 {"milliseconds", std::to_string(analysis.elapsed_time.count())},
                                 {"lines", format_json_array(objects)}});
    return format_json_object(fields);
}

} // namespace gomoku
