#include "gomoku/multiplayer/network_format.hpp"

#include "gomoku/messages/network.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace gomoku {
namespace {

const Message& get_protocol_error_message(net::PeerEvent event) {
    switch (event) {
    case net::PeerEvent::illegal_action: return text::peer_illegal_move;
    case net::PeerEvent::out_of_turn: return text::peer_out_of_turn;
    case net::PeerEvent::game_mismatch: return text::peer_game_mismatch;
    default: return text::peer_protocol_error;
    }
}

const Message& get_disconnect_message(net::DisconnectReason reason) {
    switch (reason) {
    case net::DisconnectReason::malformed_message: return text::peer_protocol_error;
    case net::DisconnectReason::rate_limit_exceeded: return text::peer_rate_limit_exceeded;
    case net::DisconnectReason::rejected_by_peer: return text::rejected_by_peer;
    case net::DisconnectReason::wrong_code: return text::wrong_code;
    case net::DisconnectReason::game_full: return text::game_full;
    case net::DisconnectReason::version_mismatch: return text::version_mismatch;
    case net::DisconnectReason::protocol_mismatch: return text::protocol_mismatch;
    case net::DisconnectReason::unknown_host: return text::unknown_host;
    case net::DisconnectReason::refused: return text::connection_refused;
    case net::DisconnectReason::unreachable: return text::host_unreachable;
    default: return text::host_timed_out;
    }
}

} // namespace

platform::Endpoint parse_address(const std::string& input) {
    std::string host(trim_whitespace(normalize_input(input)));
    std::optional<std::int64_t> port = default_port;
    const std::size_t colon = host.rfind(':');
    if (colon != std::string::npos && (colon == host.find(':') || host[colon - 1] == ']')) {
        port = parse_integer(host.substr(colon + 1));
        host.erase(colon);
    }
    if (host.size() >= 2 && host.front() == '[' && host.back() == ']') {
        host = host.substr(1, host.size() - 2);
    }
    constexpr std::size_t max_host_length = 253;
    constexpr const char* allowed_characters = "abcdefghijklmnopqrstuvwxyz0123456789.-_:%";
    if (host.empty() || host.size() > max_host_length ||
        host.find_first_not_of(allowed_characters) != std::string::npos || !port || *port < 1 ||
        *port > max_port) {
        throw UsageError(text::invalid_address, {input});
    }
    return {host, static_cast<int>(*port)};
}

std::string format_address(const platform::Endpoint& endpoint) {
    const bool is_ipv6 = endpoint.host.find(':') != std::string::npos;
    return (is_ipv6 ? "[" + endpoint.host + "]" : endpoint.host) + ":" +
           std::to_string(endpoint.port);
}

std::string parse_code(const std::string& input) {
    std::string code = normalize_input(input);
    const auto is_separator = [](char character) {
        return character == ' ' || character == '\t' || character == '-';
    };
    code.erase(std::remove_if(code.begin(), code.end(), is_separator), code.end());
    if (!net::is_token(code)) {
        throw UsageError(text::invalid_code, {input});
    }
    return code;
}

std::string format_rejoin_command(net::PeerRole role) {
    return role == net::PeerRole::host ? "gomoku host --resume" : "gomoku join --resume";
}

UserError make_listen_error(const platform::SocketError& error,
                            const platform::Endpoint& endpoint) {
    const std::string port = std::to_string(endpoint.port);
    switch (error.get_code()) {
    case platform::SocketErrorCode::port_in_use: return UserError(text::port_in_use, {port});
    case platform::SocketErrorCode::access_denied:
        return UserError(text::port_access_denied, {port});
    case platform::SocketErrorCode::unknown_host:
    case platform::SocketErrorCode::address_not_available:
        return UserError(text::address_not_available, {endpoint.host});
    default: return UserError(text::cannot_listen, {port, error.what()});
    }
}

UserError make_connection_error(const net::PeerReport& report, const platform::Endpoint& host) {
    const net::ConnectionError* error = std::get_if<net::ConnectionError>(&report);
    if (!error) {
        return UserError(get_protocol_error_message(std::get<net::PeerEvent>(report)));
    }
    const bool is_unknown_host = error->reason == net::DisconnectReason::unknown_host;
    return UserError(get_disconnect_message(error->reason),
                     {is_unknown_host ? host.host : format_address(host), error->detail});
}

} // namespace gomoku
