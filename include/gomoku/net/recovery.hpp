// Reconciles the two copies of a game after a reconnection, without rolling either back.
//
// A side whose data directory is out of date lacks some of its own actions. It cannot accept them
// from the peer unverified, or the peer could forge its moves. Each side therefore signs its state
// with a secret that it never sends. The peer stores that Checkpoint, and returns it on the next
// connection.
#pragma once

#include "gomoku/net/shared_game.hpp"

#include <optional>
#include <string>

namespace gomoku::net {

// One side's copy of the game.
struct Replica {
    SharedGame shared_game;
    CommitLog log;
};

// What a side must store besides its SharedGame.
struct RecoveryState {
    std::string secret; // signs the local checkpoints
    CommitLog log;
    std::optional<Checkpoint> peer_checkpoint; // the latest one received
};

Checkpoint make_checkpoint(const Replica& replica, PeerRole role, const std::string& secret);

// Returns the state in `checkpoint` if `secret` signed it and `local` is not newer; otherwise
// `local`. A resignation that either has is kept.
std::optional<Replica> restore_replica(std::optional<Replica> local, const Checkpoint& checkpoint,
                                       PeerRole role, const std::string& secret);

// Returns the state from which both sides continue; `role` owns `local`. Returns std::nullopt if
// that state would drop an action, a resignation or a win of `local` without a consent in its log.
std::optional<Replica> merge_replicas(Replica local, Replica remote, PeerRole role);

} // namespace gomoku::net
