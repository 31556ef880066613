// Formats time points in the local time zone.
#pragma once

#include <chrono>
#include <string>

namespace gomoku::platform {

// `format` is that of std::strftime. Unlike std::localtime, this is thread-safe.
std::string format_local_time(std::chrono::system_clock::time_point time_point, const char* format);

} // namespace gomoku::platform
