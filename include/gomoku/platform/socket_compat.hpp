// The differences between Winsock and POSIX sockets. For src/platform/sockets.cpp only.
#pragma once

#ifdef _WIN32
#define FD_SETSIZE 256 // in Winsock, the maximum socket count; the default is 64
#include "gomoku/platform/windows.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>
#ifdef _MSC_VER
#pragma comment(lib, "ws2_32")
#endif
#else
#include <cerrno>
#include <cstddef>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace gomoku::platform::native {

#ifdef _WIN32

using Handle = SOCKET;
using BufferSize = int;

constexpr int would_block = WSAEWOULDBLOCK;
constexpr int connect_in_progress = WSAEWOULDBLOCK;
constexpr int address_in_use = WSAEADDRINUSE;
constexpr int address_not_available = WSAEADDRNOTAVAIL;
constexpr int access_denied = WSAEACCES;
constexpr int connection_refused = WSAECONNREFUSED;
constexpr int timed_out = WSAETIMEDOUT;
constexpr int shutdown_send = SD_SEND;
constexpr int send_flags = 0;
// Windows allows immediate rebinding by default, and its SO_REUSEADDR would share a port in use.
constexpr bool needs_reuse_address = false;

inline void initialize_sockets() {
    static const int startup_result = [] {
        WSADATA startup_data;
        return WSAStartup(MAKEWORD(2, 2), &startup_data);
    }();
    static_cast<void>(startup_result); // after a failure, the next socket call reports the error
}

inline int get_last_error() {
    return WSAGetLastError();
}

// std::system_category() would return the message in the local code page.
inline std::string format_socket_error(int code) {
    constexpr DWORD capacity = 512;
    wchar_t buffer[capacity];
    const DWORD length = FormatMessageW(
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
        nullptr, static_cast<DWORD>(code), 0, buffer, capacity, nullptr);
    return length > 0 ? to_utf8({buffer, length}) : std::to_string(code);
}

inline void close_socket(Handle handle) {
    closesocket(handle);
}

// Makes `handle` non-blocking and non-inheritable.
inline bool configure_socket(Handle handle) {
    u_long enabled = 1;
    SetHandleInformation(reinterpret_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
    return ioctlsocket(handle, static_cast<long>(FIONBIO), &enabled) == 0;
}

#else

using Handle = int;
using BufferSize = std::size_t;

constexpr int would_block = EWOULDBLOCK;
constexpr int connect_in_progress = EINPROGRESS;
constexpr int address_in_use = EADDRINUSE;
constexpr int address_not_available = EADDRNOTAVAIL;
constexpr int access_denied = EACCES;
constexpr int connection_refused = ECONNREFUSED;
constexpr int timed_out = ETIMEDOUT;
constexpr int shutdown_send = SHUT_WR;
constexpr int send_flags = MSG_NOSIGNAL; // a disconnected peer would otherwise raise SIGPIPE
// Otherwise the port stays in TIME_WAIT for a minute after its last connection.
constexpr bool needs_reuse_address = true;

inline void initialize_sockets() {}

inline int get_last_error() {
    return errno;
}

inline std::string format_socket_error(int code) {
    return std::generic_category().message(code);
}

inline void close_socket(Handle handle) {
    close(handle);
}

// Makes `handle` non-blocking and non-inheritable. select() requires it to be below FD_SETSIZE.
inline bool configure_socket(Handle handle) {
    return handle < FD_SETSIZE && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(handle, F_SETFL, O_NONBLOCK) == 0;
}

#endif

} // namespace gomoku::platform::native
