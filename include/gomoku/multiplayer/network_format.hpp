// Parses and formats addresses and join codes, and converts network errors to messages.
#pragma once

#include "gomoku/net/peer.hpp"
#include "gomoku/ui/user_error.hpp"

#include <string>

namespace gomoku {

constexpr int default_port = 15015;
constexpr int max_port = 65535;

// "host", "host:port", "[IPv6]:port" or a bare IPv6 address. Throws UsageError.
platform::Endpoint parse_address(const std::string& input);
std::string format_address(const platform::Endpoint& endpoint);

// Ignores letter case, spaces and dashes. Throws UsageError.
std::string parse_code(const std::string& input);

// The command line with which `role` resumes its game.
std::string format_rejoin_command(net::PeerRole role);

UserError make_listen_error(const platform::SocketError& error, const platform::Endpoint& endpoint);
// `report` is a protocol error or a final ConnectionError. `host` is the endpoint that a guest
// connects to.
UserError make_connection_error(const net::PeerReport& report, const platform::Endpoint& host);

} // namespace gomoku
