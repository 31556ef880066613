// A game against a peer on another computer.
//
// State flows one way: a local action or a received message changes the net::SharedGame, and
// update_game() then copies it into the GameController, saves it, sends it and shows it.
#pragma once

#include "gomoku/multiplayer/network_autosave.hpp"
#include "gomoku/multiplayer/network_context.hpp"
#include "gomoku/session/game_mode.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

class NetworkMode : public GameMode {
public:
    // `network` comes from host_game() or join_game(). Closes the game that `autosave` has open.
    NetworkMode(AppContext& context, Autosave& autosave, std::unique_ptr<NetworkContext> network);

    ViewModel build_view_model() const override;
    void amend_view_model(ViewModel& model) const override;

    WaitOptions get_wait_options() const override;
    void handle_interrupt() override;
    void handle_move(Point point) override;
    void handle_unknown_command(const std::string& name) override;
    // Denies every command that is not listed as allowed.
    std::optional<std::string> validate_command(const std::string& name) const override;

    void handle_activation() override;
    void handle_removal() override;
    void handle_wakeup() override;
    void continue_from_position(const Record& record) override;

private:
    // The full screen asks for confirmation of `resign`. Only the next line can answer.
    enum class ResignConfirmation { none, awaiting_line, handling_line };

    // network_mode.cpp: moves, saving, and leaving.
    const net::SharedGame& get_shared_game() const { return session_.get_shared_game(); }
    bool has_unanswered_proposal() const;
    bool is_waiting_for_remote_move() const;
    bool is_script_line_due() const;
    bool must_defer_move() const;
    std::optional<Message> validate_action() const;
    void submit_choice(Swap2Choice choice) override;
    void update_game();
    void save_game() override;
    void publish_changes();
    void wait_for_acknowledgment();
    bool can_remove_resume_state() const;
    void close_session();
    void leave_for_local_game(const PlayRequest& request);

    // network_commands.cpp
    void build_network_command_table();
    std::optional<Message> validate_input(const std::string& name) const;
    void start_new_game() override;
    void run_undo_command();
    void run_resign_command(const std::string& argument);
    void run_puzzle_command(const std::string& argument);
    void handle_answer(bool is_accepted);
    void submit_proposal(net::ProposalType type);
    void resign_game();

    // network_events.cpp: reports from the peer.
    bool process_next_report();
    void process_deferred_move();
    void handle_peer_event(net::PeerEvent event);
    void handle_synchronization(const net::SharedGame& previous_game);
    void handle_remote_proposal();
    void handle_disconnect(net::DisconnectReason reason);
    void show_final_error(const net::PeerReport& report) const;

    // network_view.cpp
    void describe_players(ViewModel& model) const override;
    void describe_question(ViewModel& model) const;
    std::string format_connection_status() const;
    void show_connection_state() const;
    void show_invitation() const;
    void show_status(const Message& message, const std::vector<std::string>& values = {}) const;

    std::unique_ptr<NetworkContext> network_;
    net::Peer& peer_;
    net::PeerSession& session_;
    NetworkAutosave network_autosave_;

    std::optional<Point> deferred_move_; // from a script, read before its turn
    ResignConfirmation resign_confirmation_ = ResignConfirmation::none;
    std::optional<net::DisconnectReason> disconnect_reason_; // empty again after a reconnection
    bool was_over_at_disconnect_ = false;
    bool has_started_ = false;
    bool has_reported_save_error_ = false;
    bool is_closed_ = false;
};

} // namespace gomoku
