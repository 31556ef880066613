// The subcommands. Each function is defined in the source file that it is named after, and
// make_command_line_spec() lists them all. `host` and `join` are in network_subcommands.hpp.
#pragma once

#include "gomoku/app/mode_request.hpp"
#include "gomoku/cli/option_parser.hpp"
#include "gomoku/cli/subcommand.hpp"
#include "gomoku/records/record_reader.hpp"

#include <vector>

namespace gomoku {

Subcommand make_play_subcommand();
std::vector<Subcommand> make_record_subcommands();   // replay, convert and stats
std::vector<Subcommand> make_analysis_subcommands(); // analyze and bench
Subcommand make_review_subcommand();
Subcommand make_puzzle_subcommand();
Subcommand make_engine_subcommand();
Subcommand make_match_subcommand();

// Starts a local game. If there is a GAME operand, a replay of it covers that game. Throws
// UsageError if `options` names several first games.
std::vector<ModeRequest> make_play_requests(const Options& options);

// Reads the first operand, a file or a move string, with --rule, --size and --game. Throws
// UserError.
ReadResult load_game_operand(const Options& options);

} // namespace gomoku
