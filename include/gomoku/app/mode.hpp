// A mode is one screen of the application with its own state and commands: play, replay, puzzle
// or network game. Modes form a stack. The top one is active, and those below it keep their state.
#pragma once

#include "gomoku/app/command.hpp"
#include "gomoku/app/context.hpp"
#include "gomoku/records/record.hpp"
#include "gomoku/ui/view_model.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {

class Mode {
public:
    // `parent` is the mode below this one, or nullptr for the root mode.
    Mode(AppContext& context, Mode* parent) : context_(context), parent_(parent) {}
    virtual ~Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;

    // --- State, for the commands that modes share

    virtual const Game& get_game() const = 0; // the position on the board
    // The whole game, for `save` and `review`.
    virtual Record build_record() const;
    // Stone::none unless the user plays the computer.
    virtual Stone get_computer_color() const { return Stone::none; }

    // --- Output

    // The default describes get_game() as a game to be played, with the buttons of those standard
    // commands that the mode has. A mode replaces what does not fit it.
    virtual ViewModel build_view_model() const;
    // Lets a covered mode amend the active mode's view model, as for a question from the network.
    virtual void amend_view_model(ViewModel& /*model*/) const {}
    // Shows a new position: clears the marks, and calls show_board().
    virtual void show_position();
    // Shows the board again, with its marks.
    virtual void show_board();
    virtual std::string format_help() const;

    // --- Input, in the order in which Application calls these for a line

    virtual WaitOptions get_wait_options() const;
    // The user has entered a line or pressed Ctrl-C, which stops automatic steps.
    virtual void handle_interrupt() {}
    virtual std::string expand_alias(const std::string& line) const { return line; }
    virtual void handle_move(Point point) = 0;
    virtual void handle_unknown_command(const std::string& name);
    // Returns why the command `name` is disabled in the current state, or std::nullopt.
    virtual std::optional<std::string> validate_command(const std::string& name) const;

    // --- Other events

    virtual void handle_activation() { show_position(); } // it has become the top of the stack
    virtual void handle_removal() {}                      // it is about to be destroyed
    virtual void handle_timeout() {}                      // WaitOptions::timeout has expired
    virtual void handle_wakeup() {}                       // called for covered modes too

    // --- Requests that pass down the stack to the mode that owns the game

    // The values for the Settings menu, or std::nullopt if the user cannot choose the game.
    virtual std::optional<GameSettings> get_game_settings() const;
    // Applies the fields that `changes` has, and shows the result. Returns false unless the change
    // is to be remembered.
    virtual bool apply_game_settings(const GameSettings& changes);
    // Leaves a replay to play on from the last position of `record`.
    virtual void continue_from_position(const Record& record);

    // --- Services

    AppContext& get_context() const { return context_; }
    Language get_language() const { return context_.settings.language; }
    bool is_active() const { return context_.active_mode == this; }

    // What the front end gets: build_view_model(), amended by each covered mode.
    ViewModel build_amended_view_model() const;

    // Both skip commands that are not available. find_command() returns nullptr if there is none.
    std::vector<const Command*> list_commands() const;
    const Command* find_command(const std::string& name) const;
    // Returns the command that `name` is probably a typo of.
    std::optional<std::string> suggest_command(const std::string& name) const;
    const std::vector<Command>& get_command_table() const { return commands_; }

    std::string format_message(const Message& message,
                               const std::vector<std::string>& values = {}) const;
    void show_message(const Message& message, const std::vector<std::string>& values = {}) const;
    void show_text(const std::string& text, MessageKind kind = MessageKind::info) const;
    void set_marks(BoardMarks marks) { marks_ = std::move(marks); }
    const BoardMarks& get_marks() const { return marks_; }
    void request_mode(ModeRequest request) const;

protected:
    Mode* get_parent() const { return parent_; }
    // Call once, from the constructor.
    void set_command_table(std::vector<Command> commands) { commands_ = std::move(commands); }
    // Returns false, after saying why, unless the side to move may play `point`.
    bool check_move(Point point) const;

private:
    AppContext& context_;
    Mode* parent_;
    std::vector<Command> commands_;
    BoardMarks marks_;
};

} // namespace gomoku
