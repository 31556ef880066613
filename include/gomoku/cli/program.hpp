// Parses the command line and runs the subcommand that it names.
#pragma once

#include "gomoku/cli/option_parser.hpp"
#include "gomoku/cli/subcommand.hpp"
#include "gomoku/ui/user_error.hpp"

#include <string>
#include <vector>

namespace gomoku {

CommandLineSpec make_command_line_spec();

// Removes the subcommand's name from `arguments`. Without a name, returns the default subcommand.
Subcommand extract_subcommand(std::vector<std::string>& arguments, const CommandLineSpec& spec);

// Parses the operands and the options, global ones included. Throws UsageError.
void parse_arguments(const std::vector<std::string>& arguments, const Subcommand& subcommand,
                     const CommandLineSpec& spec, Options& options);

// `command_line` starts with the executable's name. Errors go to standard error.
ExitStatus run_program(const std::vector<std::string>& command_line);

} // namespace gomoku
