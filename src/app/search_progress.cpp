#include "gomoku/app/search_progress.hpp"

#include "gomoku/coach/review.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/analysis.hpp"
#include "gomoku/ui/columns.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using engine::Analysis;
using engine::Outcome;
using engine::PrincipalVariation;

constexpr engine::Milliseconds min_reported_time{200};
constexpr std::size_t max_row_width = 76;

std::string format_progress(const Analysis& analysis, Language language) {
    const auto nodes_per_millisecond =
        analysis.node_count / static_cast<std::uint64_t>(analysis.elapsed_time.count());
    const std::string prefix = translate(text::search_progress, language,
                                         {std::to_string(analysis.depth),
                                          format_score(analysis.get_best_variation(), language),
                                          std::to_string(nodes_per_millisecond)});
    return wrap_moves(prefix, analysis.get_best_variation().moves).front();
}

} // namespace

std::string format_distance(int moves_to_five, bool is_exact, Language language) {
    const std::string number = std::to_string(moves_to_five);
    return is_exact ? number : translate(text::distance_upper_bound, language, {number});
}

std::string format_score(const PrincipalVariation& variation, Language language) {
    if (variation.outcome != Outcome::unknown) {
        return translate(variation.outcome == Outcome::win ? text::wins_in : text::loses_in,
                         language,
                         {format_distance(variation.moves_to_five, variation.is_exact, language)});
    }
    return translate(text::move_with_probability, language,
                     {(variation.score > 0 ? "+" : "") + std::to_string(variation.score),
                      std::to_string(coach::compute_win_percent(variation))});
}

std::vector<std::string> wrap_moves(const std::string& prefix, const std::vector<Point>& moves) {
    std::vector<std::string> rows = {prefix};
    for (const Point move : moves) {
        if (get_display_width(rows.back()) + point_name(move).size() >= max_row_width) {
            rows.emplace_back(get_display_width(prefix), ' ');
        }
        rows.back() += " " + point_name(move);
    }
    return rows;
}

engine::SearchControl make_search_control(TaskControl& control, Language language) {
    return {&control.stop_flag, [&control, language](const Analysis& analysis) {
                if (analysis.elapsed_time >= min_reported_time) {
                    control.report_progress(format_progress(analysis, language));
                }
            }};
}

} // namespace gomoku
