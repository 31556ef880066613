// Timeouts and authentication over real sockets. Each test shortens the timeout that it waits for
// and sets the others to one hour, so that the results do not depend on the machine's speed.
#include "gomoku/net/transport.hpp"
#include "support/catch.hpp"
#include "support/fake_peer.hpp"
#include "support/wait_until.hpp"

#include <optional>
#include <set>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

using namespace gomoku;
using namespace gomoku::net;
using namespace std::chrono_literals;
using test::FakePeer;
using test::has_substring;

namespace {

constexpr const char* handshake = "gomoku 1\njoin code firstkey\n";

ConnectionLimits make_test_limits() {
    ConnectionLimits limits;
    limits.idle_timeout = limits.handshake_timeout = limits.auth_timeout = 1h;
    limits.auth_failure_delay = limits.reconnect_interval = limits.close_timeout =
        limits.poll_interval = 5ms;
    return limits;
}

TransportEvent wait_for_event(Transport& transport) {
    std::optional<TransportEvent> event;
    test::wait_until([&] { return (event = transport.poll_event()).has_value(); },
                     [] { return "a transport event"; });
    return event.value();
}

bool wait_for_connection(Transport& transport) {
    return std::holds_alternative<Connected>(wait_for_event(transport));
}

DisconnectReason wait_for_disconnect(Transport& transport) {
    TransportEvent event = wait_for_event(transport);
    while (!std::holds_alternative<ConnectionError>(event)) {
        event = wait_for_event(transport);
    }
    return std::get<ConnectionError>(event).reason;
}

struct Host {
    explicit Host(const ConnectionLimits& limits,
                  std::vector<platform::Socket> listeners = platform::open_listener({test::loopback,
                                                                                     0}))
        : port(listeners.front().get_local_endpoint().port),
          transport(make_server_connector(std::move(listeners), {"code", ""}, limits), limits,
                    [] {}) {}

    int port;
    Transport transport;
};

struct Guest {
    Guest(int port, const ConnectionLimits& limits)
        : transport(make_client_connector({test::loopback, port}, {"code", "firstkey"}, limits),
                    limits, [] {}) {}

    Transport transport;
};

} // namespace

TEST_CASE("The default limits satisfy the documented bounds") {
    const ConnectionLimits defaults;
    CHECK(defaults.idle_timeout + defaults.poll_interval < 15s);
    CHECK(3 * defaults.heartbeat_interval < defaults.idle_timeout);
    CHECK(defaults.auth_failure_delay * defaults.max_pending_connections < defaults.auth_timeout);
}

TEST_CASE("An idle peer times out, and may reconnect") {
    ConnectionLimits limits = make_test_limits();
    limits.idle_timeout = 50ms;
    Host host(limits);
    const FakePeer idle_peer(host.port);
    idle_peer.send_bytes(handshake);
    CHECK(wait_for_disconnect(host.transport) == DisconnectReason::idle_timeout);

    FakePeer second_guest(host.port);
    second_guest.send_bytes(handshake);
    CHECK(wait_for_connection(host.transport));
}

TEST_CASE("Heartbeats are sent while the owner does not poll the transport") {
    ConnectionLimits limits = make_test_limits();
    limits.heartbeat_interval = 5ms;
    Host host(limits);
    FakePeer guest(host.port);
    guest.send_bytes(handshake);
    guest.wait_for_text("ping\nping\nping\n");
    CHECK(wait_for_connection(host.transport));
    CHECK(!host.transport.poll_event());
}

TEST_CASE("A ping resets the idle timeout, and a partial line does not") {
    ConnectionLimits limits = make_test_limits();
    limits.idle_timeout = 20ms;
    const test::Listener listener;
    const FakePeer peer(listener.get_port());
    Connection connection(listener.accept_socket(), limits);
    const auto send_after_timeout = [&](const char* bytes) {
        std::this_thread::sleep_for(2 * limits.idle_timeout);
        peer.send_bytes(bytes);
        platform::wait_for_input({&connection.get_socket()}, 60s);
        const Clock::time_point start_time = Clock::now();
        connection.read_messages();
        connection.process_heartbeat();
        return Clock::now() - start_time > limits.idle_timeout ? std::nullopt
                                                               : connection.get_disconnect_reason();
    };
    CHECK(!send_after_timeout("ping\n"));
    send_after_timeout("pi");
    CHECK(connection.get_disconnect_reason() == DisconnectReason::idle_timeout);
}

