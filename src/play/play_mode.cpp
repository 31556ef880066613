#include "gomoku/play/play_mode.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/network.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/ui/describe.hpp"

#include <chrono>
#include <optional>

namespace gomoku {
namespace {

// How long each move of a game between two computers stays the last one on the full screen.
constexpr std::chrono::milliseconds watch_interval{600};

} // namespace

PlayMode::PlayMode(AppContext& context, Autosave& autosave, const PlayRequest& request)
    : GameMode(context, autosave, request.shows_welcome),
      seed_(resolve_seed(context.engine_options)) {
    build_command_table({make_network_command("host", "[...]", text::help_host),
                         make_network_command("join", "[ADDRESS]", text::help_join),
                         make_network_command("rejoin", "", text::option_rejoin)});
    open_first_game(request);
}

Stone PlayMode::get_computer_color() const {
    const GameController& controller = get_controller();
    if (!controller.has_one_human()) {
        return Stone::none;
    }
    return controller.is_human(Stone::black) ? Stone::white : Stone::black;
}

ViewModel PlayMode::build_view_model() const {
    ViewModel model = GameMode::build_view_model();
    if (is_watching()) {
        model.is_pausable = true;
        model.shows_cursor = false;
        model.key_help = text::keys_to_watch;
        model.game_buttons.erase(model.game_buttons.begin() + 1); // Pause takes the place of Hint
    }
    return model;
}

void PlayMode::describe_players(ViewModel& model) const {
    const GameController& controller = get_controller();
    const std::string rule = get_rule_label(get_game().rule(), get_language());
    const std::string& level = controller.get_level();
    if (controller.get_human_side() == HumanSide::both) {
        model.heading = format_message(text::heading_two_humans, {rule});
        return;
    }
    const std::string human_color = get_color_name(opponent(get_computer_color()), get_language());
    model.heading = controller.has_one_human()
                        ? format_message(text::heading_against_computer, {rule, human_color, level})
                        : format_message(text::heading_two_computers, {rule, level});
    const auto format_label = [&](Stone color) {
        return controller.is_human(color)
                   ? format_message(text::panel_you)
                   : format_message(text::panel_computer, {get_level_label(level, get_language())});
    };
    model.black_label = format_label(Stone::black);
    model.white_label = format_label(Stone::white);
}

// A script's next line is read only on a human's turn.
WaitOptions PlayMode::get_wait_options() const {
    if (get_game().is_over() || get_controller().is_human_to_move()) {
        return {};
    }
    const bool is_paced = is_watching() && get_context().front_end.is_full_screen();
    return {InputPolicy::none, is_paced ? watch_interval : std::chrono::milliseconds(0)};
}

void PlayMode::handle_move(Point point) {
    if (check_move(point) &&
        (get_controller().is_in_swap2_opening() || get_move_checker().approve_move(*this, point))) {
        get_controller().play_move(point);
        commit_change();
    }
}

void PlayMode::handle_timeout() {
    const std::string& level = get_controller().get_level();
    ComputerPlayer& player =
        computer_players_.try_emplace(level, get_context(), level, seed_).first->second;
    if (player.play_turn(get_controller())) {
        commit_change();
    }
}

std::optional<GameSettings> PlayMode::get_game_settings() const {
    return GameSettings{get_controller().get_level(), get_controller().get_human_side(),
                        next_rule_.value_or(get_game().rule()),
                        next_board_size_.value_or(get_game().board().size())};
}

bool PlayMode::apply_game_settings(const GameSettings& changes) {
    GameController& controller = get_controller();
    controller.set_level(changes.level.value_or(controller.get_level()));
    controller.set_human_side(changes.human_side.value_or(controller.get_human_side()));
    next_rule_ = changes.rule ? changes.rule : next_rule_;
    next_board_size_ = changes.board_size ? changes.board_size : next_board_size_;
    if ((changes.rule || changes.board_size) && can_replace_game()) {
        apply_pending_settings();
    }
    commit_change();
    return true;
}

// At its last move, the user's own game continues. From any other position, a copy branches off.
void PlayMode::continue_from_position(const Record& record) {
    const bool is_at_end = record.game.moves() == get_game().moves();
    if (!is_at_end || (get_autosave().is_copy_on_write() && !get_game().is_over())) {
        get_autosave().open_copy_on_write(get_controller(), record);
        get_controller().set_human_side(to_human_side(get_game().to_move()));
    }
    request_mode(PopToRootRequest());
}

void PlayMode::start_new_game() {
    const bool is_unfinished =
        is_active() && !get_game().is_over() && get_game().moves().size() > 1;
    start_next_game();
    commit_change();
    if (is_unfinished && get_context().front_end.is_full_screen()) {
        show_message(text::earlier_games);
    }
}

Command PlayMode::make_network_command(const std::string& name, const std::string& argument_syntax,
                                       const Message& help) {
    return {name, argument_syntax, help,
            [this, name](Mode& /*mode*/, const std::string& arguments) {
                request_network_game(name, arguments);
            }};
}

// The game to host has the settings of the next local game. Its side names a Swap2 role.
void PlayMode::request_network_game(const std::string& command, const std::string& arguments) {
    const GameController& controller = get_controller();
    const std::optional<Swap2>& swap2 = controller.get_swap2();
    const Stone first_color = swap2 ? swap2->get_color(Swap2Role::opener) : Stone::black;
    GameSettings settings = get_game_settings().value();
    settings.human_side = get_computer_color() == first_color ? HumanSide::white : HumanSide::black;
    request_mode(NetworkRequest{command, arguments, settings, swap2.has_value()});
}

void PlayMode::start_next_game() {
    const GameSettings settings = get_game_settings().value();
    get_controller().start_game(settings.rule.value(), settings.board_size.value());
    next_rule_.reset();
    next_board_size_.reset();
}

void PlayMode::apply_pending_settings() {
    const GameSettings settings = get_game_settings().value();
    if (settings.rule != get_game().rule() || settings.board_size != get_game().board().size()) {
        start_next_game();
    }
    next_rule_.reset();
    next_board_size_.reset();
}

// True if the game has no move by the user, also none that `redo` could restore.
bool PlayMode::can_replace_game() const {
    const int computer_stone_count = get_computer_color() == Stone::black ? 1 : 0;
    return is_active() && get_game().board().stones() <= computer_stone_count &&
           !Game(get_game()).redo();
}

bool PlayMode::is_watching() const {
    return get_controller().get_human_side() == HumanSide::neither && !get_game().is_over();
}

} // namespace gomoku
