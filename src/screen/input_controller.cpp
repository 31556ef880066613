#include "gomoku/screen/input_controller.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/screen/frame_renderer.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::screen {
namespace {

// A press within this time after focus_gained is the press that gave the window the focus.
constexpr std::chrono::milliseconds focus_click_time{200};
constexpr std::chrono::milliseconds double_click_time{500};

constexpr std::size_t max_line_length = platform::LineReader::default_max_length;

std::optional<Key> to_bindable_key(InputType type) {
    switch (type) {
    case InputType::left: return Key::left;
    case InputType::right: return Key::right;
    case InputType::up: return Key::up;
    case InputType::down: return Key::down;
    case InputType::home: return Key::home;
    case InputType::end: return Key::end;
    case InputType::enter: return Key::enter;
    case InputType::escape: return Key::escape;
    case InputType::space: return Key::space;
    default: return std::nullopt;
    }
}

} // namespace

bool ClickFilter::completes_click(InputType type, const ClickAction& target,
                                  Clock::time_point now) {
    const bool is_on_pressed_target = pressed_action_ == target;
    if (type == InputType::press) {
        // Terminals differ in whether they report the focus or the press first.
        const bool gives_focus =
            !has_focus_ || (focus_time_ && now - *focus_time_ < focus_click_time);
        pressed_action_ = gives_focus ? std::nullopt : std::optional(target);
        has_focus_ = true;
        focus_time_.reset();
    } else if (type == InputType::focus_gained || type == InputType::focus_lost) {
        has_focus_ = type == InputType::focus_gained;
        focus_time_ = now;
        pressed_action_.reset();
    } else if (type == InputType::release || !is_on_pressed_target) {
        pressed_action_.reset();
    }
    return type == InputType::release && is_on_pressed_target;
}

InputResult InputController::handle_event(const TerminalEvent& event, const Canvas& frame,
                                          Clock::time_point now) {
    if (event.type == InputType::paste_start || event.type == InputType::paste_end) {
        is_pasting_ = event.type == InputType::paste_start;
        has_pasted_text_ = false;
        return {};
    }
    if (is_pasting_) {
        return handle_pasted_event(event);
    }
    switch (event.type) {
    case InputType::press:
    case InputType::release:
    case InputType::drag:
    case InputType::hover:
    case InputType::focus_gained:
    case InputType::focus_lost: return handle_pointer(event, frame, now);
    default: return handle_key(event);
    }
}

// Returns false for the rest of a double or triple click whose first click changed the action
// under the pointer, by replacing a button or closing an overlay.
bool InputController::accept_click(const Click& click) {
    if (last_click_ && last_click_->position == click.position &&
        click.time - last_click_->time < double_click_time &&
        !(last_click_->action == click.action)) {
        last_click_->time = click.time;
        return false;
    }
    last_click_ = click;
    return true;
}

InputResult InputController::handle_pointer(const TerminalEvent& event, const Canvas& frame,
                                            Clock::time_point now) {
    const ClickAction target = frame.find_action_at(event.position);
    const bool is_click = click_filter_.completes_click(event.type, target, now);
    const std::optional<Point> point = parse_point(target.line);
    const bool is_on_board = point && model_.game.board().contains(*point);
    // The cursor follows the pointer, to show which point a click would play.
    if (is_on_board && event.type == InputType::hover) {
        state_.cursor = *point;
    }
    if (event.type == InputType::press || event.type == InputType::drag) {
        state_.shows_selection_help = event.type == InputType::drag && target == ClickAction();
    }
    // A press during a search must not become a move when it is released after the search.
    if (is_on_board && state_.activity != Activity::awaiting_input) {
        click_filter_.clear_press();
    }
    if (!is_click || target == ClickAction() || !accept_click({event.position, now, target})) {
        return {};
    }
    if (target.key == InputType::none) {
        return submit_line(target.line);
    }
    return state_.overlay ? handle_overlay_key(target.key) : handle_board_key(target.key);
}

// A paste is text only. Its line break submits the input line only if the paste added to it.
InputResult InputController::handle_pasted_event(const TerminalEvent& event) {
    if (event.type == InputType::character || event.type == InputType::space) {
        edit_line(event);
        has_pasted_text_ = has_pasted_text_ || event.type == InputType::character;
    } else if (event.type == InputType::enter && std::exchange(has_pasted_text_, false)) {
        return submit_input_line();
    }
    return {};
}

