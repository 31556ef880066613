// The protocol's messages, and their effect on two PeerSessions, without sockets.
#include "net/protocol_properties.hpp"
#include "net/session_pair.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <optional>
#include <random>
#include <string>

using namespace gomoku;
using namespace gomoku::net;
using namespace gomoku::test;

namespace {

std::string read_samples() {
    std::string text;
    for (const char* name : {"handshake.txt", "guest.txt", "swap2.txt", "checkpoints.txt"}) {
        text += test::read_file(std::string(GOMOKU_SOURCE_DIR "/tests/net/samples/") + name);
    }
    return text;
}

} // namespace

TEST_CASE("Every message type round-trips, wherever the input is split") {
    const std::string text = read_samples();
    for (std::size_t split_offset = 0; split_offset <= text.size(); ++split_offset) {
        MessageParser parser;
        std::string serialized_text;
        for (const std::string& chunk : {text.substr(0, split_offset), text.substr(split_offset)}) {
            for (const ProtocolMessage& message : parser.feed_bytes(chunk)) {
                serialized_text += serialize_message(message) + "\n";
            }
        }
        REQUIRE(serialized_text == text);
    }
    CHECK(test::parse_in_chunks(" play  h8 \r\n", 1) == "play h8\n");
}

TEST_CASE("A malformed line stops the parser") {
    for (const std::string line : {"",
                                   "play",
                                   "play h8 i9",
                                   "play H8",
                                   "play h08",
                                   "play h0",
                                   "play 8,8",
                                   "play h8\x1b[2J",
                                   "gomoku 0",
                                   "gomoku 1x",
                                   "gomoku 99999999999",
                                   "join abc abcd",
                                   "join ../x abcd",
                                   "bye now",
                                   "ask -1 rematch",
                                   "ping ping",
                                   "game test 1 renju 23 plain host playing",
                                   "game test 1 go 15 plain host playing",
                                   "checkpoint",
                                   "restore abcd",
                                   "checkpoint abcd 0 rematch 999999999 rematch",
                                   "GET / HTTP/1.1"}) {
        INFO(line);
        CHECK(test::parse_in_chunks("no\n" + line + "\nno\n", 3) == "no\n!");
    }
}

TEST_CASE("A line may have max_line_length bytes, which is enough for a full board") {
    const std::string max_length_line = "no" + std::string(max_line_length - 2, ' ');
    CHECK(test::parse_in_chunks(max_length_line + "\n", 100) == "no\n");
    CHECK(test::parse_in_chunks(max_length_line + " ", 100) == "!");

    GameSnapshot snapshot = {std::string(max_token_length, 'x'), max_field_value, {}, false, {}};
    snapshot.actions.assign(Board::max_size * Board::max_size + 2, Point{21, 21});
    const CommitLog log = {
        max_field_value,
        ProposalType::undo_guest,
        {ProposalType::undo_host, ProposalType::undo_guest, ProposalType::rematch}};
    CHECK(serialize_message(Checkpoint{snapshot.session_id, log, true, snapshot}).size() <
          max_line_length);
}

TEST_CASE("Mutated input satisfies the protocol's properties") {
    const std::string text = read_samples();
    std::mt19937 random_engine(8);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes = text.substr(text.rfind('\n', random_engine() % text.size()) + 1);
        for (auto mutation_count = random_engine() % 4; mutation_count > 0; --mutation_count) {
            const std::string replacement =
                random_engine() % 2 == 0
                    ? std::string(1, static_cast<char>(random_engine()))
                    : text.substr(random_engine() % text.size(), random_engine() % 20);
            bytes.replace(random_engine() % (bytes.size() + 1), random_engine() % 3, replacement);
        }
        INFO(bytes);
        REQUIRE_NOTHROW(test::check_protocol_properties(bytes));
    }
}

TEST_CASE("Two conforming peers converge, however their messages are interleaved or lost") {
    std::mt19937 random_engine(15);
    int rematch_count = 0;
    for (int trial = 0; trial < 150; ++trial) {
        SessionPair pair(SharedGame("test", {static_cast<Rule>(trial % 3), 6, trial % 2 == 0}),
                         std::nullopt, trial % 4 < 2 ? checkpoint_key_prefix : "");
        for (int event_index = 0; event_index < 400; ++event_index) {
            SessionFixture& local = random_engine() % 2 == 0 ? pair.host : pair.guest;
            SessionFixture& remote = &local == &pair.host ? pair.guest : pair.host;
            if (random_engine() % 50 == 0) {
                pair.reconnect();
            } else if (!remote.sent_messages.empty() && random_engine() % 2 == 0) {
                test::require_property(!is_protocol_error(local.receive_message(remote)),
                                       "a conforming peer causes no protocol error");
            } else if (local.session.is_connected()) {
                perform_random_action(local.session, random_engine);
            }
        }
        pair.deliver_messages();
        REQUIRE(pair.has_equal_games());
        rematch_count += pair.host.session.get_shared_game().get_round() - 1;
    }
    CHECK(rematch_count > 50);
}

