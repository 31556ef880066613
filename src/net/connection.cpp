#include "gomoku/net/connection.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace gomoku::net {

DisconnectReason to_disconnect_reason(CloseReason reason) {
    switch (reason) {
    case CloseReason::quit: return DisconnectReason::peer_quit;
    case CloseReason::version_mismatch: return DisconnectReason::version_mismatch;
    case CloseReason::wrong_code: return DisconnectReason::wrong_code;
    case CloseReason::game_full: return DisconnectReason::game_full;
    default: return DisconnectReason::rejected_by_peer;
    }
}

Connection::Connection(platform::Socket socket, const ConnectionLimits& limits)
    : socket_(std::move(socket)), limits_(limits) {}

void Connection::read_messages() {
    const std::optional<std::string> bytes = socket_.receive();
    if (!bytes) {
        is_closed_by_peer_ = true;
        set_disconnect_reason(DisconnectReason::dropped);
    }
    if (!bytes || disconnect_reason_) {
        return;
    }
    for (ProtocolMessage& message : parser_.feed_bytes(*bytes)) {
        last_receive_time_ = Clock::now();
        const bool is_counted = !follows_checkpoint_;
        follows_checkpoint_ = is_counted && std::holds_alternative<Checkpoint>(message);
        if (is_counted && !is_within_rate_limit()) {
            set_disconnect_reason(DisconnectReason::rate_limit_exceeded);
            return;
        }
        if (!std::holds_alternative<Ping>(message)) {
            messages_.push_back(std::move(message));
        }
    }
    if (parser_.has_failed()) {
        set_disconnect_reason(DisconnectReason::malformed_message);
    }
}

bool Connection::is_within_rate_limit() {
    const Clock::duration cost =
        Clock::duration(std::chrono::seconds(1)) / limits_.max_messages_per_second;
    rate_limit_time_ = std::max(rate_limit_time_, last_receive_time_) + cost;
    return rate_limit_time_ - last_receive_time_ <= cost * limits_.max_burst_size;
}

std::optional<ProtocolMessage> Connection::pop_message() {
    if (messages_.empty()) {
        return std::nullopt;
    }
    ProtocolMessage message = std::move(messages_.front());
    messages_.pop_front();
    return message;
}

// A failed send may have written part of a message, so no other may follow. The peer's remaining
// messages are still read, until the end of input or the idle timeout.
void Connection::send_message(const ProtocolMessage& message) {
    last_send_time_ = Clock::now();
    if (!socket_.send(serialize_message(message) + "\n")) {
        socket_.shut_down_output();
    }
}

void Connection::process_heartbeat() {
    if (Clock::now() - last_receive_time_ > limits_.idle_timeout) {
        set_disconnect_reason(DisconnectReason::idle_timeout);
    } else if (Clock::now() - last_send_time_ >= limits_.heartbeat_interval) {
        send_message(Ping());
    }
}

void Connection::send_close(CloseReason reason) {
    send_message(Bye{reason});
    socket_.shut_down_output();
    set_disconnect_reason(DisconnectReason::dropped);
    messages_.clear();
}

} // namespace gomoku::net
