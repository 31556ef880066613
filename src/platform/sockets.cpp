#include "gomoku/platform/sockets.hpp"

#include "gomoku/platform/socket_compat.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku::platform {
namespace {

using std::chrono::milliseconds;
using AddressList = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

native::Handle get_native_handle(const Socket& socket) {
    return static_cast<native::Handle>(socket.get_handle());
}

SocketError make_socket_error(int code) {
    const std::string message = native::format_socket_error(code);
    switch (code) {
    case native::address_in_use: return {SocketErrorCode::port_in_use, message};
    case native::address_not_available: return {SocketErrorCode::address_not_available, message};
    case native::access_denied: return {SocketErrorCode::access_denied, message};
    case native::connection_refused: return {SocketErrorCode::refused, message};
    default: return {SocketErrorCode::other, message};
    }
}

// Returns null if `host` cannot be resolved.
AddressList resolve_host(const char* host, int port, int flags) {
    native::initialize_sockets();
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    hints.ai_flags = flags;
    addrinfo* results = nullptr;
    const bool is_resolved = getaddrinfo(host, std::to_string(port).c_str(), &hints, &results) == 0;
    return {is_resolved ? results : nullptr, [](addrinfo* list) { freeaddrinfo(list); }};
}

Endpoint to_endpoint(const sockaddr* address) {
    const socklen_t size =
        address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getnameinfo(address, size, host.data(), NI_MAXHOST, port.data(), NI_MAXSERV,
                NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), static_cast<int>(std::strtol(port.data(), nullptr, 10))};
}

// `query` is getsockname or getpeername.
template <typename Query> Endpoint query_endpoint(const Socket& socket, Query query) {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    return query(get_native_handle(socket), address, &size) == 0 ? to_endpoint(address)
                                                                 : Endpoint();
}

void enable_option(const Socket& socket, int level, int option) {
    const int enabled = 1;
    setsockopt(get_native_handle(socket), level, option, reinterpret_cast<const char*>(&enabled),
               sizeof enabled);
}

// Takes ownership of `handle` and configures it. Nagle's algorithm is disabled, since it would
// delay a move, which is one short line.
std::optional<Socket> wrap_handle(native::Handle handle) {
    Socket socket(static_cast<std::intptr_t>(handle));
    if (!socket.is_open() || !native::configure_socket(handle)) {
        return std::nullopt;
    }
    enable_option(socket, IPPROTO_TCP, TCP_NODELAY);
    return socket;
}

Socket open_socket(const addrinfo& address) {
    std::optional<Socket> socket = wrap_handle(::socket(address.ai_family, SOCK_STREAM, 0));
    if (!socket) {
        throw make_socket_error(native::get_last_error());
    }
    return std::move(*socket);
}

timeval to_timeval(milliseconds duration) {
    timeval value{};
    value.tv_sec = static_cast<decltype(value.tv_sec)>(duration.count() / 1000);
    value.tv_usec = static_cast<decltype(value.tv_usec)>(duration.count() % 1000 * 1000);
    return value;
}

Socket listen_on_address(addrinfo& address, int port) {
    Socket socket = open_socket(address);
    const auto network_port = htons(static_cast<std::uint16_t>(port));
    if (address.ai_family == AF_INET6) {
        enable_option(socket, IPPROTO_IPV6, IPV6_V6ONLY); // IPv4 uses a separate socket
        reinterpret_cast<sockaddr_in6*>(address.ai_addr)->sin6_port = network_port;
    } else {
        reinterpret_cast<sockaddr_in*>(address.ai_addr)->sin_port = network_port;
    }
    if (native::needs_reuse_address) {
        enable_option(socket, SOL_SOCKET, SO_REUSEADDR);
    }
    // NOLINTNEXTLINE(readability-redundant-casting): ai_addrlen is a size_t on Windows
    const auto size = static_cast<socklen_t>(address.ai_addrlen);
    if (bind(get_native_handle(socket), address.ai_addr, size) != 0 ||
        listen(get_native_handle(socket), SOMAXCONN) != 0) {
        throw make_socket_error(native::get_last_error());
    }
    return socket;
}

// Whether connect() has succeeded or failed. Windows reports failure as an exceptional condition.
bool has_finished_connecting(const Socket& socket, milliseconds timeout) {
    fd_set writable;
    FD_ZERO(&writable);
    FD_SET(get_native_handle(socket), &writable);
    fd_set failed = writable;
    timeval select_timeout = to_timeval(timeout);
    return select(static_cast<int>(socket.get_handle()) + 1, nullptr, &writable, &failed,
                  &select_timeout) > 0;
}

Socket connect_to_address(const addrinfo& address, milliseconds timeout,
                          const std::atomic<bool>& stop_requested) {
    constexpr milliseconds stop_poll_interval{50};
    Socket socket = open_socket(address);
    const auto size = static_cast<socklen_t>(address.ai_addrlen);
    if (connect(get_native_handle(socket), address.ai_addr, size) != 0 &&
        native::get_last_error() != native::connect_in_progress) {
        throw make_socket_error(native::get_last_error());
    }
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!has_finished_connecting(socket, stop_poll_interval)) {
        if (stop_requested || std::chrono::steady_clock::now() > deadline) {
            throw make_socket_error(native::timed_out);
        }
    }
    int code = 0;
    socklen_t code_size = sizeof code;
    getsockopt(get_native_handle(socket), SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&code),
               &code_size);
    if (code != 0) {
        throw make_socket_error(code);
    }
    return socket;
}

#ifdef _WIN32

