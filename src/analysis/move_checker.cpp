#include "gomoku/analysis/move_checker.hpp"

#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/coach/blunder_check.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/algorithm.hpp"

#include <optional>
#include <string>

namespace gomoku {
namespace {

void show_warning(Mode& mode, Point move, const coach::Blunder& blunder) {
    const coach::MoveExplanation& refutation = blunder.refutation;
    const Language language = mode.get_language();
    mode.set_marks({refutation.get_highlighted_points(), std::nullopt});
    mode.show_board();
    mode.show_message(text::coach_warning,
                      {point_name(move), get_color_name(refutation.mover, language),
                       format_explanation(refutation, language)});
    mode.show_message(blunder.is_already_lost ? text::longer_defense_exists : text::confirm_blunder,
                      {point_name(move)});
}

} // namespace

void MoveChecker::run_coach_command(Mode& mode, const std::string& argument) {
    const std::string state = normalize_input(argument);
    if (!is_one_of(state, {"", "on", "off"})) {
        mode.show_message(text::coach_usage);
        return;
    }
    is_enabled_ = state.empty() ? !is_enabled_ : state == "on";
    mode.show_message(is_enabled_ ? text::coach_enabled : text::coach_disabled);
}

bool MoveChecker::approve_move(Mode& mode, Point move) {
    if (!is_enabled_ || is_one_of(move, warned_moves_)) {
        return true;
    }
    std::optional<coach::Blunder> blunder;
    const bool is_completed =
        mode.get_context().front_end.run_task(TaskKind::query, [&](TaskControl& control) {
            blunder = coach::detect_blunder(mode.get_game(), move, &control.stop_flag);
        });
    if (is_completed && blunder) {
        warned_moves_.push_back(move);
        show_warning(mode, move, *blunder);
    }
    return is_completed && !blunder;
}

} // namespace gomoku
