// The process's command line, environment variables and locale.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gomoku::platform {

// Returns the command line in UTF-8, starting with the program name.
std::vector<std::string> get_command_line(int argument_count, char** arguments);

// Returns std::nullopt if the variable is unset or empty.
std::optional<std::string> get_environment_variable(const std::string& name);

bool is_locale_chinese();

// True if this is the only process attached to its Windows console, as after a double click. False
// once the user has closed the window.
bool will_window_close_on_exit();

} // namespace gomoku::platform
