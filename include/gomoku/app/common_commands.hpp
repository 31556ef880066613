// The commands that every mode has.
#pragma once

#include "gomoku/app/command.hpp"

namespace gomoku {

Command make_moves_command();
Command make_numbers_command();
Command make_help_command();
Command make_quit_command();

} // namespace gomoku
