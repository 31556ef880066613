// TCP over IPv4 and IPv6. Only start_connection() and wait_for_input() block.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku::platform {

enum class SocketErrorCode {
    unknown_host,
    port_in_use,
    address_not_available,
    access_denied,
    refused,
    other
};

// what() returns the system's error message.
class SocketError : public std::runtime_error {
public:
    SocketError(SocketErrorCode code, const std::string& message)
        : std::runtime_error(message), code_(code) {}

    SocketErrorCode get_code() const { return code_; }

private:
    SocketErrorCode code_;
};

struct Endpoint {
    std::string host; // a name or a numeric address
    int port = 0;
};

class Socket {
public:
    explicit Socket(std::intptr_t handle) : handle_(handle) {}
    ~Socket();
    Socket(Socket&& other) noexcept : handle_(std::exchange(other.handle_, invalid_handle)) {}
    Socket& operator=(Socket&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }

    std::intptr_t get_handle() const { return handle_; }
    bool is_open() const { return handle_ != invalid_handle; }
    // Both return a numeric address, or an empty endpoint if the system call fails.
    Endpoint get_local_endpoint() const;
    Endpoint get_remote_endpoint() const;

    // For a listening socket: returns a pending connection, if there is one.
    std::optional<Socket> accept() const;
    // Returns the available bytes, which may be none, or std::nullopt if the connection is closed.
    std::optional<std::string> receive() const;
    // Returns false if the connection is closed or the send buffer is full.
    bool send(std::string_view bytes) const;
    // Half-closes the connection: the peer receives the data already sent, then end of stream.
    void shut_down_output() const;

private:
    static constexpr std::intptr_t invalid_handle = -1; // on Windows too

    std::intptr_t handle_;
};

// Returns one socket for each address of `endpoint.host`, all on the same port. An empty host
// selects every local address, and port 0 any free port. Throws SocketError.
std::vector<Socket> open_listener(const Endpoint& endpoint);

// Tries each address of `endpoint.host` for up to `timeout`, until `stop_requested` is set. Throws
// SocketError.
Socket start_connection(const Endpoint& endpoint, std::chrono::milliseconds timeout,
                        const std::atomic<bool>& stop_requested);

// Blocks until a socket has data, a pending connection or end of stream, or `timeout` expires.
void wait_for_input(const std::vector<const Socket*>& sockets, std::chrono::milliseconds timeout);

// Returns the local addresses that other computers may be able to reach.
std::vector<std::string> list_local_addresses();

} // namespace gomoku::platform
