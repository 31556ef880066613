#include "gomoku/net/transport.hpp"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {

Transport::Transport(std::unique_ptr<Connector> connector, const ConnectionLimits& limits,
                     std::function<void()> on_event)
    : connector_(std::move(connector)), limits_(limits), on_event_(std::move(on_event)),
      thread_([this] { run_io_loop(); }) {}

std::optional<TransportEvent> Transport::poll_event() {
    const std::lock_guard lock(mutex_);
    if (events_.empty()) {
        return std::nullopt;
    }
    TransportEvent event = std::move(events_.front());
    events_.pop_front();
    unreported_connection_count_ -= std::holds_alternative<Connected>(event) ? 1 : 0;
    return event;
}

void Transport::send_message(const ProtocolMessage& message) {
    const std::lock_guard lock(mutex_);
    if (connection_ && unreported_connection_count_ == 0) {
        connection_->send_message(message);
    }
}

void Transport::close(CloseReason reason) {
    if (thread_.joinable()) {
        {
            const std::lock_guard lock(mutex_);
            close_reason_ = reason;
        }
        stop_flag_ = true;
        thread_.join();
    }
}

void Transport::run_io_loop() {
    while (!stop_flag_) {
        handle_connect_result(connector_->poll_connection(connection_.has_value(), stop_flag_));
        service_connection();
        std::vector<const platform::Socket*> sockets = connector_->get_sockets();
        if (connection_) {
            sockets.push_back(&connection_->get_socket());
        }
        platform::wait_for_input(sockets, stop_flag_ ? Milliseconds(0) : limits_.poll_interval);
    }
    connector_.reset();
    close_connection();
}

void Transport::handle_connect_result(ConnectResult result) {
    const std::lock_guard lock(mutex_);
    if (AuthenticatedConnection* authenticated = std::get_if<AuthenticatedConnection>(&result)) {
        connection_ = std::move(authenticated->connection);
        ++unreported_connection_count_;
        post_event(Connected{authenticated->key});
    } else if (const ConnectionError* error = std::get_if<ConnectionError>(&result)) {
        post_event(*error);
        stop_flag_ = true;
    }
}

void Transport::service_connection() {
    const std::lock_guard lock(mutex_);
    if (!connection_) {
        return;
    }
    connection_->read_messages();
    connection_->process_heartbeat();
    std::optional<DisconnectReason> reason = connection_->get_disconnect_reason();
    while (std::optional<ProtocolMessage> message = connection_->pop_message()) {
        if (const Bye* bye = std::get_if<Bye>(&*message)) {
            reason = bye->reason == CloseReason::quit ? DisconnectReason::peer_quit
                                                      : DisconnectReason::rejected_by_peer;
            break;
        }
        post_event(std::move(*message));
    }
    if (!reason) {
        return;
    }
    post_event(ConnectionError{*reason, ""});
    stop_flag_ = stop_flag_ || is_final(*reason);
    if (reason == DisconnectReason::malformed_message ||
        reason == DisconnectReason::rate_limit_exceeded) {
        close_reason_ = CloseReason::protocol_error;
    } else {
        connection_.reset();
    }
}

void Transport::post_event(TransportEvent event) {
    events_.push_back(std::move(event));
    on_event_();
}

void Transport::close_connection() {
    const std::lock_guard lock(mutex_);
    if (!connection_) {
        return;
    }
    connection_->send_close(close_reason_);
    const Clock::time_point deadline = Clock::now() + limits_.close_timeout;
    while (!connection_->is_closed_by_peer() && Clock::now() < deadline) {
        platform::wait_for_input({&connection_->get_socket()}, limits_.poll_interval);
        connection_->read_messages();
    }
    connection_.reset();
}

} // namespace gomoku::net
