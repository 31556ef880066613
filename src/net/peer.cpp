#include "gomoku/net/peer.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {

Peer::Peer(PeerRole role, std::optional<SharedGame> shared_game, RecoveryState recovery,
           std::unique_ptr<Connector> connector, const ConnectionLimits& limits,
           std::function<void()> on_event)
    : transport_(std::move(connector), limits, std::move(on_event)),
      session_(role, std::move(shared_game), std::move(recovery),
               [this](const ProtocolMessage& message) { queued_messages_.push_back(message); }) {}

void Peer::send_queued_messages() {
    for (const ProtocolMessage& message : std::exchange(queued_messages_, {})) {
        transport_.send_message(message);
    }
}

std::optional<PeerReport> Peer::poll_event() {
    const std::optional<TransportEvent> event = has_ended_ ? std::nullopt : transport_.poll_event();
    if (!event) {
        return std::nullopt;
    }
    if (const Connected* connected = std::get_if<Connected>(&*event)) {
        key_ = connected->key;
        queued_messages_.clear(); // they belong to the previous connection
        session_.handle_connect(connected->key);
        return PeerEvent::none;
    }
    if (const ConnectionError* error = std::get_if<ConnectionError>(&*event)) {
        session_.handle_disconnect();
        if (is_final(error->reason)) {
            close_session();
        }
        return *error;
    }
    const PeerEvent peer_event = session_.receive_message(std::get<ProtocolMessage>(*event));
    if (is_protocol_error(peer_event)) {
        close_session();
    }
    return peer_event;
}

void Peer::close_session() {
    has_ended_ = true;
    session_.handle_disconnect();
    transport_.close(CloseReason::protocol_error);
}

} // namespace gomoku::net
