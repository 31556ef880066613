// The resume state's format, and reconnections from a current or outdated one, without sockets.
#include "gomoku/multiplayer/resume_state.hpp"
#include "net/session_pair.hpp"
#include "support/catch.hpp"

#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

using namespace gomoku;
using namespace gomoku::net;
using namespace gomoku::test;

namespace {

std::string save_state(const SessionFixture& local) {
    ResumeState state;
    if (local.session.has_shared_game()) {
        state.shared_game = local.session.get_shared_game();
    }
    state.recovery = local.session.get_recovery_state();
    return serialize_resume_state(state);
}

// Replaces the session as a new process would. The caller must reconnect.
void restart_from_state(SessionFixture& local, const std::string& text) {
    const ResumeState state = parse_resume_state(text).value();
    local.session = local.make_session(local.session.get_role(), state.shared_game, state.recovery);
    local.sent_messages.clear();
}

std::string describe_game(const SessionFixture& local) {
    const SharedGame& shared_game = local.session.get_shared_game();
    return serialize_message(shared_game.make_snapshot(PeerRole::host)) +
           (shared_game.has_resigned(PeerRole::guest) ? " resigned" : "");
}

// Performs one random action, or delivers one message.
void advance_randomly(SessionPair& pair, std::mt19937& random_engine) {
    SessionFixture& local = random_engine() % 2 == 0 ? pair.host : pair.guest;
    SessionFixture& peer = &local == &pair.host ? pair.guest : pair.host;
    if (!peer.sent_messages.empty() && random_engine() % 4 != 0) {
        REQUIRE(!is_protocol_error(local.receive_message(peer)));
    } else if (local.session.is_connected()) {
        perform_random_action(local.session, random_engine);
    }
}

// `after` must contain the earlier state, unless a later commit removed part of it.
bool is_preserved(const SessionFixture& after, const std::string& earlier_state_text) {
    const ResumeState before = parse_resume_state(earlier_state_text).value();
    const int commit_count = after.session.get_recovery_state().log.commit_count;
    if (commit_count != before.recovery.log.commit_count) {
        return commit_count == before.recovery.log.commit_count + 1 &&
               !before.recovery.log.consents.empty();
    }
    const SharedGame& shared_game = after.session.get_shared_game();
    const SharedGame& earlier = before.shared_game.value();
    return shared_game.is_extension_of(earlier) &&
           shared_game.has_resigned(PeerRole::host) >= earlier.has_resigned(PeerRole::host) &&
           shared_game.has_resigned(PeerRole::guest) >= earlier.has_resigned(PeerRole::guest);
}

SharedGame make_small_game(int seed) {
    return {"test", {static_cast<Rule>(seed % 3), 6, seed % 2 == 0}};
}

} // namespace

TEST_CASE("A resume state round-trips, and a truncated one is rejected") {
    ResumeState state;
    state.endpoint = {"::1", 4000};
    state.key = "abcdef";
    state.game_file_name = "a game.sgf";
    state.shared_game = make_shared_game("h8 i9 j10 two a1", "renju 13 swap2 guest");
    state.shared_game.value().resign_game(PeerRole::guest);
    state.recovery = {
        "secret", {3, ProposalType::undo_host, {ProposalType::rematch}}, std::nullopt};
    state.recovery.peer_checkpoint =
        make_checkpoint({*state.shared_game, {}}, PeerRole::guest, "other");
    state.is_result_pending = true;
    state.is_undo_pending = true;
    const std::string text = serialize_resume_state(state);
    CHECK(serialize_resume_state(parse_resume_state(text).value()) == text);
    CHECK(!parse_resume_state(text.substr(1)));
    for (std::size_t length = 0; length + 1 < text.size(); ++length) {
        REQUIRE(!parse_resume_state(text.substr(0, length)));
    }
}

