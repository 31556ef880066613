#include "gomoku/platform/directories.hpp"

#include "gomoku/platform/environment.hpp"
#include "gomoku/platform/paths.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace gomoku::platform {
namespace {

using OptionalPath = std::optional<std::filesystem::path>;

OptionalPath get_path_variable(const std::string& variable) {
    const std::optional<std::string> value = get_environment_variable(variable);
    return value ? OptionalPath(to_path(*value)) : std::nullopt;
}

OptionalPath append_path(const OptionalPath& parent, const char* name) {
    return parent ? OptionalPath(*parent / name) : std::nullopt;
}

OptionalPath get_default_data_directory() {
#if defined(_WIN32)
    return append_path(get_path_variable("APPDATA"), "Gomoku");
#elif defined(__APPLE__)
    return append_path(get_home_directory(), "Library/Application Support/Gomoku");
#else
    // The XDG Base Directory Specification says to ignore a relative path.
    const OptionalPath configured_path = get_path_variable("XDG_DATA_HOME");
    return configured_path && configured_path->is_absolute()
               ? append_path(configured_path, "gomoku")
               : append_path(get_home_directory(), ".local/share/gomoku");
#endif
}

} // namespace

OptionalPath get_home_directory() {
#ifdef _WIN32
    return get_path_variable("USERPROFILE");
#else
    return get_path_variable("HOME");
#endif
}

OptionalPath get_data_directory() {
    const OptionalPath configured_path = get_path_variable("GOMOKU_HOME");
    return configured_path ? configured_path : get_default_data_directory();
}

} // namespace gomoku::platform