TEST_CASE("Each side validates the other's actions against its own rules") {
    CHECK(SessionPair(make_shared_game("h8")).host.receive_message("play h8") ==
          PeerEvent::illegal_action);
    CHECK(SessionPair(make_shared_game("h8")).host.receive_message("play p1") ==
          PeerEvent::illegal_action);
    CHECK(SessionPair(make_shared_game("h8")).host.receive_message("play black") ==
          PeerEvent::illegal_action);
    CHECK(SessionPair(make_shared_game("h8")).guest.receive_message("play i9") ==
          PeerEvent::out_of_turn);
    CHECK(SessionPair(make_shared_game("a1 b1 a2 b2 a3 b3 a4 b4 a5"))
              .host.receive_message("play b5") == PeerEvent::illegal_action);

    const std::string before_double_three = "h8 a1 i8 a3 j9 a5 j10 a7";
    CHECK(SessionPair(make_shared_game(before_double_three)).guest.receive_message("play j8") ==
          PeerEvent::action_applied);
    CHECK(SessionPair(make_shared_game(before_double_three, "renju 15 plain host"))
              .guest.receive_message("play j8") == PeerEvent::illegal_action);
}

TEST_CASE("In a Swap2 opening, each action must come from the active role at the right stage") {
    const auto make_swap2_game = [](const char* actions) {
        return make_shared_game(actions, "standard 15 swap2 host");
    };
    CHECK(SessionPair(make_swap2_game("h8")).host.receive_message("play i9") ==
          PeerEvent::out_of_turn);
    CHECK(SessionPair(make_swap2_game("h8 i9")).guest.receive_message("play white") ==
          PeerEvent::illegal_action);
    CHECK(SessionPair(make_swap2_game("h8 i9 j10")).guest.receive_message("play black") ==
          PeerEvent::out_of_turn);
    CHECK(SessionPair(make_swap2_game("h8 i9 j10 two a1 a2")).guest.receive_message("play two") ==
          PeerEvent::illegal_action);
    CHECK(make_swap2_game("h8 i9 j10 black").get_color(PeerRole::guest) == Stone::black);
    CHECK(make_swap2_game("h8 i9 j10 a1").get_color(PeerRole::guest) == Stone::white);
    CHECK(make_swap2_game("h8 i9 j10 two a1 a2 white").get_active_role() == PeerRole::host);
}

TEST_CASE("Nothing is undone, and no rematch begins, without local consent") {
    CHECK(SessionPair(make_shared_game("h8")).host.receive_message("do undo-host") ==
          PeerEvent::unexpected_message);
    CHECK(SessionPair(make_shared_game("a1 b1 a2 b2 a3 b3 a4 b4 a5"))
              .host.receive_message("do rematch") == PeerEvent::unexpected_message);

    SessionPair pair(make_shared_game("h8"));
    pair.host.session.submit_proposal(ProposalType::undo_host);
    CHECK(pair.host.receive_message("do undo-guest") == PeerEvent::unexpected_message);
    CHECK(pair.host.receive_message("play i9") == PeerEvent::action_applied);
    pair.host.session.submit_action(Point{0, 0});
    CHECK(pair.host.receive_message("do undo-host") ==
          PeerEvent::unexpected_message); // the consent has expired

    pair.host.session.handle_connect("");
    CHECK(pair.host.receive_message("game test 2 freestyle 15 plain host playing") ==
          PeerEvent::game_mismatch);
    CHECK(pair.host.get_moves() == "h8i9a1");
}

TEST_CASE("Copies merge to their common actions, followed by those that were in flight") {
    const auto merge_moves = [](const char* host_game, const char* guest_game) {
        const SessionPair pair(make_shared_game(host_game), make_shared_game(guest_game));
        return pair.has_equal_games() ? pair.host.get_moves() : "they differ";
    };
    CHECK(merge_moves("h8 i9", "h8 i9") == "h8i9");
    CHECK(merge_moves("h8 i9 a1", "h8 i9") == "h8i9a1");
    CHECK(merge_moves("h8", "h8 i9") == "h8i9");
}
