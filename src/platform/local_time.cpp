#include "gomoku/platform/local_time.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <string>

namespace gomoku::platform {

std::string format_local_time(std::chrono::system_clock::time_point time_point,
                              const char* format) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time_point);
    std::tm fields{};
#ifdef _WIN32
    const bool is_converted = localtime_s(&fields, &seconds) == 0;
#else
    const bool is_converted = localtime_r(&seconds, &fields) != nullptr;
#endif
    std::array<char, 64> text{};
    return {text.data(),
            is_converted ? std::strftime(text.data(), text.size(), format, &fields) : 0};
}

} // namespace gomoku::platform
