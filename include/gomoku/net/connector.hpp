// Establishes the connection to the peer, initially and after each disconnection. The host
// accepts connections, and the guest connects.
#pragma once

#include "gomoku/net/connection.hpp"

#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace gomoku::net {

// A connection whose handshake is complete.
struct AuthenticatedConnection {
    Connection connection;
    std::string key; // the guest's
};

// Why a connection ended or could not be established.
struct ConnectionError {
    DisconnectReason reason = DisconnectReason::dropped;
    std::string detail; // the operating system's error text, if any
};

using ConnectResult = std::variant<std::monostate, AuthenticatedConnection, ConnectionError>;

class Connector {
public:
    virtual ~Connector() = default;

    // Call poll_connection() when one of these sockets has input.
    virtual std::vector<const platform::Socket*> get_sockets() const = 0;
    // Called at least once per poll interval. Unless `is_connected`, it may block until
    // `stop_flag` is set.
    virtual ConnectResult poll_connection(bool is_connected,
                                          const std::atomic<bool>& stop_flag) = 0;
};

// The first client with `credentials.code` registers its key, and later connections must present
// that key. `credentials.key` is empty if no guest has joined yet.
std::unique_ptr<Connector> make_server_connector(std::vector<platform::Socket> listeners,
                                                 const Join& credentials,
                                                 const ConnectionLimits& limits);

// An unreachable host is a final error before the first connection. After that connection, the
// connector retries indefinitely.
std::unique_ptr<Connector> make_client_connector(const platform::Endpoint& host,
                                                 const Join& credentials,
                                                 const ConnectionLimits& limits);

// Returns `length` characters of 5 secure random bits each, without the ambiguous 0, 1, l and o.
std::string generate_token(std::size_t length);

} // namespace gomoku::net
