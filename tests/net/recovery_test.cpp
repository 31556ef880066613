// Reconnections with a peer that presents a forged or replayed state, without sockets.
#include "gomoku/net/siphash.hpp"
#include "net/session_pair.hpp"
#include "support/catch.hpp"

#include <numeric>
#include <string>

using namespace gomoku;
using namespace gomoku::net;
using namespace gomoku::test;

namespace {

// Returns the host's event for a guest that presents `restore` and claims the state `claim`.
PeerEvent present_to_host(SessionPair& pair, const Restore& restore, const Replica& claim) {
    pair.host.session.handle_connect(pair.key);
    pair.host.session.receive_message(restore);
    return pair.host.session.receive_message(
        make_checkpoint(claim, PeerRole::guest, "guestsecret"));
}

} // namespace

TEST_CASE("SipHash gives the test vector of its specification") {
    std::string bytes(siphash_key_bytes, '\0');
    std::iota(bytes.begin(), bytes.end(), '\0');
    CHECK(compute_siphash(bytes, bytes.substr(0, 15)) == 0xa129ca6149be45e5U);
    CHECK(compute_siphash(bytes, "") == 0x726fdb47dd0e0e31U);
}

TEST_CASE("A peer cannot shorten or change the game, with or without checkpoints") {
    for (const std::string actions : {"", "h8", "h8 j9", "h8 j9 a1 b2"}) {
        CAPTURE(actions);
        SessionPair pair = make_checkpointed_pair("h8 i9 a1");
        CHECK(present_to_host(pair, {},
                              {make_shared_game(actions), {1, ProposalType::undo_guest, {}}}) ==
              PeerEvent::game_mismatch);
        pair.host.session.handle_connect("");
        CHECK(pair.host.receive_message("game test 1 freestyle 15 plain host playing " + actions) ==
              PeerEvent::game_mismatch);
        CHECK(pair.host.get_moves() == "h8i9a1");
    }
}

TEST_CASE("A peer cannot forge a local move, even with an altered checkpoint") {
    SessionPair pair = make_checkpointed_pair("h8 i9");
    const SharedGame forged = make_shared_game("h8 i9 a1 j10");
    Checkpoint checkpoint = pair.guest.session.get_recovery_state().peer_checkpoint.value();
    checkpoint.snapshot = forged.make_snapshot(PeerRole::host);
    present_to_host(pair, {checkpoint}, {forged, {}});
    CHECK(pair.host.get_moves() == "h8i9");

    checkpoint.snapshot = make_shared_game("h8 i9").make_snapshot(PeerRole::host);
    checkpoint.snapshot.has_resigned = true;
    present_to_host(pair, {checkpoint}, {make_shared_game("h8 i9"), {}});
    CHECK(!pair.host.session.get_shared_game().is_over());
}

TEST_CASE("A replayed checkpoint neither removes moves nor restores undone ones") {
    SessionPair pair = make_checkpointed_pair("h8 i9");
    const Restore before_move = {pair.guest.session.get_recovery_state().peer_checkpoint};
    pair.host.session.submit_action(Point{0, 0});
    pair.deliver_messages();
    const Restore after_move = {pair.guest.session.get_recovery_state().peer_checkpoint};
    present_to_host(pair, before_move, {make_shared_game("h8 i9"), {}});
    CHECK(pair.host.get_moves() == "h8i9a1");

    reconnect_and_deliver(pair);
    pair.host.session.submit_proposal(ProposalType::undo_host);
    pair.guest.session.submit_proposal(ProposalType::undo_host);
    pair.deliver_messages();
    present_to_host(pair, after_move, {make_shared_game("h8 i9 a1"), {}});
    CHECK(pair.host.get_moves() == "h8i9");
}

TEST_CASE("A peer that has resigned cannot return with a five") {
    const std::string actions = "a1 b1 a2 b2 a3 b3 h8 b4 h9";
    SessionPair pair = make_checkpointed_pair(actions);
    pair.guest.session.resign_game();
    pair.deliver_messages();
    SharedGame claim = make_shared_game(actions + " b5");
    claim.resign_game(PeerRole::guest);
    CHECK(present_to_host(pair, {}, {claim, {}}) == PeerEvent::game_mismatch);
    CHECK(pair.host.session.get_shared_game().get_game().result().winner == Stone::black);
}

TEST_CASE("A result is acknowledged only once the peer has received it") {
    SessionPair pair = make_checkpointed_pair("a1 b1 a2 b2 a3 b3 a4 b4");
    if (GENERATE(false, true)) {
        pair.host.session.resign_game();
    } else {
        pair.host.session.submit_action(Point{4, 0});
    }
    CHECK(!pair.host.session.is_result_acknowledged());
    pair.deliver_messages();
    CHECK(pair.host.session.is_result_acknowledged());
    CHECK(pair.guest.session.is_result_acknowledged());
}
