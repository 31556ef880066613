// Maps keys and clicks to changes of the ScreenState. Input for the application becomes a line, as
// if it had been typed.
#pragma once

#include "gomoku/screen/screen_state.hpp"
#include "gomoku/ui/front_end.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku::screen {

// Distinguishes a click from a drag, and from a click that only gives the window the focus.
class ClickFilter {
public:
    // `target` is the action under the pointer. Returns true if the event completes a click on it.
    bool completes_click(InputType type, const ClickAction& target, Clock::time_point now);
    void clear_press() { pressed_action_.reset(); }

private:
    std::optional<ClickAction> pressed_action_;
    bool has_focus_ = true;
    std::optional<Clock::time_point> focus_time_;
};

struct InputResult {
    std::optional<InputEvent> event; // for the application
    bool is_stop_requested = false;  // the running task should return its best result so far
};

class InputController {
public:
    InputController(const ViewModel& model, ScreenState& state) : model_(model), state_(state) {}

    // `frame` is what the terminal displayed when `event` occurred.
    InputResult handle_event(const TerminalEvent& event, const Canvas& frame,
                             Clock::time_point now);

private:
    struct Click {
        Position position;
        Clock::time_point time;
        ClickAction action;
    };

    bool accept_click(const Click& click);
    InputResult handle_pointer(const TerminalEvent& event, const Canvas& frame,
                               Clock::time_point now);
    InputResult handle_key(const TerminalEvent& event);
    InputResult handle_pasted_event(const TerminalEvent& event);
    bool edit_line(const TerminalEvent& event);
    InputResult submit_input_line();
    InputResult handle_overlay_key(InputType key);
    InputResult handle_bound_key(InputType key);
    InputResult handle_board_key(InputType key);
    InputResult submit_line(const std::string& line);
    void show_message(const Message& message, const std::vector<std::string>& values = {});

    const ViewModel& model_;
    ScreenState& state_;
    ClickFilter click_filter_;
    std::optional<Click> last_click_;
    bool is_pasting_ = false;
    bool has_pasted_text_ = false; // since paste_start or the last pasted line break
};

} // namespace gomoku::screen
