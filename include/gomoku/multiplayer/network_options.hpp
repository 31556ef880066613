// The options of `host` and `join`. An option that was not given is empty.
#pragma once

#include <optional>
#include <string>

namespace gomoku {

struct NetworkOptions {
    std::optional<std::string> address;        // the operand of `join`, as typed
    std::optional<std::string> code;           // --code, normalized by parse_code()
    std::optional<std::string> listen_address; // --listen, without its port
    std::optional<int> port;                   // --port, or the port in --listen
};

} // namespace gomoku