InputResult InputController::handle_key(const TerminalEvent& event) {
    state_.shows_selection_help = false;
    if (edit_line(event)) {
        return {};
    }
    if (event.type == InputType::enter && !state_.input_line.empty()) {
        return submit_input_line();
    }
    if (event.type == InputType::end_of_input && state_.input_line.empty()) {
        return {InputEvent{EventType::end_of_input}};
    }
    return state_.overlay ? handle_overlay_key(event.type) : handle_board_key(event.type);
}

// Returns false if `event` does not edit the input line.
bool InputController::edit_line(const TerminalEvent& event) {
    std::u32string& input_line = state_.input_line;
    if (event.type == InputType::character ||
        (event.type == InputType::space && !input_line.empty())) {
        if (input_line.size() <= max_line_length) {
            input_line += event.type == InputType::space ? U' ' : event.character;
        }
    } else if (event.type == InputType::backspace && !input_line.empty()) {
        input_line.pop_back();
    } else if ((event.type == InputType::escape || event.type == InputType::erase_line) &&
               !input_line.empty()) {
        input_line.clear();
    } else {
        return false;
    }
    return true;
}

InputResult InputController::submit_input_line() {
    const std::string line = platform::encode_utf8(state_.input_line);
    state_.input_line.clear();
    if (line.size() > max_line_length) {
        show_message(text::line_too_long, {std::to_string(max_line_length)});
        return {};
    }
    return submit_line(line);
}

InputResult InputController::handle_overlay_key(InputType key) {
    // Text has no use for left and right, so their bindings work through it: a long comment on a
    // move does not block the step to the next move.
    if (state_.overlay.value().selected_index < 0 &&
        (key == InputType::left || key == InputType::right)) {
        return handle_bound_key(key);
    }
    const std::string line =
        apply_overlay_key(state_.overlay.value(), key, get_layout(model_, state_), state_.widths);
    if (!line.empty()) {
        return submit_line(line);
    }
    if (key == InputType::escape || key == InputType::enter) {
        state_.overlay.reset();
    }
    return {};
}

InputResult InputController::handle_bound_key(InputType key) {
    const std::optional<Key> bindable_key = to_bindable_key(key);
    const auto& bindings = model_.key_bindings;
    const auto binding = bindable_key ? bindings.find(*bindable_key) : bindings.end();
    return binding == bindings.end() ? InputResult() : submit_line(binding->second);
}

InputResult InputController::handle_board_key(InputType key) {
    if (key == InputType::escape && state_.is_task_running()) {
        return {std::nullopt, true};
    }
    if (!model_.key_bindings.empty()) {
        return handle_bound_key(key);
    }
    if (model_.is_pausable) {
        state_.is_paused = state_.is_paused != (key == InputType::space);
        return {};
    }
    if (!get_layout(model_, state_).fits_window) {
        return {}; // the cursor is not visible
    }
    const Direction direction = {(key == InputType::down) - (key == InputType::up),
                                 (key == InputType::right) - (key == InputType::left)};
    if (const Point next_point = step(state_.cursor, direction, 1);
        model_.game.board().contains(next_point)) {
        state_.cursor = next_point;
    }
    return key == InputType::enter ? submit_line(point_name(state_.cursor)) : InputResult();
}

InputResult InputController::submit_line(const std::string& line) {
    const std::optional<Point> point = parse_point(normalize_input(line));
    if (point && state_.activity != Activity::awaiting_input) {
        show_message(text::not_your_turn);
        return {};
    }
    if (point && model_.game.board().contains(*point)) {
        state_.cursor = *point;
    }
    state_.messages.clear();
    const ParsedCommand command = split_command(line);
    const bool is_menu_command = model_.live_menu && command.name == model_.live_menu->command;
    if (is_menu_command && command.argument.empty()) {
        state_.overlay = make_overlay({}, model_.live_menu->rows);
        state_.overlay->is_live_menu = true;
        return {}; // an event would cancel the running task
    }
    if (state_.overlay && !(state_.overlay->is_live_menu && is_menu_command)) {
        state_.overlay.reset();
    }
    return {InputEvent{EventType::line, line}};
}

void InputController::show_message(const Message& message, const std::vector<std::string>& values) {
    state_.messages = {translate(message, model_.language, values)};
}

} // namespace gomoku::screen
