#include "gomoku/platform/paths.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace gomoku::platform {

std::filesystem::path to_path(std::string_view utf8_text) {
#ifdef __cpp_lib_char8_t // C++20 deprecates u8path in favor of this constructor
    return std::u8string(utf8_text.begin(), utf8_text.end());
#else
    return std::filesystem::u8path(utf8_text);
#endif
}

std::string to_utf8(const std::filesystem::path& path) {
    const auto text = path.u8string(); // std::string in C++17, std::u8string since C++20
    return {text.begin(), text.end()};
}

} // namespace gomoku::platform
