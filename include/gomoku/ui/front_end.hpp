// The interface between the application and a terminal. An implementation shows a ViewModel and
// returns input as lines of text. It knows no mode and no command.
#pragma once

#include "gomoku/ui/menu.hpp"
#include "gomoku/ui/task_runner.hpp"
#include "gomoku/ui/view_model.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace gomoku {

enum class MessageKind {
    info,
    table,  // information in aligned columns, which wrapping would misalign
    notice, // about files: standard error, which scripts read apart from the game
    status, // supersedes the previous status message
};

// When the line front end may read a line. A user can always type on the full screen.
enum class InputPolicy { none, interactive_only, any };

struct WaitOptions {
    InputPolicy input_policy = InputPolicy::any;
    // When the mode's next automatic step is due; it goes with InputPolicy::none. It counts from
    // the last board or timeout. With zero, only a line that canceled a task is returned first:
    // keys typed ahead wait for the step.
    std::optional<std::chrono::milliseconds> timeout = {};
    bool accepts_wakeup = false; // if false, post_wakeup() need not end the wait
};

enum class EventType { line, timeout, interrupt, wakeup, end_of_input };

struct InputEvent {
    EventType type;
    std::string line = {};
};

class FrontEnd : public TaskRunner {
public:
    // Until open(), the terminal is untouched, so that start-up errors can be printed.
    virtual void open_terminal() {}
    virtual void close_terminal() {}

    // True if frames replace each other and can be clicked; false if the output scrolls.
    virtual bool is_full_screen() const = 0;
    // True if a user types the input; false for a script.
    virtual bool is_interactive() const = 0;

    // Call when the board has changed.
    virtual void show_board(const ViewModel& model) = 0;
    // A front end may defer drawing until it waits. This draws at once, before work that is no
    // task.
    virtual void flush_board() {}
    // `text` may have several lines.
    virtual void show_message(MessageKind kind, const std::string& text) = 0;
    // Removes the messages that are still visible, where that is possible.
    virtual void clear_messages() {}
    virtual void show_menu(const Menu& menu) = 0;

    virtual InputEvent wait_for_event(const ViewModel& model, const WaitOptions& options) = 0;
    // Ends the current wait_for_event(), or else the next one. Thread-safe.
    virtual void post_wakeup() = 0;
    // Blocks for one line that is neither a move nor a command, such as an address. Returns
    // std::nullopt if the user canceled or the input ended.
    virtual std::optional<std::string> read_answer(const std::string& question) = 0;
};

} // namespace gomoku
