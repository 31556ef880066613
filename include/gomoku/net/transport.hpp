// The message channel to the peer, across reconnections. An I/O thread accepts connections and
// sends heartbeats, so the main thread may block indefinitely, on input or in a search.
#pragma once

#include "gomoku/net/connector.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <variant>

namespace gomoku::net {

struct Connected {
    std::string key; // the guest's
};

// After a final ConnectionError, there are no more events.
using TransportEvent = std::variant<Connected, ProtocolMessage, ConnectionError>;

class Transport {
public:
    // `on_event` is called on the I/O thread whenever poll_event() has a new event.
    Transport(std::unique_ptr<Connector> connector, const ConnectionLimits& limits,
              std::function<void()> on_event);
    ~Transport() { close(CloseReason::quit); }
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    std::optional<TransportEvent> poll_event();
    // Sends on the connection that poll_event() last reported. Does nothing if that has closed.
    void send_message(const ProtocolMessage& message);
    // Sends Bye, and stops listening or connecting.
    void close(CloseReason reason);

private:
    void run_io_loop();
    void service_connection();
    void handle_connect_result(ConnectResult result);
    void post_event(TransportEvent event);
    void close_connection();

    std::unique_ptr<Connector> connector_;
    ConnectionLimits limits_;
    std::function<void()> on_event_;
    std::atomic<bool> stop_flag_{false};

    std::mutex mutex_; // guards the next four members; only the I/O thread replaces connection_
    std::optional<Connection> connection_;
    std::deque<TransportEvent> events_;
    int unreported_connection_count_ = 0;
    CloseReason close_reason_ = CloseReason::quit;

    std::thread thread_;
};

} // namespace gomoku::net