// On Windows, an empty host name resolves to the local addresses.
std::vector<std::string> list_interface_addresses() {
    std::vector<std::string> hosts;
    const AddressList addresses = resolve_host("", 0, 0);
    for (const addrinfo* entry = addresses.get(); entry; entry = entry->ai_next) {
        hosts.push_back(to_endpoint(entry->ai_addr).host);
    }
    return hosts;
}

#else

std::vector<std::string> list_interface_addresses() {
    std::vector<std::string> hosts;
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) {
        return hosts;
    }
    for (const ifaddrs* entry = interfaces; entry; entry = entry->ifa_next) {
        const int family = entry->ifa_addr ? entry->ifa_addr->sa_family : AF_UNSPEC;
        if ((family == AF_INET || family == AF_INET6) && (entry->ifa_flags & IFF_RUNNING) != 0) {
            hosts.push_back(to_endpoint(entry->ifa_addr).host);
        }
    }
    freeifaddrs(interfaces);
    return hosts;
}

#endif

} // namespace

Socket::~Socket() {
    if (is_open()) {
        native::close_socket(get_native_handle(*this));
    }
}

Endpoint Socket::get_local_endpoint() const {
    return query_endpoint(*this, getsockname);
}

Endpoint Socket::get_remote_endpoint() const {
    return query_endpoint(*this, getpeername);
}

std::optional<Socket> Socket::accept() const {
    return wrap_handle(::accept(get_native_handle(*this), nullptr, nullptr));
}

std::optional<std::string> Socket::receive() const {
    constexpr native::BufferSize chunk_size = 4096;
    std::array<char, chunk_size> bytes{};
    const auto byte_count = recv(get_native_handle(*this), bytes.data(), chunk_size, 0);
    if (byte_count > 0) {
        return std::string(bytes.data(), static_cast<std::size_t>(byte_count));
    }
    const bool would_block = byte_count < 0 && native::get_last_error() == native::would_block;
    return would_block ? std::optional(std::string()) : std::nullopt;
}

bool Socket::send(std::string_view bytes) const {
    const auto byte_count =
        ::send(get_native_handle(*this), bytes.data(),
               static_cast<native::BufferSize>(bytes.size()), native::send_flags);
    return byte_count >= 0 && static_cast<std::size_t>(byte_count) == bytes.size();
}

void Socket::shut_down_output() const {
    shutdown(get_native_handle(*this), native::shutdown_send);
}

// A computer may lack IPv4 or IPv6, so one bound address is sufficient. A port in use is an error
// on any address, since some clients would otherwise reach another program.
std::vector<Socket> open_listener(const Endpoint& endpoint) {
    const AddressList addresses = resolve_host(
        endpoint.host.empty() ? nullptr : endpoint.host.c_str(), endpoint.port, AI_PASSIVE);
    SocketError last_error(SocketErrorCode::unknown_host, endpoint.host);
    std::vector<Socket> sockets;
    for (addrinfo* entry = addresses.get(); entry; entry = entry->ai_next) {
        const auto is_duplicate = [&](const Socket& socket) {
            return socket.get_local_endpoint().host == to_endpoint(entry->ai_addr).host;
        };
        try {
            if (std::none_of(sockets.begin(), sockets.end(), is_duplicate)) {
                sockets.push_back(listen_on_address(
                    *entry,
                    sockets.empty() ? endpoint.port : sockets[0].get_local_endpoint().port));
            }
        } catch (const SocketError& error) {
            if (error.get_code() == SocketErrorCode::port_in_use) {
                throw;
            }
            last_error = error;
        }
    }
    if (sockets.empty()) {
        throw SocketError(last_error);
    }
    return sockets;
}

Socket start_connection(const Endpoint& endpoint, milliseconds timeout,
                        const std::atomic<bool>& stop_requested) {
    const AddressList addresses = resolve_host(endpoint.host.c_str(), endpoint.port, 0);
    SocketError last_error(SocketErrorCode::unknown_host, endpoint.host);
    for (const addrinfo* entry = addresses.get(); entry; entry = entry->ai_next) {
        try {
            return connect_to_address(*entry, timeout, stop_requested);
        } catch (const SocketError& error) {
            // A refused connection proves that the host is reachable, so that error is preferred.
            last_error = last_error.get_code() == SocketErrorCode::refused ? last_error : error;
        }
    }
    throw SocketError(last_error);
}

// Uses select(), because WSAPoll is unreliable before Windows 10 version 2004.
void wait_for_input(const std::vector<const Socket*>& sockets, milliseconds timeout) {
    if (sockets.empty()) {
        std::this_thread::sleep_for(timeout); // Winsock's select() rejects empty sets
        return;
    }
    fd_set readable;
    FD_ZERO(&readable);
    std::intptr_t max_handle = 0;
    for (const Socket* socket : sockets) {
        FD_SET(get_native_handle(*socket), &readable);
        max_handle = std::max(max_handle, socket->get_handle());
    }
    timeval select_timeout = to_timeval(timeout);
    select(static_cast<int>(max_handle) + 1, &readable, nullptr, nullptr, &select_timeout);
}

std::vector<std::string> list_local_addresses() {
    std::vector<std::string> hosts = list_interface_addresses();
    const auto is_loopback_or_link_local = [](const std::string& host) {
        return host.rfind("127.", 0) == 0 || host == "::1" || host.rfind("fe80:", 0) == 0;
    };
    hosts.erase(std::remove_if(hosts.begin(), hosts.end(), is_loopback_or_link_local), hosts.end());
    return hosts;
}

} // namespace gomoku::platform
