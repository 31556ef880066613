#include "gomoku/play/replay_mode.hpp"

#include "gomoku/app/game_controller.hpp"
#include "gomoku/coach/explanation.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/play/replay_format.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/table.hpp"
#include "gomoku/util/algorithm.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using Argument = const std::string&;

constexpr std::chrono::milliseconds autoplay_interval{800};

// The game's commands that a replay does not inherit. All others, such as `hint`, work here too.
constexpr std::string_view excluded_commands[] = {"undo", "redo", "swap", "resign", "replay"};

constexpr std::pair<std::string_view, std::string_view> aliases[] = {
    {"", "next"},  {"n", "next"},    {"forward", "next"}, {"redo", "next"},
    {"b", "back"}, {"undo", "back"}, {"prev", "back"},    {"replay", "first"}};

// In a replay, `load` opens the other game for replay too. If it has loaded one, the root mode has
// requested the removal of this replay.
Command make_load_command(Command command) {
    command.run = [load_game = command.run](Mode& mode, Argument argument) {
        load_game(mode, argument);
        if (!mode.get_context().pending_requests.empty()) {
            mode.request_mode(ReplayRequest());
        }
    };
    return command;
}

} // namespace

ReplayMode::ReplayMode(Mode& parent, const ReplayRequest& request)
    : Mode(parent.get_context(), &parent), record_(parent.build_record()),
      variation_(request.variation),
      position_(
          get_position_after(get_shown_record().game, variation_ ? variation_->start_index : 0)),
      game_id_(allocate_game_id()) {
    set_command_table(make_commands());
    opening_notifier_.update_opening(position_, game_id_, get_language()); // the game has named it
}

std::vector<Command> ReplayMode::make_commands() {
    std::vector<Command> commands = {
        {"next", "", text::help_next, [this](Mode&, Argument) { step_forward(); }},
        {"back", "", text::help_back, [this](Mode&, Argument) { step_back(); }},
        {"first", "", text::help_first, [this](Mode&, Argument) { go_to_move(0); }},
        {"last", "", text::help_last, [this](Mode&, Argument) { go_to_move(get_move_count()); }},
        {"go", "N", text::help_go, [this](Mode&, Argument move) { run_go_command(move); }},
        {"auto", "", text::help_auto, [this](Mode&, Argument) { run_autoplay_step(); }},
        {"game", "", text::help_game, [this](Mode&, Argument) { leave_variation(); }},
        {"play", "", text::help_play, [this](Mode&, Argument) { run_play_command(); }},
    };
    for (const Command& command : get_parent()->get_command_table()) {
        if (!is_one_of(command.name, excluded_commands)) {
            commands.push_back(command.name == "load" ? make_load_command(command) : command);
        }
    }
    return commands;
}

ViewModel ReplayMode::build_view_model() const {
    ViewModel model = Mode::build_view_model();
    const std::string move_index = std::to_string(get_move_index());
    model.game_id = game_id_;
    model.heading =
        format_message(text::heading_replay, {get_rule_label(position_.rule(), get_language())});
    model.prompt = format_message(text::prompt_in_replay);
    if (!position_.is_over()) {
        model.status = format_message(text::panel_replay, {move_index});
    }
    model.key_help = text::keys_to_replay;
    model.shows_cursor = model.shows_clocks = false;

    // Any line stops autoplay, and this one keeps the position.
    const std::string stop_command = "go " + move_index;
    const ButtonSpec autoplay_button =
        is_autoplaying_ ? ButtonSpec{format_message(text::button_stop), stop_command}
                        : ButtonSpec{format_message(text::button_auto), "auto"};
    model.game_buttons = {{"|<", "first"}, {"<", "back"},
                          {">", "next"},   {">|", "last"},
                          autoplay_button, {format_message(text::button_play_on), "play"}};
    model.key_bindings = {{Key::left, "back"},
                          {Key::up, "back"},
                          {Key::right, "next"},
                          {Key::down, "next"},
                          {Key::home, "first"},
                          {Key::end, "last"},
                          {Key::enter, is_autoplaying_ ? stop_command : "next"},
                          {Key::space, autoplay_button.command}};
    if (is_autoplaying_) {
        model.key_bindings[Key::escape] = stop_command;
    }
    return model;
}

