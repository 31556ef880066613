// Bash completion, generated from the same descriptions as --help.
#pragma once

#include "gomoku/cli/subcommand.hpp"

#include <string>

namespace gomoku {

// Returns a script for bash to source.
std::string generate_bash_completion(const CommandLineSpec& spec);

} // namespace gomoku
