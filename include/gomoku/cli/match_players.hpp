// Parses a player of `gomoku match`: a level, a level with options, or an engine's command line.
#pragma once

#include "gomoku/cli/option_parser.hpp"
#include "gomoku/match/match_runner.hpp"

#include <string>
#include <vector>

namespace gomoku {

// Splits at spaces outside quotes. Nothing else is special, so a Windows path needs no escapes.
// Throws UsageError.
std::vector<std::string> split_command_line(const std::string& command);

// A level's options in `operand` override those in `options`. Throws UserError.
match::PlayerConfig make_player_config(const std::string& operand, const Options& options);

} // namespace gomoku
