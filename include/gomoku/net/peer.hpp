// The remote side of a network game: a PeerSession that is connected to a Transport.
#pragma once

#include "gomoku/net/peer_session.hpp"
#include "gomoku/net/transport.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gomoku::net {

using PeerReport = std::variant<PeerEvent, ConnectionError>;

class Peer {
public:
    // `role` is the local role. `on_event` is called on the I/O thread when poll_event() has a new
    // report.
    Peer(PeerRole role, std::optional<SharedGame> shared_game, RecoveryState recovery,
         std::unique_ptr<Connector> connector, const ConnectionLimits& limits,
         std::function<void()> on_event);

    PeerSession& get_session() { return session_; }
    // The guest's key, known after the first connection.
    const std::optional<std::string>& get_key() const { return key_; }
    // True after a protocol error or a final ConnectionError: the peer cannot reconnect.
    bool has_ended() const { return has_ended_; }

    // The session's messages are queued, so that the caller can store its state before sending.
    bool has_queued_messages() const { return !queued_messages_.empty(); }
    void send_queued_messages();

    // Processes the next transport event without blocking. A protocol error closes the connection.
    std::optional<PeerReport> poll_event();

private:
    void close_session();

    Transport transport_;
    std::vector<ProtocolMessage> queued_messages_;
    PeerSession session_;
    std::optional<std::string> key_;
    bool has_ended_ = false;
};

} // namespace gomoku::net