void ReplayMode::show_position() {
    BoardMarks marks;
    if (is_in_variation()) {
        const Game previous = get_position_after(position_, get_move_index() - 1);
        marks.stones =
            coach::explain_shapes(previous, position_.moves().back()).get_highlighted_points();
    }
    set_marks(marks);
    if (const auto opening =
            opening_notifier_.update_opening(position_, game_id_, get_language())) {
        show_text(*opening);
    }
    show_board();
}

void ReplayMode::show_board() {
    Mode::show_board();
    const Language language = get_language();
    std::string caption = format_replay_caption(record_, variation_, get_move_index(), language);
    if (!std::exchange(has_shown_introduction_, true)) {
        caption += "\n" + (variation_ ? format_message(text::variation_keys)
                                      : format_replay_introduction(record_.game, language));
    }
    show_text(caption);
}

std::string ReplayMode::format_help() const {
    std::vector<TableRow> rows;
    for (const Command* command : list_commands()) {
        rows.push_back(
            {"", command->name + " " + command->argument_syntax, format_message(command->help)});
    }
    return format_message(text::replay_commands) + "\n" + format_table(rows, "<<<");
}

WaitOptions ReplayMode::get_wait_options() const {
    return is_autoplaying_ ? WaitOptions{InputPolicy::none, autoplay_interval}
                           : Mode::get_wait_options();
}

std::string ReplayMode::expand_alias(const std::string& line) const {
    const ParsedCommand input = split_command(line);
    for (const auto& [alias, command] : aliases) {
        if (input.name == alias && input.argument.empty()) {
            return std::string(command);
        }
    }
    return parse_integer(normalize_input(line)) ? "go " + line : line;
}

void ReplayMode::handle_move(Point /*point*/) {
    show_message(text::replay_invalid_input);
}

void ReplayMode::handle_unknown_command(const std::string& name) {
    const std::optional<std::string> suggestion = suggest_command(name);
    show_message(suggestion ? text::replay_did_you_mean : text::replay_invalid_input,
                 {suggestion.value_or("")});
}

std::optional<std::string> ReplayMode::validate_command(const std::string& name) const {
    const Mode& parent = *get_parent();
    return parent.find_command(name) != nullptr ? parent.validate_command(name) : std::nullopt;
}

void ReplayMode::handle_timeout() {
    get_context().front_end.clear_messages(); // they describe the previous move
    run_autoplay_step();
}

bool ReplayMode::is_in_variation() const {
    return variation_ && get_move_index() > variation_->start_index;
}

void ReplayMode::go_to_move(std::size_t move_index) {
    position_ = get_position_after(get_shown_record().game, move_index);
    show_position();
}

void ReplayMode::step_forward() {
    if (get_move_index() == get_move_count()) {
        show_message(text::replay_at_end);
    } else {
        go_to_move(get_move_index() + 1);
    }
}

void ReplayMode::step_back() {
    if (get_move_index() == 0) {
        show_message(text::replay_at_start);
    } else {
        go_to_move(get_move_index() - 1);
    }
}

void ReplayMode::run_go_command(const std::string& argument) {
    const auto move_count = static_cast<std::int64_t>(get_move_count());
    const std::int64_t move_index = parse_integer(normalize_input(argument)).value_or(-1);
    if (move_index < 0 || move_index > move_count) {
        show_message(text::go_needs_number, {std::to_string(move_count)});
    } else {
        go_to_move(static_cast<std::size_t>(move_index));
    }
}

void ReplayMode::run_autoplay_step() {
    step_forward();
    is_autoplaying_ = get_move_index() < get_move_count();
}

void ReplayMode::leave_variation() {
    variation_.reset();
    go_to_move(get_move_count());
}

// The record keeps what it says about the moves that the position shares with the game.
void ReplayMode::run_play_command() {
    const std::size_t shared_move_count =
        variation_ ? std::min(variation_->start_index, get_move_index()) : get_move_index();
    Record record = record_;
    record.game = position_;
    record.annotations.resize(std::min(record.annotations.size(), shared_move_count + 1));
    record.preset_move_count = std::min(record.preset_move_count, shared_move_count);
    if (record.swap2) {
        record.swap2->set_stone_count(position_.board().stones());
    }
    continue_from_position(record);
}

} // namespace gomoku
