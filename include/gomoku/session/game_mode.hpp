// The base of the root modes, PlayMode and NetworkMode: a game that is played and saved.
#pragma once

#include "gomoku/analysis/move_checker.hpp"
#include "gomoku/analysis/opening_notifier.hpp"
#include "gomoku/analysis/review_command.hpp"
#include "gomoku/app/game_controller.hpp"
#include "gomoku/app/mode.hpp"
#include "gomoku/session/swap2_planner.hpp"
#include "gomoku/storage/autosave.hpp"
#include "gomoku/storage/storage_commands.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class GameMode : public Mode {
public:
    const Game& get_game() const override { return controller_.get_game(); }
    Record build_record() const override { return autosave_.build_record(controller_); }
    ViewModel build_view_model() const override;
    void show_position() override;
    void show_board() override;
    void handle_activation() override;

protected:
    // Neither `autosave` nor the previous game is touched before the first commit_change().
    GameMode(AppContext& context, Autosave& autosave, bool shows_welcome);

    // Call once, from the constructor. Each of `own_commands` replaces the shared command of its
    // name, or else is added to the table. game_commands.cpp has the shared commands.
    void build_command_table(const std::vector<Command>& own_commands);

    // Opens the game that `request` names, if any. Throws UserError.
    void open_first_game(const PlayRequest& request);

    // Call after each change through the controller: saves the game, and then shows it. If another
    // game has replaced it, the modes above this one are removed.
    void commit_change();
    virtual void save_game() { autosave_.save_changes(controller_); }
    // Sets the heading and the labels of the players.
    virtual void describe_players(ViewModel& model) const = 0;
    // The command `new`.
    virtual void start_new_game() = 0;
    // The choice is available, and it is the user's.
    virtual void submit_choice(Swap2Choice choice);

    GameController& get_controller() { return controller_; }
    const GameController& get_controller() const { return controller_; }
    Autosave& get_autosave() const { return autosave_; }
    MoveChecker& get_move_checker() { return move_checker_; }

private:
    std::vector<Command> make_shared_commands();
    Command make_choice_command(Swap2Choice choice, const Message& help);
    void commit_if_changed(bool has_changed);
    void run_undo_command();
    void run_redo_command();
    void show_hint(Mode& mode);
    void run_swap_command();
    void run_level_command(const std::string& argument);
    void run_resign_command();
    void run_swap2_command(const std::string& argument);
    void run_choice_command(Swap2Choice choice);
    void show_swap2_stage();

    GameController controller_;
    Autosave& autosave_;
    StorageCommands storage_;
    MoveChecker move_checker_;
    ReviewCommand review_;
    OpeningNotifier opening_notifier_;
    Swap2Planner hint_planner_;

    bool shows_welcome_;
    int committed_game_id_ = 0;
    int announced_game_id_ = 0;
    std::optional<Swap2Stage> announced_stage_;
    bool has_offered_review_ = false;
};

} // namespace gomoku
