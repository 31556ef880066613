#include "gomoku/net/recovery.hpp"

#include "gomoku/net/siphash.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

namespace gomoku::net {
namespace {

// The highest commit count that is adopted from a peer. The count can still increase from it.
constexpr int max_adopted_commit_count = max_field_value / 2;

std::string compute_tag(Checkpoint checkpoint, const std::string& secret) {
    checkpoint.tag.clear();
    const std::string digits =
        std::to_string(compute_siphash(secret, serialize_message(checkpoint)));
    constexpr std::size_t tag_length = 20; // the digits of 2^64
    return std::string(tag_length - digits.size(), '0') + digits;
}

// Between two commits, actions are only appended.
bool is_newer(const Replica& local, const Replica& signed_copy, PeerRole role) {
    if (local.log.commit_count != signed_copy.log.commit_count) {
        return local.log.commit_count > signed_copy.log.commit_count;
    }
    return local.shared_game.is_extension_of(signed_copy.shared_game) &&
           local.shared_game.get_actions().size() > signed_copy.shared_game.get_actions().size() &&
           (local.shared_game.has_resigned(role) || !signed_copy.shared_game.has_resigned(role));
}

// Replays a Commit that was lost with the connection.
void apply_missed_commit(Replica& receiver, const CommitLog& sender_log) {
    if (sender_log.commit_count == receiver.log.commit_count + 1 &&
        receiver.log.consents.count(sender_log.last_type) > 0) {
        receiver.shared_game.commit_proposal(sender_log.last_type);
        receiver.log.record_commit(sender_log.last_type);
    }
}

bool has_won(const SharedGame& shared_game, PeerRole role) {
    return shared_game.get_game().result().winner == shared_game.get_color(role);
}

bool preserves_game(const SharedGame& merged, const SharedGame& local, PeerRole role) {
    if (merged.get_round() > local.get_round()) {
        return local.is_over();
    }
    return merged.is_extension_of(local) &&
           (merged.has_resigned(get_other_role(role)) ||
            !local.has_resigned(get_other_role(role))) &&
           (has_won(merged, role) || !has_won(local, role));
}

// A peer without checkpoints does not report its commits, so any consent may explain `merged`.
bool is_consented(const SharedGame& merged, const Replica& local, PeerRole role) {
    return std::any_of(local.log.consents.begin(), local.log.consents.end(),
                       [&](ProposalType consent) {
                           SharedGame committed = local.shared_game;
                           committed.commit_proposal(consent);
                           return preserves_game(merged, committed, role);
                       });
}

} // namespace

Checkpoint make_checkpoint(const Replica& replica, PeerRole role, const std::string& secret) {
    Checkpoint checkpoint = {"", replica.log,
                             replica.shared_game.has_resigned(get_other_role(role)),
                             replica.shared_game.make_snapshot(role)};
    checkpoint.tag = compute_tag(checkpoint, secret);
    return checkpoint;
}

std::optional<Replica> restore_replica(std::optional<Replica> local, const Checkpoint& checkpoint,
                                       PeerRole role, const std::string& secret) {
    const std::optional<SharedGame> shared_game =
        SharedGame::restore_snapshot(checkpoint.snapshot, role);
    if (!shared_game || checkpoint.tag != compute_tag(checkpoint, secret)) {
        return local;
    }
    Replica restored = {*shared_game, checkpoint.log};
    if (checkpoint.has_peer_resigned) {
        restored.shared_game.resign_game(get_other_role(role));
    }
    if (!local || local->shared_game.get_session_id() != shared_game->get_session_id()) {
        return role == PeerRole::guest ? restored : local; // the host chooses the game
    }
    if (is_newer(*local, restored, role)) {
        return local;
    }
    for (const PeerRole any_role : {PeerRole::host, PeerRole::guest}) {
        if (local->shared_game.get_round() == shared_game->get_round() &&
            local->shared_game.has_resigned(any_role)) {
            restored.shared_game.resign_game(any_role);
        }
    }
    if (local->log.commit_count == restored.log.commit_count &&
        local->shared_game.get_actions() == shared_game->get_actions()) {
        restored.log.consents.merge(local->log.consents);
    }
    return restored;
}

std::optional<Replica> merge_replicas(Replica local, Replica remote, PeerRole role) {
    apply_missed_commit(local, remote.log);
    apply_missed_commit(remote, local.log);
    const std::optional<SharedGame> shared_game =
        role == PeerRole::host ? SharedGame::merge_games(local.shared_game, remote.shared_game)
                               : SharedGame::merge_games(remote.shared_game, local.shared_game);
    if (!shared_game || !(preserves_game(*shared_game, local.shared_game, role) ||
                          is_consented(*shared_game, local, role))) {
        return std::nullopt;
    }
    // Every change other than an appended action must make earlier local checkpoints obsolete.
    const int local_count =
        local.log.commit_count + (shared_game->is_extension_of(local.shared_game) ? 0 : 1);
    const int peer_count = std::min(remote.log.commit_count, max_adopted_commit_count);
    return Replica{*shared_game, {std::max(local_count, peer_count), local.log.last_type, {}}};
}

} // namespace gomoku::net
