// NetworkMode: the handling of reports from the peer.
#include "gomoku/messages/network.hpp"
#include "gomoku/multiplayer/network_format.hpp"
#include "gomoku/multiplayer/network_mode.hpp"

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace gomoku {
namespace {

using net::PeerEvent;

// True if `later` has every action of `earlier`, and a result if `earlier` has one.
bool is_continuation(const net::SharedGame& later, const net::SharedGame& earlier) {
    return later.is_extension_of(earlier) && (later.is_over() || !earlier.is_over());
}

bool is_same_state(const net::SharedGame& first, const net::SharedGame& second) {
    return is_continuation(first, second) && is_continuation(second, first) &&
           first.get_game().result().winner == second.get_game().result().winner;
}

} // namespace

// If a report closes a replay, handle_activation() processes the remaining reports.
void NetworkMode::handle_wakeup() {
    do {
        process_deferred_move();
    } while (get_context().pending_requests.empty() && process_next_report());
}

// Returns false if the peer has no new report.
bool NetworkMode::process_next_report() {
    const bool was_proposing = session_.get_local_proposal() && !session_.get_remote_proposal();
    const net::SharedGame previous_game = get_shared_game();
    const std::optional<net::PeerReport> report = peer_.poll_event();
    if (!report) {
        return false;
    }
    if (peer_.has_ended()) {
        show_final_error(*report);
    } else if (const auto* error = std::get_if<net::ConnectionError>(&*report)) {
        handle_disconnect(error->reason);
    } else if (const PeerEvent event = std::get<PeerEvent>(*report);
               event == PeerEvent::synchronized) {
        handle_synchronization(previous_game);
    } else {
        handle_peer_event(event);
        if (event == PeerEvent::action_applied && was_proposing) {
            show_status(text::proposal_superseded);
        }
    }
    publish_changes();
    return true;
}

// A script that continues with its next move declines the peer's proposal.
void NetworkMode::process_deferred_move() {
    if (!deferred_move_) {
        return;
    }
    if (!must_defer_move()) {
        handle_move(*std::exchange(deferred_move_, std::nullopt));
    } else if (has_unanswered_proposal()) {
        handle_answer(false);
    }
}

void NetworkMode::handle_peer_event(PeerEvent event) {
    switch (event) {
    case PeerEvent::none: return;
    case PeerEvent::proposal_received: handle_remote_proposal(); return;
    case PeerEvent::proposal_declined: show_status(text::proposal_declined_by_peer); return;
    default: break;
    }
    get_context().front_end.clear_messages();
    update_game();
    if (event == PeerEvent::undo_committed) {
        show_status(text::undo_agreed);
    } else if (event == PeerEvent::rematch_committed) {
        show_status(text::rematch_agreed);
    }
}

void NetworkMode::handle_synchronization(const net::SharedGame& previous_game) {
    const net::SharedGame& merged_game = get_shared_game();
    const bool is_reconnection = std::exchange(disconnect_reason_, std::nullopt).has_value();
    if (!is_same_state(merged_game, previous_game) || network_autosave_.is_suspended()) {
        update_game();
    }
    if (merged_game.is_same_round(previous_game) && !is_continuation(merged_game, previous_game)) {
        show_status(text::reconnected_with_rollback);
    } else {
        show_status(is_reconnection ? text::peer_reconnected : text::peer_connected);
    }
}

void NetworkMode::handle_remote_proposal() {
    resign_confirmation_ = ResignConfirmation::none; // `yes` answers the latest question
    const std::optional<net::ProposalType> type = session_.get_remote_proposal();
    if (type == net::ProposalType::rematch) {
        show_status(text::peer_requests_rematch);
    } else if (type == get_undo_proposal(session_.get_role())) {
        show_status(text::peer_offers_undo);
    } else {
        show_status(text::peer_requests_undo);
    }
}

void NetworkMode::handle_disconnect(net::DisconnectReason reason) {
    disconnect_reason_ = reason;
    was_over_at_disconnect_ = get_game().is_over();
    const std::string command = format_rejoin_command(get_other_role(session_.get_role()));
    if (reason == net::DisconnectReason::peer_quit) {
        const bool is_in_progress =
            !get_game().is_over() && !get_shared_game().get_actions().empty();
        show_status(is_in_progress ? text::peer_left : text::peer_left_after_game, {command});
    } else {
        const bool is_timeout = reason == net::DisconnectReason::idle_timeout;
        show_status(is_timeout ? text::peer_timed_out : text::connection_lost, {command});
    }
}

void NetworkMode::show_final_error(const net::PeerReport& report) const {
    const UserError error = make_connection_error(report, network_->resume_state.endpoint);
    get_context().front_end.clear_messages();
    show_text(
        format_message(text::connection_ended_with_reason, {error.format_message(get_language())}),
        MessageKind::notice);
}

} // namespace gomoku
