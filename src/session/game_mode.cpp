#include "gomoku/session/game_mode.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/session/swap2_format.hpp"
#include "gomoku/ui/describe.hpp"

#include <optional>
#include <utility>

namespace gomoku {

GameMode::GameMode(AppContext& context, Autosave& autosave, bool shows_welcome)
    : Mode(context, nullptr), controller_(context.settings.game, context.uses_swap2),
      autosave_(autosave), storage_(context, controller_, autosave),
      move_checker_(context.uses_coach),
      hint_planner_(get_swap2_limits(default_level, context.engine_options),
                    resolve_seed(context.engine_options), context.front_end, TaskKind::query),
      shows_welcome_(shows_welcome) {}

ViewModel GameMode::build_view_model() const {
    ViewModel model = Mode::build_view_model();
    model.game_id = controller_.get_game_id();
    if (!get_game().is_over() && controller_.has_one_human() && controller_.is_human_to_move()) {
        model.status = format_message(text::panel_your_move);
    }
    describe_players(model);
    if (controller_.is_in_swap2_opening()) {
        describe_swap2_opening(controller_, model);
    }
    return model;
}

void GameMode::show_position() {
    move_checker_.clear_warnings();
    show_swap2_stage();
    // The user would have no time to read it before the opponent's reply.
    if (controller_.is_human_to_move() || controller_.get_human_side() == HumanSide::neither) {
        if (const std::optional<std::string> opening = opening_notifier_.update_opening(
                get_game(), controller_.get_game_id(), get_language())) {
            show_text(*opening);
        }
    }
    Mode::show_position();
}

void GameMode::show_board() {
    Mode::show_board();
    const bool can_review = get_game().is_over() && !get_game().moves().empty();
    if (can_review && !has_offered_review_) {
        show_message(text::review_suggestion);
    }
    has_offered_review_ = can_review;
}

void GameMode::handle_activation() {
    if (std::exchange(shows_welcome_, false)) {
        show_message(text::welcome, {format_example_point(get_game())});
    }
    commit_change();
}

void GameMode::open_first_game(const PlayRequest& request) {
    storage_.open_first_game(request);
    committed_game_id_ = controller_.get_game_id();
}

void GameMode::commit_change() {
    save_game();
    const int game_id = controller_.get_game_id();
    const bool is_new_game = std::exchange(committed_game_id_, game_id) != game_id;
    if (is_active()) {
        show_position();
    } else if (is_new_game) {
        request_mode(PopToRootRequest());
    } else if (Mode* active_mode = get_context().active_mode) {
        active_mode->show_position();
    }
}

void GameMode::submit_choice(Swap2Choice choice) {
    controller_.apply_choice(choice);
    commit_change();
}

// Explains each stage of a Swap2 opening once.
void GameMode::show_swap2_stage() {
    const std::optional<Swap2>& swap2 = controller_.get_swap2();
    if (std::exchange(announced_game_id_, controller_.get_game_id()) != controller_.get_game_id()) {
        // The heading shows a single user's color, so a loaded game needs no announcement.
        const bool is_known =
            swap2 && swap2->is_complete() && controller_.get_human_side() != HumanSide::both;
        announced_stage_ = is_known ? std::optional(Swap2Stage::complete) : std::nullopt;
    }
    if (swap2 && !get_game().is_over() && announced_stage_ != swap2->get_stage()) {
        announced_stage_ = swap2->get_stage();
        if (const auto text = format_swap2_stage(controller_, get_language())) {
            show_text(*text);
        }
    }
}

} // namespace gomoku
