// The manual page, generated from the same descriptions as --help.
#pragma once

#include "gomoku/cli/subcommand.hpp"

#include <string>

namespace gomoku {

// Returns roff source for `man`.
std::string generate_manual_page(const CommandLineSpec& spec, Language language);

} // namespace gomoku
