// Connects a guest to its host: exchanges Hello, sends the credentials, and waits for the reply.
#include "gomoku/net/connector.hpp"

#include <atomic>
#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {
namespace {

// A host with too many pending connections may close a valid one, and so does a tunnel whose
// destination is not listening.
constexpr int max_initial_attempt_count = 3;

DisconnectReason map_socket_error(platform::SocketErrorCode code) {
    switch (code) {
    case platform::SocketErrorCode::unknown_host: return DisconnectReason::unknown_host;
    case platform::SocketErrorCode::refused: return DisconnectReason::refused;
    default: return DisconnectReason::unreachable;
    }
}

class ClientConnector : public Connector {
public:
    ClientConnector(platform::Endpoint host, Join credentials, const ConnectionLimits& limits)
        : host_(std::move(host)), credentials_(std::move(credentials)), limits_(limits) {}

    std::vector<const platform::Socket*> get_sockets() const override { return {}; }
    ConnectResult poll_connection(bool is_connected, const std::atomic<bool>& stop_flag) override;

private:
    ConnectResult attempt_connection(const std::atomic<bool>& stop_flag) const;
    ConnectResult run_handshake(Connection connection, const std::atomic<bool>& stop_flag) const;
    std::optional<ProtocolMessage> wait_for_message(Connection& connection, Milliseconds timeout,
                                                    const std::atomic<bool>& stop_flag) const;
    bool should_retry(DisconnectReason reason) const;

    platform::Endpoint host_;
    Join credentials_;
    ConnectionLimits limits_;
    int initial_attempt_count_ = 0;
    bool has_connected_ = false;
    Clock::time_point next_attempt_time_;
};

ConnectResult ClientConnector::poll_connection(bool is_connected,
                                               const std::atomic<bool>& stop_flag) {
    if (is_connected || Clock::now() < next_attempt_time_) {
        return {};
    }
    ConnectResult result = attempt_connection(stop_flag);
    next_attempt_time_ = Clock::now() + limits_.reconnect_interval;
    initial_attempt_count_ += has_connected_ ? 0 : 1;
    has_connected_ = has_connected_ || std::holds_alternative<AuthenticatedConnection>(result);
    if (ConnectionError* error = std::get_if<ConnectionError>(&result)) {
        if (should_retry(error->reason)) {
            return {};
        }
        error->reason =
            is_final(error->reason) ? error->reason : DisconnectReason::handshake_timeout;
    }
    return result;
}

bool ClientConnector::should_retry(DisconnectReason reason) const {
    if (!has_connected_) {
        return reason == DisconnectReason::dropped &&
               initial_attempt_count_ < max_initial_attempt_count;
    }
    return reason != DisconnectReason::wrong_code && reason != DisconnectReason::game_full &&
           reason != DisconnectReason::version_mismatch;
}

ConnectResult ClientConnector::attempt_connection(const std::atomic<bool>& stop_flag) const {
    try {
        return run_handshake(
            {platform::start_connection(host_, limits_.handshake_timeout, stop_flag), limits_},
            stop_flag);
    } catch (const platform::SocketError& error) {
        return ConnectionError{map_socket_error(error.get_code()), error.what()};
    }
}

// The code is sent only after a valid Hello from the host.
ConnectResult ClientConnector::run_handshake(Connection connection,
                                             const std::atomic<bool>& stop_flag) const {
    connection.send_message(Hello());
    std::optional<ProtocolMessage> message =
        wait_for_message(connection, limits_.handshake_timeout, stop_flag);
    if (const Hello* hello = message ? std::get_if<Hello>(&*message) : nullptr) {
        if (hello->version != protocol_version) {
            return ConnectionError{DisconnectReason::version_mismatch, ""};
        }
        connection.send_message(credentials_);
        message = wait_for_message(connection, limits_.auth_timeout, stop_flag);
        if (message && std::holds_alternative<Welcome>(*message)) {
            return AuthenticatedConnection{std::move(connection), credentials_.key};
        }
    }
    if (const Bye* bye = message ? std::get_if<Bye>(&*message) : nullptr) {
        return ConnectionError{net::to_disconnect_reason(bye->reason), ""};
    }
    const DisconnectReason reason =
        connection.get_disconnect_reason().value_or(DisconnectReason::idle_timeout);
    return ConnectionError{
        message || is_final(reason) ? DisconnectReason::protocol_mismatch : reason, ""};
}

std::optional<ProtocolMessage>
ClientConnector::wait_for_message(Connection& connection, Milliseconds timeout,
                                  const std::atomic<bool>& stop_flag) const {
    const Clock::time_point deadline = Clock::now() + timeout;
    while (connection.get_pending_message_count() == 0 && !connection.get_disconnect_reason() &&
           !stop_flag && Clock::now() < deadline) {
        platform::wait_for_input({&connection.get_socket()}, limits_.poll_interval);
        connection.read_messages();
    }
    return connection.pop_message();
}

} // namespace

std::unique_ptr<Connector> make_client_connector(const platform::Endpoint& host,
                                                 const Join& credentials,
                                                 const ConnectionLimits& limits) {
    return std::make_unique<ClientConnector>(host, credentials, limits);
}

} // namespace gomoku::net
