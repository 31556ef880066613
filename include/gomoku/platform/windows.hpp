// The Windows API, and its UTF-16 text. For the files of src/platform only.
#pragma once

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <atomic>
#include <string>
#include <string_view>

namespace gomoku::platform {

// Set when the user closes the console's window, logs off or shuts down.
inline std::atomic<bool> is_console_closing{false};

inline std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                            static_cast<int>(wide.size()))));
    return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
    std::string text(wide.size() * 3, '\0'); // one UTF-16 unit needs three bytes at most
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

} // namespace gomoku::platform
#endif
