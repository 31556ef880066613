// The mode for solving puzzles. It has a board of its own, so the game below it does not change,
// and no puzzle is saved or rated as a game.
#pragma once

#include "gomoku/app/mode.hpp"
#include "gomoku/coach/puzzle_attempt.hpp"
#include "gomoku/puzzle/puzzle_selector.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class PuzzleMode : public Mode {
public:
    // Throws UserError if `request` is for a missed win and none exists.
    PuzzleMode(Mode& parent, const PuzzleRequest& request);

    const Game& get_game() const override { return position_; }
    ViewModel build_view_model() const override;

    std::string expand_alias(const std::string& line) const override;
    void handle_move(Point point) override;
    void handle_unknown_command(const std::string& name) override;
    std::optional<std::string> validate_command(const std::string& name) const override;
    void handle_activation() override;

    std::optional<GameSettings> get_game_settings() const override;
    bool apply_game_settings(const GameSettings& changes) override;

private:
    // `assisted`: after a hint or a wrong move. `recorded`: the puzzle has ended once.
    enum class AssistanceState { unassisted, assisted, recorded };

    std::vector<Command> make_commands();
    void run_hint_command();
    void run_solution_command();
    void run_undo_command();
    void run_grade_command(const std::string& argument);
    void start_next_puzzle(const PuzzleRequest& request);
    // Records the result, and returns the text that reports it.
    std::string finish_puzzle(bool is_solved);
    // Shows the position of `attempt_`, and then `text` unless it is empty.
    void show_attempt(const std::string& text, const std::vector<Point>& marked_points = {});
    std::string join_sentences(const std::string& first, const std::string& second) const;

    PuzzleSelector selector_;
    SelectedPuzzle selected_;
    coach::PuzzleAttempt attempt_;
    Game position_; // one move ahead of `attempt_` during the search for the defense
    int game_id_;
    AssistanceState assistance_ = AssistanceState::unassisted;
    int hint_count_ = 0; // for the next move
};

} // namespace gomoku
