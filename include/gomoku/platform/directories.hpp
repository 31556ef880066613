// The user's home and data directories.
#pragma once

#include <filesystem>
#include <optional>

namespace gomoku::platform {

std::optional<std::filesystem::path> get_home_directory();

// Returns GOMOKU_HOME if it is set, otherwise the system's default application data directory,
// which may not exist yet. Returns std::nullopt if the environment defines no home directory.
std::optional<std::filesystem::path> get_data_directory();

} // namespace gomoku::platform