TEST_CASE("A client that sends nothing is disconnected at the handshake timeout") {
    ConnectionLimits limits = make_test_limits();
    limits.handshake_timeout = 30ms;
    const Host host(limits);
    CHECK(FakePeer(host.port).read_until_closed() == "gomoku 1\n");
}

TEST_CASE("Idle clients beyond max_pending_connections do not block the guest") {
    ConnectionLimits limits = make_test_limits();
    limits.max_pending_connections = 4;
    Host host(limits);
    std::vector<FakePeer> idle_clients;
    while (idle_clients.size() < 5 * limits.max_pending_connections) {
        idle_clients.emplace_back(host.port);
    }
    Guest guest(host.port, limits);
    CHECK(wait_for_connection(guest.transport));
    CHECK(wait_for_connection(host.transport));
    CHECK(idle_clients.front().read_until_closed() == "gomoku 1\n");
}

TEST_CASE("Each wrong code delays the next authentication, also of the correct code") {
    ConnectionLimits limits = make_test_limits();
    limits.auth_failure_delay = 40ms;
    Host host(limits);
    const Clock::time_point start_time = Clock::now();
    std::vector<FakePeer> clients;
    for (const char* wrong_code : {"aaaa", "bbbb", "cccc", "dddd", "eeee"}) {
        clients.emplace_back(host.port).send_bytes(std::string("gomoku 1\njoin ") + wrong_code +
                                                   " anykey\n");
    }
    for (FakePeer& client : clients) {
        CHECK(client.read_until_closed() == "gomoku 1\nbye code\n");
    }
    Guest guest(host.port, limits);
    CHECK(wait_for_connection(guest.transport));
    CHECK(Clock::now() - start_time >= 5 * limits.auth_failure_delay);
}

TEST_CASE("The guest's key stays registered while it is disconnected") {
    Host host(make_test_limits());
    const auto get_reply = [&](const std::string& join_message) {
        FakePeer client(host.port);
        client.send_bytes("gomoku 1\n" + join_message);
        return client.read_until_closed();
    };
    {
        Guest guest(host.port, make_test_limits());
        REQUIRE(wait_for_connection(guest.transport));
        CHECK(get_reply("join code otherkey\n") == "gomoku 1\nbye taken\n");
    }
    CHECK(wait_for_disconnect(host.transport) == DisconnectReason::peer_quit);
    CHECK(get_reply("join code otherkey\n") == "gomoku 1\nbye taken\n");
    CHECK(get_reply("join wrong otherkey\n") ==
          "gomoku 1\nbye taken\n"); // does not reveal the code
    Guest second_guest(host.port, make_test_limits());
    CHECK(wait_for_connection(second_guest.transport));
}

TEST_CASE("A message for an earlier connection is never sent on a later one") {
    Host host(make_test_limits());
    FakePeer first(host.port);
    first.send_bytes(handshake);
    REQUIRE(wait_for_connection(host.transport));
    FakePeer second(host.port);
    second.send_bytes(std::string(handshake));
    second.wait_for_text("welcome");
    host.transport.send_message(Resign());
    REQUIRE(wait_for_connection(host.transport));
    host.transport.send_message(Decline());
    second.wait_for_text("no\n");
    CHECK_THAT(second.get_received_data(), !has_substring("resign"));
}

TEST_CASE("A host that accepts and then sends nothing causes a handshake timeout") {
    ConnectionLimits limits = make_test_limits();
    limits.handshake_timeout = 30ms;
    const test::Listener idle_peer;
    Guest guest(idle_peer.get_port(), limits);
    CHECK(wait_for_disconnect(guest.transport) == DisconnectReason::handshake_timeout);
    CHECK(idle_peer.accept_peer().read_until_closed() == "gomoku 1\n"); // the code was not sent
}

TEST_CASE("Random codes differ, and use every character except the ambiguous ones") {
    const std::string token = generate_token(2000);
    CHECK(std::set<char>(token.begin(), token.end()).size() == 32);
    CHECK(token.find_first_of("01lo") == std::string::npos);
    CHECK(generate_token(20) != generate_token(20));
}
