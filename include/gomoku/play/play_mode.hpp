// A local game: against the computer, between two players, or between two computers.
#pragma once

#include "gomoku/play/computer_player.hpp"
#include "gomoku/session/game_mode.hpp"

#include <map>
#include <optional>
#include <string>

namespace gomoku {

class PlayMode : public GameMode {
public:
    // Throws UserError if the game that `request` names cannot be opened.
    PlayMode(AppContext& context, Autosave& autosave, const PlayRequest& request);

    Stone get_computer_color() const override;
    ViewModel build_view_model() const override;
    WaitOptions get_wait_options() const override;
    void handle_move(Point point) override;
    void handle_timeout() override;

    std::optional<GameSettings> get_game_settings() const override;
    bool apply_game_settings(const GameSettings& changes) override;
    void continue_from_position(const Record& record) override;

private:
    void describe_players(ViewModel& model) const override;
    void start_new_game() override;
    Command make_network_command(const std::string& name, const std::string& argument_syntax,
                                 const Message& help);
    void request_network_game(const std::string& command, const std::string& arguments);
    void start_next_game();
    void apply_pending_settings();
    bool can_replace_game() const;
    bool is_watching() const;

    unsigned seed_;
    std::map<std::string, ComputerPlayer> computer_players_; // by level, created at first use
    // Settings that take effect in the next game.
    std::optional<Rule> next_rule_;
    std::optional<int> next_board_size_;
};

} // namespace gomoku
