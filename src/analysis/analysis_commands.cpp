#include "gomoku/analysis/analysis_commands.hpp"

#include "gomoku/ai/greedy.hpp"
#include "gomoku/analysis/analysis_format.hpp"
#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/app/levels.hpp"
#include "gomoku/app/search_progress.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

constexpr std::uint64_t hint_node_limit = 40'000; // low enough to respond within 100 ms
constexpr std::size_t max_score_row_count = 10;

// Returns false, after showing a message, if the game is over.
bool check_game_in_progress(const Mode& mode) {
    if (mode.get_game().is_over()) {
        mode.show_message(text::game_is_over);
        return false;
    }
    return true;
}

void show_hint(Mode& mode, const coach::MoveExplanation& explanation) {
    const Language language = mode.get_language();
    mode.set_marks({explanation.get_highlighted_points(), explanation.move});
    if (!mode.get_marks().stones.empty()) {
        mode.show_board();
    }
    const std::string reason = format_explanation(explanation, language);
    mode.show_message(text::hint, {format_point(explanation.move)});
    mode.show_text(reason.empty() ? mode.format_message(text::no_tactical_reason) : reason);
    if (explanation.outcome == engine::Outcome::loss) {
        mode.show_message(text::already_lost,
                          {get_color_name(opponent(explanation.mover), language)});
    }
}

} // namespace

std::optional<engine::Analysis> run_analysis_task(const Game& game, const EngineOptions& options,
                                                  int variation_count, TaskRunner& task_runner,
                                                  Language language) {
    engine::Analysis analysis;
    const bool is_completed = task_runner.run_task(TaskKind::query, [&](TaskControl& control) {
        analysis = engine::Engine().analyze_position(game, get_master_limits(options),
                                                     make_search_control(control, language),
                                                     variation_count);
    });
    return is_completed ? std::optional(analysis) : std::nullopt;
}

void run_hint_command(Mode& mode, const std::string& /*argument*/) {
    if (!check_game_in_progress(mode)) {
        return;
    }
    const Game& game = mode.get_game();
    coach::MoveExplanation explanation;
    const auto find_hint = [&](TaskControl& control) {
        engine::Engine engine;
        const engine::SearchLimits limits = engine::make_node_limit(hint_node_limit);
        const engine::Analysis analysis =
            engine.analyze_position(game, limits, {&control.stop_flag, {}});
        explanation = coach::explain_variation(game, analysis.get_best_variation(), engine);
    };
    if (mode.get_context().front_end.run_task(TaskKind::query, find_hint)) {
        show_hint(mode, explanation);
    }
}

void run_scores_command(Mode& mode, const std::string& /*argument*/) {
    if (!check_game_in_progress(mode)) {
        return;
    }
    const double defense_weight =
        mode.get_context().engine_options.defense_weight.value_or(normal_style.defense_weight);
    std::vector<ScoredPoint> points = score_points(mode.get_game(), defense_weight);
    points.resize(std::min(points.size(), max_score_row_count));
    std::string table = mode.format_message(text::scores_heading);
    for (const ScoredPoint& scored : points) {
        table += "\n" + pad_right(format_point(scored.point), 12);
        for (const int score : {scored.attack, scored.defense, scored.total}) {
            table += " " + pad_left(std::to_string(score), 8);
        }
    }
    mode.show_text(table, MessageKind::table);
}

void run_analyze_command(Mode& mode, const std::string& /*argument*/) {
    if (!check_game_in_progress(mode)) {
        return;
    }
    const AppContext& context = mode.get_context();
    const std::optional<engine::Analysis> analysis =
        run_analysis_task(mode.get_game(), context.engine_options, default_variation_count,
                          context.front_end, mode.get_language());
    if (analysis) {
        mode.set_marks({mode.get_marks().stones, analysis->get_best_variation().moves.front()});
        mode.show_text(format_analysis(mode.get_game(), *analysis, mode.get_language()),
                       MessageKind::table);
    }
}

} // namespace gomoku
