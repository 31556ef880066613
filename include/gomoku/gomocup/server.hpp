// The Gomocup protocol server. docs/internals/gomocup-protocol.md lists the commands.
#pragma once

#include "gomoku/engine/swap2_search.hpp"
#include "gomoku/gomocup/info_settings.hpp"
#include "gomoku/platform/streams.hpp"

#include <functional>
#include <optional>
#include <string>

namespace gomoku::gomocup {

struct ManagerConnection {
    // Called on a separate thread. Returns std::nullopt at end of input.
    std::function<std::optional<platform::InputLine>()> read_line;
    std::function<void(const std::string& line)> write_line;
};

// Answers requests in order until END or the end of input.
void run_server(engine::Searcher& searcher, const InfoSettings& settings,
                const ManagerConnection& manager,
                engine::Swap2Search swap2_search = engine::Swap2Search(), unsigned seed = 0);

} // namespace gomoku::gomocup