// A side saves before it sends, so a kill leaves its latest state and loses the messages in flight.
TEST_CASE("A kill of both sides after any event loses nothing that either had saved") {
    for (int seed = 0; seed < 6; ++seed) {
        std::mt19937 random_engine(static_cast<unsigned>(seed));
        SessionPair pair(make_small_game(seed), std::nullopt, checkpoint_key_prefix);
        for (int event_index = 0; event_index < 400; ++event_index) {
            advance_randomly(pair, random_engine);
            SessionPair restarted(make_small_game(seed), std::nullopt, checkpoint_key_prefix);
            restart_from_state(restarted.host, save_state(pair.host));
            restart_from_state(restarted.guest, save_state(pair.guest));
            for (SessionFixture* local : {&restarted.host, &restarted.guest}) {
                const Point point = {static_cast<int>(random_engine() % 6), 0};
                if (local->session.is_local_turn() &&
                    local->session.get_shared_game().is_legal(point) && random_engine() % 2 == 0) {
                    local->session.submit_action(point); // while disconnected
                }
            }
            const std::string host_state = save_state(restarted.host);
            const std::string guest_state = save_state(restarted.guest);
            CAPTURE(seed, event_index, host_state, guest_state);
            REQUIRE_NOTHROW(reconnect_and_deliver(restarted));
            REQUIRE(describe_game(restarted.host) == describe_game(restarted.guest));
            REQUIRE(is_preserved(restarted.host, host_state));
            REQUIRE(is_preserved(restarted.guest, guest_state));
        }
    }
}

TEST_CASE(
    "A side with any earlier resume state catches up, across undos, resignations and rematches") {
    int commit_count = 0;
    for (int seed = 0; seed < 12; ++seed) {
        std::mt19937 random_engine(static_cast<unsigned>(seed));
        SessionPair pair(make_small_game(seed), std::nullopt, checkpoint_key_prefix);
        SessionFixture& outdated = seed % 4 < 2 ? pair.host : pair.guest;
        std::vector<std::string> states;
        for (int event_index = 1; event_index <= 1500; ++event_index) {
            states.push_back(save_state(outdated));
            advance_randomly(pair, random_engine);
            if (event_index % 30 == 0) {
                pair.deliver_messages();
                const std::string expected = describe_game(outdated);
                const std::string& state = states[random_engine() % states.size()];
                CAPTURE(seed, event_index, state);
                restart_from_state(outdated, state);
                REQUIRE_NOTHROW(reconnect_and_deliver(pair));
                REQUIRE(describe_game(pair.host) == expected);
                REQUIRE(describe_game(pair.guest) == expected);
            }
        }
        commit_count += outdated.session.get_recovery_state().log.commit_count;
    }
    CHECK(commit_count > 50);
}

TEST_CASE("A move on an outdated board is replaced by the move that the peer has received") {
    SessionPair pair = make_checkpointed_pair("");
    const std::string state = save_state(pair.host);
    pair.host.session.submit_action(Point{7, 7});
    pair.deliver_messages();
    restart_from_state(pair.host, state);
    pair.host.session.submit_action(Point{0, 0});
    reconnect_and_deliver(pair);
    CHECK(pair.host.get_moves() == "h8");
    CHECK(pair.guest.get_moves() == "h8");
}

TEST_CASE("An agreed undo whose Commit was lost is completed, with or without checkpoints") {
    const std::string_view key = GENERATE(true, false) ? checkpoint_key_prefix : "";
    SessionPair pair(make_shared_game("h8 i9 a1"), make_shared_game("h8 i9 a1"), key);
    pair.host.session.submit_proposal(ProposalType::undo_guest);
    pair.deliver_messages();
    REQUIRE(pair.guest.session.submit_proposal(ProposalType::undo_guest) ==
            PeerEvent::undo_committed);
    pair.guest.session.submit_action(Point{1, 1});
    restart_from_state(pair.host, save_state(pair.host));
    reconnect_and_deliver(pair);
    CHECK(pair.host.get_moves() == "h8b2");
    CHECK(pair.guest.get_moves() == "h8b2");
}
