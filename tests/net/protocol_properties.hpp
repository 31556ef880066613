// Properties that must hold for any input from a peer, shared by the property test and the fuzzer.
#pragma once

#include "gomoku/net/peer_session.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::test {

inline void require_property(bool is_satisfied, const char* property) {
    if (!is_satisfied) {
        throw std::logic_error(property);
    }
}

// Returns the messages in canonical form, followed by "!" if the parser failed.
inline std::string parse_in_chunks(std::string_view bytes, std::size_t chunk_size) {
    net::MessageParser parser;
    std::string text;
    for (std::size_t offset = 0; offset < bytes.size(); offset += chunk_size) {
        for (const net::ProtocolMessage& message :
             parser.feed_bytes(bytes.substr(offset, chunk_size))) {
            text += net::serialize_message(message) + "\n";
        }
    }
    return text + (parser.has_failed() ? "!" : "");
}

// The local side replies to each action and accepts each proposal, to reach later protocol states.
inline void check_session_properties(const std::vector<net::ProtocolMessage>& messages,
                                     net::PeerRole role, std::string_view key) {
    net::PeerSession session(role, net::SharedGame("test", {Rule::renju, 7}), {},
                             [](const net::ProtocolMessage&) {});
    session.handle_connect(key);
    for (const net::ProtocolMessage& message : messages) {
        const std::string previous_snapshot =
            net::serialize_message(session.get_shared_game().make_snapshot(role));
        if (is_protocol_error(session.receive_message(message))) {
            require_property(net::serialize_message(session.get_shared_game().make_snapshot(
                                 role)) == previous_snapshot,
                             "a protocol error leaves the game unchanged");
            return;
        }
        const net::Action action =
            Point{static_cast<int>(session.get_shared_game().get_actions().size() / 2), 0};
        if (const std::optional<net::ProposalType> proposal = session.get_remote_proposal()) {
            session.submit_proposal(*proposal);
        } else if (session.is_local_turn() && session.get_shared_game().is_legal(action)) {
            session.submit_action(action);
        }
    }
    require_property(
        net::SharedGame::restore_snapshot(session.get_shared_game().make_snapshot(role), role)
            .has_value(),
        "the game is legal");
}

// Throws std::logic_error with the name of the property that fails.
inline void check_protocol_properties(std::string_view bytes) {
    const std::string canonical_text = parse_in_chunks(bytes, bytes.size() + 1);
    require_property(canonical_text == parse_in_chunks(bytes, 1 + bytes.size() % 7),
                     "fragmentation does not affect parsing");
    require_property(
        canonical_text ==
            parse_in_chunks(canonical_text + (canonical_text.empty() || canonical_text.back() != '!'
                                                  ? ""
                                                  : "\n"),
                            64),
        "serialization round-trips");
    require_property(
        std::all_of(canonical_text.begin(), canonical_text.end(),
                    [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }),
        "messages contain no control character");
    require_property(canonical_text.find_first_of("/\\.:") == std::string::npos,
                     "messages contain no path");
    const std::vector<net::ProtocolMessage> messages = net::MessageParser().feed_bytes(bytes);
    check_session_properties(messages, net::PeerRole::host, "");
    check_session_properties(messages, net::PeerRole::host, net::checkpoint_key_prefix);
    check_session_properties(messages, net::PeerRole::guest, "");
}

} // namespace gomoku::test
