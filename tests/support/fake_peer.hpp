// A network peer on the loopback address, whose output the test writes byte for byte.
#pragma once

#include "gomoku/platform/sockets.hpp"
#include "support/wait_until.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku::test {

constexpr const char* loopback = "127.0.0.1";

inline bool has_ipv6_loopback() {
    try {
        return !platform::open_listener({"::1", 0}).empty();
    } catch (const platform::SocketError&) {
        return false;
    }
}

class FakePeer {
public:
    explicit FakePeer(platform::Socket socket) : socket_(std::move(socket)) {}
    explicit FakePeer(int port)
        : socket_(platform::start_connection({loopback, port}, std::chrono::seconds(60), {false})) {
    }

    void send_bytes(const std::string& bytes) const { socket_.send(bytes); }
    void send_bytewise(const std::string& bytes) const {
        for (const char byte : bytes) {
            send_bytes({byte});
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    // Returns all the data that has been received so far.
    const std::string& get_received_data() {
        const std::optional<std::string> bytes = socket_.receive();
        is_closed_ = !bytes;
        return received_data_ += bytes.value_or("");
    }
    void wait_for_text(const std::string& text) {
        wait_until([&] { return get_received_data().find(text) != std::string::npos; },
                   [&] { return "'" + text + "' in:\n" + received_data_; });
    }
    // Waits until the other side closes the connection, and returns all the data received.
    const std::string& read_until_closed() {
        wait_until([&] { return get_received_data(), is_closed_; },
                   [&] { return "the connection to close after:\n" + received_data_; });
        return received_data_;
    }

private:
    platform::Socket socket_;
    std::string received_data_;
    bool is_closed_ = false;
};

// A listening socket on a free port, for a test that acts as the host.
class Listener {
public:
    int get_port() const { return sockets_.front().get_local_endpoint().port; }
    std::string get_address() const { return loopback + (":" + std::to_string(get_port())); }
    FakePeer accept_peer() const { return FakePeer(accept_socket()); }
    platform::Socket accept_socket() const {
        std::optional<platform::Socket> socket;
        wait_until([&] { return (socket = sockets_.front().accept()).has_value(); },
                   [&] { return "a connection to " + get_address(); });
        return std::move(socket.value());
    }

private:
    std::vector<platform::Socket> sockets_ = platform::open_listener({loopback, 0});
};

} // namespace gomoku::test
