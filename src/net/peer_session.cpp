#include "gomoku/net/peer_session.hpp"

#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {

PeerSession::PeerSession(PeerRole role, std::optional<SharedGame> shared_game,
                         RecoveryState recovery, SendFunction send)
    : role_(role), shared_game_(std::move(shared_game)), recovery_(std::move(recovery)),
      send_(std::move(send)) {}

bool PeerSession::is_result_acknowledged() const {
    if (!get_shared_game().is_over() || !uses_checkpoints_) {
        return get_shared_game().is_over() && is_connected();
    }
    const std::optional<Checkpoint>& stored = recovery_.peer_checkpoint;
    return has_checkpoint_in_game_ && stored &&
           stored->has_peer_resigned == get_shared_game().has_resigned(role_) &&
           serialize_message(stored->snapshot) ==
               serialize_message(get_shared_game().make_snapshot(get_other_role(role_)));
}

std::optional<Replica> PeerSession::get_replica() const {
    return shared_game_ ? std::optional(Replica{*shared_game_, recovery_.log}) : std::nullopt;
}

// A guest cannot know yet whether the host supports checkpoints, so it starts without them.
void PeerSession::handle_connect(std::string_view key) {
    handle_disconnect();
    offered_replica_ = get_replica();
    has_checkpoint_in_game_ = false;
    uses_checkpoints_ = role_ == PeerRole::host && key.rfind(checkpoint_key_prefix, 0) == 0;
    state_ = uses_checkpoints_ ? State::restoring : State::merging;
    if (uses_checkpoints_) {
        send_message(Restore{recovery_.peer_checkpoint});
    } else {
        send_message(shared_game_ ? ProtocolMessage(shared_game_->make_snapshot(role_))
                                  : ProtocolMessage(EmptySnapshot()));
    }
}

// Consents outlast the connection: the peer may have acted on one.
void PeerSession::handle_disconnect() {
    state_ = State::disconnected;
    revision_ = 0;
    local_proposal_.reset();
    remote_proposal_.reset();
}

PeerEvent PeerSession::receive_message(const ProtocolMessage& message) {
    if (state_ == State::disconnected) {
        return PeerEvent::none;
    }
    const PeerEvent event = is_merging() ? receive_handshake(message) : receive_in_game(message);
    const bool may_end_game = event == PeerEvent::synchronized ||
                              event == PeerEvent::action_applied ||
                              std::holds_alternative<Resign>(message);
    if (may_end_game && !is_protocol_error(event) && get_shared_game().is_over()) {
        send_checkpoint(); // acknowledges the result
    }
    return event;
}

PeerEvent PeerSession::receive_handshake(const ProtocolMessage& message) {
    const Restore* restore = std::get_if<Restore>(&message);
    const GameSnapshot* snapshot = std::get_if<GameSnapshot>(&message);
    const Checkpoint* checkpoint = std::get_if<Checkpoint>(&message);
    const bool is_empty = role_ == PeerRole::host && std::holds_alternative<EmptySnapshot>(message);
    if (restore &&
        (state_ == State::restoring || (role_ == PeerRole::guest && !uses_checkpoints_))) {
        restore_state(*restore);
        return PeerEvent::none;
    }
    if (state_ == State::restoring) {
        return snapshot || is_empty
                   ? PeerEvent::none
                   : PeerEvent::unexpected_message; // the guest's checkpoint follows
    }
    if (checkpoint && uses_checkpoints_) {
        return merge_snapshot(&checkpoint->snapshot, checkpoint);
    }
    return is_empty || (snapshot && !uses_checkpoints_) ? merge_snapshot(snapshot, nullptr)
                                                        : PeerEvent::unexpected_message;
}

void PeerSession::restore_state(const Restore& restore) {
    if (role_ == PeerRole::guest) {
        send_message(Restore{recovery_.peer_checkpoint});
    }
    uses_checkpoints_ = true;
    state_ = State::merging;
    if (restore.checkpoint) {
        offered_replica_ =
            restore_replica(offered_replica_, *restore.checkpoint, role_, recovery_.secret);
    }
    send_message(offered_replica_
                     ? ProtocolMessage(make_checkpoint(*offered_replica_, role_, recovery_.secret))
                     : ProtocolMessage(EmptySnapshot()));
}

// Both sides compute the same game from the same two copies. `snapshot` is null if the guest has no
// game, and `checkpoint` is null if the peer has sent none.
PeerEvent PeerSession::merge_snapshot(const GameSnapshot* snapshot, const Checkpoint* checkpoint) {
    const std::optional<SharedGame> remote =
        snapshot ? SharedGame::restore_snapshot(*snapshot, get_other_role(role_)) : std::nullopt;
    if (snapshot && !remote) {
        return PeerEvent::illegal_action;
    }
    const CommitLog remote_log = checkpoint ? checkpoint->log : CommitLog();
    std::optional<Replica> merged;
    std::vector<Action> unsent_actions;
    if (remote && offered_replica_ &&
        remote->get_session_id() == offered_replica_->shared_game.get_session_id()) {
        // Without checkpoints, a peer that missed an undo drops the later local actions in the
        // merge, so they are sent again. No action may follow a local resignation.
        if (!checkpoint && !offered_replica_->shared_game.has_resigned(role_)) {
            unsent_actions =
                offered_replica_->shared_game.extract_conflicting_actions(*remote, role_);
        }
        merged = merge_replicas(*offered_replica_, {*remote, remote_log}, role_);
    } else if (role_ == PeerRole::guest) {
        const Replica host_replica = {remote.value(), remote_log};
        merged = merge_replicas({host_replica.shared_game, {}}, host_replica, role_);
    } else if (!offered_replica_.value().shared_game.has_resigned(PeerRole::guest)) {
        // The guest adopts the host's snapshot, which cannot carry the guest's resignation.
        merged = offered_replica_;
        merged->log.consents.clear();
    }
    if (!merged) {
        return PeerEvent::game_mismatch;
    }
    shared_game_ = std::move(merged->shared_game);
    recovery_.log = std::move(merged->log);
    if (checkpoint && checkpoint->snapshot.session_id == get_shared_game().get_session_id()) {
        recovery_.peer_checkpoint = *checkpoint;
    }
    state_ = State::synchronized;
    for (const Action& action : unsent_actions) {
        submit_action(action);
    }
    return PeerEvent::synchronized;
}

