// One side's protocol state machine: the messages that it sends for each local action, and the
// effect of each received message. It uses no sockets and no clock.
//
// Messages can be in flight in both directions, so only the peer whose turn it is may modify
// SharedGame. An undo or a rematch needs a Proposal from both peers; that peer then sends Commit. A
// resignation changes no action, so either peer may send one at any time.
//
// The owner must store get_shared_game() and get_recovery_state() before it transmits a message
// from `SendFunction`.
#pragma once

#include "gomoku/net/recovery.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace gomoku::net {

// The result of a received message.
enum class PeerEvent {
    none,
    synchronized,      // the two copies of the game have been merged
    action_applied,    // the shared game has one more action
    proposal_received, // see get_remote_proposal()
    proposal_declined, // the local proposal
    undo_committed,    // after a proposal from both peers
    rematch_committed, // after a proposal from both peers
    resigned,          // the peer resigned
    // Protocol errors: the connection must be closed. The shared game is unchanged.
    illegal_action,
    out_of_turn,
    game_mismatch, // the peer's copy would roll the local copy back
    unexpected_message,
};

constexpr bool is_protocol_error(PeerEvent event) {
    return event >= PeerEvent::illegal_action;
}

class PeerSession {
public:
    using SendFunction = std::function<void(const ProtocolMessage& message)>;

    // A guest has no `shared_game` until it first receives the host's.
    PeerSession(PeerRole role, std::optional<SharedGame> shared_game, RecoveryState recovery,
                SendFunction send);

    PeerRole get_role() const { return role_; }
    const SharedGame& get_shared_game() const { return shared_game_.value(); }
    bool has_shared_game() const { return shared_game_.has_value(); }
    const RecoveryState& get_recovery_state() const { return recovery_; }
    bool is_connected() const { return state_ == State::synchronized; }
    // True from handle_connect() until the peer's copy is merged. No action may be submitted then.
    bool is_merging() const { return state_ == State::restoring || state_ == State::merging; }
    bool is_local_turn() const {
        return !get_shared_game().is_over() && get_shared_game().get_active_role() == role_;
    }
    std::optional<ProposalType> get_local_proposal() const { return local_proposal_; }
    std::optional<ProposalType> get_remote_proposal() const { return remote_proposal_; }
    // True if the game is over and the peer has stored the result. A peer without checkpoints never
    // acknowledges, so for it a connection counts as an acknowledgment.
    bool is_result_acknowledged() const;

    // `key` is the guest's.
    void handle_connect(std::string_view key);
    void handle_disconnect();
    PeerEvent receive_message(const ProtocolMessage& message);

    // `action` must be legal on the local turn. Neither function needs a connection: the next
    // handshake delivers the change.
    void submit_action(const Action& action);
    void resign_game();
    // Proposes `type`, or accepts the peer's equal proposal. The shared game must allow `type`.
    PeerEvent submit_proposal(ProposalType type);
    void decline_proposal();

private:
    enum class State { disconnected, restoring, merging, synchronized };

    std::optional<Replica> get_replica() const;
    PeerEvent receive_handshake(const ProtocolMessage& message);
    PeerEvent receive_in_game(const ProtocolMessage& message);
    void restore_state(const Restore& restore);
    PeerEvent merge_snapshot(const GameSnapshot* snapshot, const Checkpoint* checkpoint);
    PeerEvent receive_action(const Action& action);
    PeerEvent receive_proposal(const Proposal& proposal);
    PeerEvent receive_commit(ProposalType type);
    PeerEvent receive_resignation();
    PeerEvent commit_if_agreed();
    PeerEvent commit_proposal(ProposalType type);
    void increment_revision();
    void clear_undo_proposals();
    void send_checkpoint() const;
    void send_message(const ProtocolMessage& message) const;

    PeerRole role_;
    std::optional<SharedGame> shared_game_;
    RecoveryState recovery_;
    SendFunction send_;
    State state_ = State::disconnected;
    bool uses_checkpoints_ = false;          // on this connection
    std::optional<Replica> offered_replica_; // sent in the handshake; adopted only by a merge
    bool has_checkpoint_in_game_ = false;    // peer_checkpoint came after the handshake
    int revision_ = 0;                       // counts the actions and commits on this connection
    std::optional<ProposalType> local_proposal_;
    std::optional<ProposalType> remote_proposal_;
};

} // namespace gomoku::net
