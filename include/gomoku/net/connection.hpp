// One TCP connection that carries protocol messages, with limits on their length, rate and timing.
#pragma once

#include "gomoku/net/protocol.hpp"
#include "gomoku/platform/sockets.hpp"

#include <chrono>
#include <cstddef>
#include <deque>
#include <optional>

namespace gomoku::net {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

// docs/internals/network-protocol.md states these values. Tests shorten them.
struct ConnectionLimits {
    Milliseconds heartbeat_interval{2000}; // without a sent message, before a ping
    Milliseconds idle_timeout{10'000};     // without a received message, before disconnecting
    Milliseconds handshake_timeout{5000};  // to connect, and for a client to send its code
    Milliseconds auth_failure_delay{200};  // after a wrong code, before the next is checked
    // For the host's reply to a code. It exceeds max_pending_connections * auth_failure_delay.
    Milliseconds auth_timeout{20'000};
    Milliseconds reconnect_interval{1000};    // between a guest's connection attempts
    Milliseconds close_timeout{500};          // for the peer to read the last message and close
    Milliseconds poll_interval{20};           // between checks of the timers and the stop flag
    std::size_t max_pending_connections = 64; // accepted but not yet authenticated
    int max_burst_size = 1000;                // messages without rate limiting
    int max_messages_per_second = 100;        // after a burst
};

// Why a connection ended, or was never established.
enum class DisconnectReason {
    // The peer may reconnect after these.
    dropped,
    idle_timeout,
    peer_quit,
    // These are final.
    malformed_message,
    rate_limit_exceeded,
    rejected_by_peer, // the peer reported a protocol error
    wrong_code,
    game_full,
    version_mismatch,
    protocol_mismatch,
    handshake_timeout,
    unknown_host,
    refused,
    unreachable,
};

constexpr bool is_final(DisconnectReason reason) {
    return reason >= DisconnectReason::malformed_message;
}

// Converts the reason in a received Bye.
DisconnectReason to_disconnect_reason(CloseReason reason);

class Connection {
public:
    Connection(platform::Socket socket, const ConnectionLimits& limits);

    const platform::Socket& get_socket() const { return socket_; }

    // Parses the available input without blocking.
    void read_messages();
    // Returns the oldest message that read_messages() has queued. Pings are not queued.
    std::optional<ProtocolMessage> pop_message();
    std::size_t get_pending_message_count() const { return messages_.size(); }
    // Messages that arrived before the disconnection remain queued.
    std::optional<DisconnectReason> get_disconnect_reason() const { return disconnect_reason_; }
    bool is_closed_by_peer() const { return is_closed_by_peer_; }

    void send_message(const ProtocolMessage& message);
    // Sends a ping when one is due, and detects the idle timeout.
    void process_heartbeat();
    // Closing a socket with unread input can discard this message, so call read_messages() until
    // is_closed_by_peer() before destroying the connection.
    void send_close(CloseReason reason);

private:
    bool is_within_rate_limit();
    void set_disconnect_reason(DisconnectReason reason) {
        disconnect_reason_ = disconnect_reason_.value_or(reason);
    }

    platform::Socket socket_;
    ConnectionLimits limits_;
    MessageParser parser_;
    std::deque<ProtocolMessage> messages_;
    std::optional<DisconnectReason> disconnect_reason_;
    bool is_closed_by_peer_ = false;
    bool follows_checkpoint_ = false; // a checkpoint and the next message count as one
    Clock::time_point last_receive_time_ = Clock::now();
    Clock::time_point last_send_time_ = Clock::now();
    // The time by which the messages so far would have arrived at max_messages_per_second.
    Clock::time_point rate_limit_time_ = Clock::now();
};

} // namespace gomoku::net