PeerEvent PeerSession::receive_in_game(const ProtocolMessage& message) {
    if (const Checkpoint* checkpoint = std::get_if<Checkpoint>(&message);
        checkpoint && uses_checkpoints_) {
        recovery_.peer_checkpoint = *checkpoint;
        has_checkpoint_in_game_ = true;
        return PeerEvent::none;
    }
    if (const Play* play = std::get_if<Play>(&message)) {
        return receive_action(play->action);
    }
    if (const Proposal* proposal = std::get_if<Proposal>(&message)) {
        return receive_proposal(*proposal);
    }
    if (const Commit* commit = std::get_if<Commit>(&message)) {
        return receive_commit(commit->type);
    }
    if (std::holds_alternative<Decline>(message)) {
        return std::exchange(local_proposal_, std::nullopt) ? PeerEvent::proposal_declined
                                                            : PeerEvent::none;
    }
    return std::holds_alternative<Resign>(message) ? receive_resignation()
                                                   : PeerEvent::unexpected_message;
}

PeerEvent PeerSession::receive_action(const Action& action) {
    if (get_shared_game().get_active_role() == role_ ||
        get_shared_game().has_resigned(get_other_role(role_))) {
        return PeerEvent::out_of_turn;
    }
    if (!get_shared_game().is_legal(action)) {
        return PeerEvent::illegal_action;
    }
    shared_game_.value().apply_action(action);
    increment_revision();
    return PeerEvent::action_applied;
}

PeerEvent PeerSession::receive_proposal(const Proposal& proposal) {
    if (proposal.revision > revision_) {
        return PeerEvent::unexpected_message;
    }
    if (proposal.revision < revision_ || !get_shared_game().is_proposal_allowed(proposal.type) ||
        remote_proposal_ == proposal.type) {
        return PeerEvent::none; // it was in flight during an action or a resignation
    }
    remote_proposal_ = proposal.type;
    return local_proposal_ == proposal.type ? commit_if_agreed() : PeerEvent::proposal_received;
}

PeerEvent PeerSession::receive_commit(ProposalType type) {
    if (get_shared_game().get_active_role() == role_ || recovery_.log.consents.count(type) == 0) {
        return PeerEvent::unexpected_message;
    }
    return commit_proposal(type);
}

PeerEvent PeerSession::receive_resignation() {
    if (get_shared_game().has_resigned(get_other_role(role_))) {
        return PeerEvent::unexpected_message;
    }
    const Stone winner = get_shared_game().get_game().result().winner;
    shared_game_.value().resign_game(get_other_role(role_));
    clear_undo_proposals();
    return get_shared_game().get_game().result().winner == winner ? PeerEvent::none
                                                                  : PeerEvent::resigned;
}

void PeerSession::submit_action(const Action& action) {
    shared_game_.value().apply_action(action);
    increment_revision();
    send_checkpoint();
    send_message(Play{action});
}

void PeerSession::resign_game() {
    shared_game_.value().resign_game(role_);
    clear_undo_proposals();
    send_checkpoint();
    send_message(Resign());
}

PeerEvent PeerSession::submit_proposal(ProposalType type) {
    local_proposal_ = type;
    recovery_.log.consents.insert(type);
    send_checkpoint();
    send_message(Proposal{revision_, type});
    return commit_if_agreed();
}

void PeerSession::decline_proposal() {
    remote_proposal_.reset();
    send_message(Decline());
}

PeerEvent PeerSession::commit_if_agreed() {
    if (!local_proposal_ || local_proposal_ != remote_proposal_ ||
        get_shared_game().get_active_role() != role_) {
        return PeerEvent::none;
    }
    const ProposalType type = *local_proposal_;
    const PeerEvent event = commit_proposal(type);
    send_checkpoint();
    send_message(Commit{type});
    return event;
}

PeerEvent PeerSession::commit_proposal(ProposalType type) {
    shared_game_.value().commit_proposal(type);
    recovery_.log.record_commit(type);
    increment_revision();
    return type == ProposalType::rematch ? PeerEvent::rematch_committed : PeerEvent::undo_committed;
}

void PeerSession::increment_revision() {
    ++revision_;
    local_proposal_.reset();
    remote_proposal_.reset();
    recovery_.log.consents.clear();
}

void PeerSession::clear_undo_proposals() {
    local_proposal_ = local_proposal_ == ProposalType::rematch ? local_proposal_ : std::nullopt;
    remote_proposal_ = remote_proposal_ == ProposalType::rematch ? remote_proposal_ : std::nullopt;
}

// A checkpoint precedes the message that it covers, so the peer never has a change without it.
void PeerSession::send_checkpoint() const {
    if (uses_checkpoints_) {
        send_message(make_checkpoint(get_replica().value(), role_, recovery_.secret));
    }
}

void PeerSession::send_message(const ProtocolMessage& message) const {
    if (state_ != State::disconnected) {
        send_(message);
    }
}

} // namespace gomoku::net
