// Accepts and authenticates guest connections. Up to `max_pending_connections` handshakes run
// concurrently, so a slow client cannot block the others.
//
// After a wrong code, no code is checked for `auth_failure_delay`. The delay applies to the correct
// code too; otherwise a brute-force client could treat a slow reply as a rejection. The queue
// favors addresses with few connections, so such a client mostly delays itself.
#include "gomoku/net/connector.hpp"
#include "gomoku/platform/secure_random.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <iterator>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {
namespace {

// A guest may send its snapshot without waiting for Welcome, but few other messages.
constexpr std::size_t max_early_message_count = 16;

// In eviction order.
enum class HandshakeStage { rejected, awaiting_hello, awaiting_code, queued };

struct PendingConnection {
    Connection connection;
    std::string address;
    Clock::time_point deadline;
    HandshakeStage stage = HandshakeStage::awaiting_hello;
    Join credentials = {};
};

class ServerConnector : public Connector {
public:
    ServerConnector(std::vector<platform::Socket> listeners, Join credentials,
                    const ConnectionLimits& limits)
        : listeners_(std::move(listeners)), credentials_(std::move(credentials)), limits_(limits) {}

    std::vector<const platform::Socket*> get_sockets() const override;
    ConnectResult poll_connection(bool is_connected, const std::atomic<bool>& stop_flag) override;

private:
    using ClientList = std::list<PendingConnection>;

    void accept_connection(platform::Socket socket);
    void evict_connection();
    void receive_handshake(PendingConnection& client) const;
    void reject_connection(PendingConnection& client, CloseReason reason) const;
    std::ptrdiff_t count_clients_from(const std::string& address) const;
    ClientList::iterator find_next_queued_client();
    ConnectResult authenticate_client(ClientList::iterator client);

    std::vector<platform::Socket> listeners_;
    Join credentials_;
    ConnectionLimits limits_;
    ClientList clients_; // oldest first
    Clock::time_point next_auth_time_;
};

std::vector<const platform::Socket*> ServerConnector::get_sockets() const {
    std::vector<const platform::Socket*> sockets;
    for (const platform::Socket& listener : listeners_) {
        sockets.push_back(&listener);
    }
    for (const PendingConnection& client : clients_) {
        sockets.push_back(&client.connection.get_socket());
    }
    return sockets;
}

ConnectResult ServerConnector::poll_connection(bool /*is_connected*/,
                                               const std::atomic<bool>& /*stop_flag*/) {
    for (PendingConnection& client : clients_) {
        receive_handshake(client);
    }
    clients_.remove_if([](const PendingConnection& client) {
        return client.connection.is_closed_by_peer() || Clock::now() > client.deadline;
    });
    // Accept one connection per call, so that each client is read many times before it can be
    // evicted.
    for (const platform::Socket& listener : listeners_) {
        if (std::optional<platform::Socket> socket = listener.accept()) {
            accept_connection(std::move(*socket));
        }
    }
    const auto client = find_next_queued_client();
    const bool can_authenticate = !credentials_.key.empty() || Clock::now() >= next_auth_time_;
    return client != clients_.end() && can_authenticate ? authenticate_client(client)
                                                        : ConnectResult();
}

void ServerConnector::accept_connection(platform::Socket socket) {
    const std::string address = socket.get_remote_endpoint().host;
    clients_.push_back(
        {{std::move(socket), limits_}, address, Clock::now() + limits_.handshake_timeout});
    clients_.back().connection.send_message(Hello());
    if (clients_.size() > limits_.max_pending_connections) {
        evict_connection();
    }
}

// Evicts a client of the address with the most connections: the oldest one at the earliest stage.
// The newest client is exempt, since it has not had time to send anything.
void ServerConnector::evict_connection() {
    const auto is_evicted_before = [&](const PendingConnection& first,
                                       const PendingConnection& second) {
        const std::ptrdiff_t count_difference =
            count_clients_from(first.address) - count_clients_from(second.address);
        return count_difference != 0 ? count_difference > 0 : first.stage < second.stage;
    };
    clients_.erase(
        std::min_element(clients_.begin(), std::prev(clients_.end()), is_evicted_before));
}

void ServerConnector::receive_handshake(PendingConnection& client) const {
    Connection& connection = client.connection;
    connection.read_messages();
    while (connection.get_pending_message_count() > 0 && client.stage != HandshakeStage::queued) {
        const ProtocolMessage message = connection.pop_message().value();
        const Hello* hello = std::get_if<Hello>(&message);
        const Join* join = std::get_if<Join>(&message);
        if (client.stage == HandshakeStage::awaiting_hello && hello &&
            hello->version == protocol_version) {
            client.stage = HandshakeStage::awaiting_code;
        } else if (client.stage == HandshakeStage::awaiting_code && join) {
            client.stage = HandshakeStage::queued;
            client.credentials = *join;
            client.deadline = Clock::now() + limits_.auth_timeout;
        } else {
            reject_connection(client, client.stage == HandshakeStage::awaiting_hello && hello
                                          ? CloseReason::version_mismatch
                                          : CloseReason::protocol_error);
        }
    }
    if (client.stage != HandshakeStage::rejected &&
        (connection.get_disconnect_reason() ||
         connection.get_pending_message_count() > max_early_message_count)) {
        reject_connection(client, CloseReason::protocol_error);
    }
}

void ServerConnector::reject_connection(PendingConnection& client, CloseReason reason) const {
    client.connection.send_close(reason);
    client.stage = HandshakeStage::rejected;
    client.deadline = Clock::now() + limits_.close_timeout;
}

std::ptrdiff_t ServerConnector::count_clients_from(const std::string& address) const {
    return std::count_if(clients_.begin(), clients_.end(), [&](const PendingConnection& client) {
        return client.address == address;
    });
}

ServerConnector::ClientList::iterator ServerConnector::find_next_queued_client() {
    auto next = clients_.end();
    for (auto client = clients_.begin(); client != clients_.end(); ++client) {
        if (client->stage == HandshakeStage::queued &&
            (next == clients_.end() ||
             count_clients_from(client->address) < count_clients_from(next->address))) {
            next = client;
        }
    }
    return next;
}

// A client with the registered key replaces the current connection, which may be half-open.
ConnectResult ServerConnector::authenticate_client(ClientList::iterator client) {
    const bool is_first_guest = credentials_.key.empty();
    if (client->credentials.code != credentials_.code ||
        (!is_first_guest && client->credentials.key != credentials_.key)) {
        reject_connection(*client,
                          is_first_guest ? CloseReason::wrong_code : CloseReason::game_full);
        next_auth_time_ = Clock::now() + limits_.auth_failure_delay;
        return {};
    }
    credentials_.key = client->credentials.key;
    AuthenticatedConnection result = {std::move(client->connection), credentials_.key};
    clients_.erase(client);
    result.connection.send_message(Welcome());
    return result;
}

} // namespace

std::unique_ptr<Connector> make_server_connector(std::vector<platform::Socket> listeners,
                                                 const Join& credentials,
                                                 const ConnectionLimits& limits) {
    return std::make_unique<ServerConnector>(std::move(listeners), credentials, limits);
}

std::string generate_token(std::size_t length) {
    constexpr std::string_view characters = "abcdefghijkmnpqrstuvwxyz23456789";
    static_assert(characters.size() == 32);
    std::string token;
    while (token.size() < length) {
        token += characters[platform::generate_secure_random() % characters.size()];
    }
    return token;
}

} // namespace gomoku::net
