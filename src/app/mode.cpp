#include "gomoku/app/mode.hpp"

#include "gomoku/app/settings_menu.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

constexpr std::size_t help_name_width = 15;

std::vector<std::string> list_command_names(const Mode& mode) {
    std::vector<std::string> names;
    for (const Command* command : mode.list_commands()) {
        names.push_back(command->name);
    }
    return names;
}

void remove_unavailable_buttons(const Mode& mode, std::vector<ButtonSpec>& buttons) {
    const auto is_unavailable = [&](const ButtonSpec& button) {
        return mode.find_command(button.command) == nullptr;
    };
    buttons.erase(std::remove_if(buttons.begin(), buttons.end(), is_unavailable), buttons.end());
}

} // namespace

Record Mode::build_record() const {
    Record record;
    record.game = get_game();
    return record;
}

ViewModel Mode::build_view_model() const {
    const Language language = get_language();
    const Game& game = get_game();
    ViewModel model;
    model.game = game;
    model.marks = marks_;
    model.language = language;
    model.shows_move_numbers = context_.settings.shows_move_numbers;
    model.plays_sound = context_.settings.plays_sound;
    model.shows_cursor = !game.is_over();
    if (game.is_over()) {
        model.prompt = format_message(text::prompt_when_over);
        model.status = format_result(game.result(), language);
        model.key_help = text::keys_to_command;
    } else {
        const std::string color = get_color_name(game.to_move(), language);
        model.prompt =
            format_message(text::prompt, {color, std::string(1, get_stone_symbol(game.to_move()))});
        model.status = format_message(text::panel_to_move, {color});
        model.search_status = format_message(text::panel_thinking, {color});
        model.key_help = text::keys_to_move;
    }
    const bool offers_review = game.is_over() && find_command("review") != nullptr;
    model.game_buttons = {{format_message(text::button_undo), "undo"},
                          offers_review ? ButtonSpec{format_message(text::button_review), "review"}
                                        : ButtonSpec{format_message(text::button_hint), "hint"},
                          {format_message(text::button_replay), "replay"}};
    model.program_buttons = {{format_message(text::button_new), "new"},
                             {format_message(text::button_games), "load"},
                             {format_message(text::button_settings), "settings"},
                             {format_message(text::button_quit), "quit"}};
    remove_unavailable_buttons(*this, model.game_buttons);
    remove_unavailable_buttons(*this, model.program_buttons);
    if (context_.front_end.is_full_screen()) {
        model.live_menu = build_settings_menu(*this);
        model.command_names = list_command_names(*this);
    }
    return model;
}

void Mode::show_position() {
    marks_ = {};
    show_board();
}

void Mode::show_board() {
    context_.front_end.show_board(build_amended_view_model());
}

ViewModel Mode::build_amended_view_model() const {
    ViewModel model = build_view_model();
    for (const Mode* covered = parent_; covered != nullptr; covered = covered->parent_) {
        covered->amend_view_model(model);
    }
    return model;
}

std::string Mode::format_help() const {
    std::string help = format_message(text::help_moving, {format_example_point(get_game())});
    for (const Command* command : list_commands()) {
        help += "\n  " +
                pad_right(command->name + " " + command->argument_syntax, help_name_width) +
                format_message(command->help);
    }
    return help;
}

// A covered mode that waits for wakeups also decides when a script's next line is read.
WaitOptions Mode::get_wait_options() const {
    const WaitOptions inherited = parent_ != nullptr ? parent_->get_wait_options() : WaitOptions();
    return inherited.accepts_wakeup ? inherited : WaitOptions();
}

void Mode::handle_unknown_command(const std::string& name) {
    const std::string example = format_example_point(get_game());
    if (const std::optional<std::string> suggestion = suggest_command(name)) {
        show_message(text::did_you_mean, {*suggestion, example});
    } else {
        show_message(text::invalid_input, {example});
    }
}

std::optional<std::string> Mode::validate_command(const std::string& /*name*/) const {
    return std::nullopt;
}

std::optional<GameSettings> Mode::get_game_settings() const {
    return parent_ != nullptr ? parent_->get_game_settings() : std::nullopt;
}

bool Mode::apply_game_settings(const GameSettings& changes) {
    return parent_ != nullptr && parent_->apply_game_settings(changes);
}

void Mode::continue_from_position(const Record& record) {
    if (parent_ != nullptr) {
        parent_->continue_from_position(record);
    }
}

std::vector<const Command*> Mode::list_commands() const {
    std::vector<const Command*> available;
    for (const Command& command : commands_) {
        if (!command.is_available || command.is_available()) {
            available.push_back(&command);
        }
    }
    return available;
}

const Command* Mode::find_command(const std::string& name) const {
    for (const Command* command : list_commands()) {
        if (command->name == name) {
            return command;
        }
    }
    return nullptr;
}

std::optional<std::string> Mode::suggest_command(const std::string& name) const {
    return find_closest_match(name, list_command_names(*this));
}

std::string Mode::format_message(const Message& message,
                                 const std::vector<std::string>& values) const {
    return translate(message, get_language(), values);
}

void Mode::show_message(const Message& message, const std::vector<std::string>& values) const {
    show_text(format_message(message, values));
}

void Mode::show_text(const std::string& text, MessageKind kind) const {
    context_.front_end.show_message(kind, text);
}

void Mode::request_mode(ModeRequest request) const {
    context_.pending_requests.push_back(std::move(request));
}

bool Mode::check_move(Point point) const {
    const Game& game = get_game();
    if (game.is_over() || !game.is_legal(point)) {
        show_text(format_illegal_move(game, point, get_language()));
        return false;
    }
    return true;
}

} // namespace gomoku
