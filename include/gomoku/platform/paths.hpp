// Conversions between UTF-8 text and file system paths. On Windows a path is UTF-16, and its own
// conversions from and to std::string use the system's code page, which loses characters.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gomoku::platform {

std::filesystem::path to_path(std::string_view utf8_text);
std::string to_utf8(const std::filesystem::path& path);

} // namespace gomoku::platform
