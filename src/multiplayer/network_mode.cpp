// NetworkMode: local moves, saving, and leaving the game.
#include "gomoku/multiplayer/network_mode.hpp"

#include "gomoku/messages/network.hpp"
#include "gomoku/multiplayer/network_format.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/storage/error_format.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

namespace gomoku {
namespace {

// How long a side that leaves a finished game waits for the peer to store the result.
constexpr std::chrono::seconds acknowledgment_timeout{2};
constexpr std::chrono::milliseconds poll_interval{1};

} // namespace

NetworkMode::NetworkMode(AppContext& context, Autosave& autosave,
                         std::unique_ptr<NetworkContext> network)
    : GameMode(context, autosave, true), network_(std::move(network)), peer_(*network_->peer),
      session_(peer_.get_session()), network_autosave_(*network_, autosave) {
    build_network_command_table();
    network_autosave_.copy_shared_game(get_controller());
}

void NetworkMode::handle_activation() {
    GameMode::handle_activation();
    if (!std::exchange(has_started_, true)) {
        show_connection_state();
    }
    handle_wakeup();
}

WaitOptions NetworkMode::get_wait_options() const {
    WaitOptions options;
    options.input_policy = is_script_line_due() ? InputPolicy::any : InputPolicy::interactive_only;
    options.accepts_wakeup = true;
    return options;
}

bool NetworkMode::has_unanswered_proposal() const {
    return session_.get_remote_proposal() &&
           session_.get_remote_proposal() != session_.get_local_proposal();
}

bool NetworkMode::is_waiting_for_remote_move() const {
    return !get_shared_game().is_over() && !session_.is_local_turn() && !peer_.has_ended() &&
           disconnect_reason_ != net::DisconnectReason::peer_quit;
}

// A script's next line is read on its turn, to answer a proposal, or if the peer has disconnected.
bool NetworkMode::is_script_line_due() const {
    if (deferred_move_) {
        return false;
    }
    if (session_.is_merging() || session_.get_local_proposal()) {
        return has_unanswered_proposal();
    }
    return !is_waiting_for_remote_move() || has_unanswered_proposal() || disconnect_reason_;
}

bool NetworkMode::must_defer_move() const {
    return !get_context().front_end.is_interactive() &&
           (session_.is_merging() || is_waiting_for_remote_move());
}

// Returns why the user cannot place a stone or make a Swap2 choice, or std::nullopt.
std::optional<Message> NetworkMode::validate_action() const {
    if (session_.is_merging()) {
        return text::connecting;
    }
    if (peer_.has_ended()) {
        return text::connection_has_ended;
    }
    if (!session_.is_local_turn()) {
        return get_shared_game().is_over() ? text::network_game_over : text::remote_turn;
    }
    return std::nullopt;
}

void NetworkMode::handle_move(Point point) {
    if (must_defer_move()) {
        deferred_move_ = point;
        handle_wakeup();
    } else if (const std::optional<Message> reason = validate_action()) {
        show_message(*reason);
    } else if (check_move(point)) {
        session_.submit_action(point);
        update_game();
    }
}

void NetworkMode::submit_choice(Swap2Choice choice) {
    session_.submit_action(choice);
    update_game();
}

// Call after each change to the shared game. The change closes a replay.
void NetworkMode::update_game() {
    network_autosave_.copy_shared_game(get_controller());
    if (get_game().is_over()) {
        resign_confirmation_ = ResignConfirmation::none;
    }
    if (is_active()) {
        commit_change();
    } else {
        save_game();
        request_mode(PopToRootRequest());
    }
}

void NetworkMode::save_game() {
    network_autosave_.save_changes(get_controller());
    publish_changes();
}

// Sends the queued messages. The game file must be up to date.
void NetworkMode::publish_changes() {
    network_->save_and_send();
    if (network_->resume_state.is_result_pending && session_.is_result_acknowledged()) {
        network_->resume_state.is_result_pending = false;
        network_->save_resume_state();
    }
    if (network_->save_error && !std::exchange(has_reported_save_error_, true)) {
        const UserError error(text::resume_state_not_saved,
                              {platform::to_utf8(network_->state_file.get_path()),
                               format_error_code(network_->save_error, get_language())});
        show_text(error.format_message(get_language()), MessageKind::notice);
    }
}

// From the last position, the replay returns to the network game. Any other starts a local game.
void NetworkMode::continue_from_position(const Record& record) {
    if (record.game.moves() == get_game().moves()) {
        request_mode(PopToRootRequest());
        return;
    }
    PlayRequest request;
    request.position = record.game;
    leave_for_local_game(request);
}

// The session is closed first, since the local game is created before this mode is removed, and
// looks for games to resume.
void NetworkMode::leave_for_local_game(const PlayRequest& request) {
    close_session();
    get_context().uses_swap2 = false; // --swap2 applies to the first game of the process
    request_mode(request);
}

void NetworkMode::handle_removal() {
    if (!is_closed_) {
        close_session();
        get_context().exit_status = peer_.has_ended() ? ExitStatus::failure : ExitStatus::success;
    }
}

void NetworkMode::close_session() {
    wait_for_acknowledgment();
    is_closed_ = true;
    network_autosave_.close_game();
    if (can_remove_resume_state()) {
        network_->state_file.remove_state();
    } else if (!get_shared_game().get_actions().empty()) {
        const Message& reminder =
            get_game().is_over() ? text::result_unacknowledged : text::rejoin_instructions;
        show_text(format_message(reminder, {format_rejoin_command(session_.get_role())}),
                  MessageKind::notice);
    }
}

void NetworkMode::wait_for_acknowledgment() {
    const net::Clock::time_point deadline = net::Clock::now() + acknowledgment_timeout;
    publish_changes();
    while (get_game().is_over() && network_->resume_state.is_result_pending &&
           session_.is_connected() && net::Clock::now() < deadline) {
        if (!process_next_report()) {
            std::this_thread::sleep_for(poll_interval);
        }
    }
}

// A finished game keeps its resume state only while the peer may not know the result. A game
// without moves keeps it only for a guest whose host is still running: it holds the guest's key.
bool NetworkMode::can_remove_resume_state() const {
    const ResumeState& state = network_->resume_state;
    const bool has_peer_quit = disconnect_reason_ == net::DisconnectReason::peer_quit;
    if (network_autosave_.is_suspended()) {
        return false; // it is outdated, and the peer can still restore the game
    }
    if (!get_game().is_over()) {
        return get_shared_game().get_actions().empty() &&
               (session_.get_role() == net::PeerRole::host || has_peer_quit);
    }
    const bool is_acknowledged =
        !state.is_result_pending &&
        (session_.is_connected() || (has_peer_quit && was_over_at_disconnect_));
    return is_acknowledged || state.key.empty();
}

} // namespace gomoku
