// File names that are typed at the game's prompt, where no shell has unquoted them.
#pragma once

#include <string>

namespace gomoku {

// Undoes what dragging a file into a terminal adds (quotes, "\ ", "file://"), and expands "~/".
std::string normalize_path_argument(const std::string& argument);

struct FileArgument {
    std::string path; // still as typed
    bool force = false;
    std::string game_number; // the value of --game; empty if there is none
};

// Extracts --force and --game N. All the rest is the name, spaces included.
FileArgument split_file_argument(std::string argument);

} // namespace gomoku
