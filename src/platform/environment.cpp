#include "gomoku/platform/environment.hpp"

#include "gomoku/platform/streams.hpp"
#include "gomoku/platform/windows.hpp"

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#ifdef _WIN32
#include <shellapi.h>
#endif

namespace gomoku::platform {

#ifdef _WIN32

// The arguments of main() have passed through the ANSI code page, which loses characters.
std::vector<std::string> get_command_line(int /*argument_count*/, char** /*arguments*/) {
    int argument_count = 0;
    wchar_t** wide_arguments = CommandLineToArgvW(GetCommandLineW(), &argument_count);
    std::vector<std::string> utf8_arguments;
    for (int index = 0; index < argument_count; ++index) {
        utf8_arguments.push_back(to_utf8(wide_arguments[index]));
    }
    LocalFree(wide_arguments);
    return utf8_arguments;
}

std::optional<std::string> get_environment_variable(const std::string& name) {
    const std::wstring wide_name = to_utf16(name);
    std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
    value.resize(
        GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    if (value.empty()) {
        return std::nullopt;
    }
    return to_utf8(value);
}

bool is_locale_chinese() {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE;
}

bool will_window_close_on_exit() {
    DWORD process_id = 0;
    return !is_console_closing && is_terminal(Stream::input) && is_terminal(Stream::output) &&
           GetConsoleProcessList(&process_id, 1) == 1;
}

#else

std::vector<std::string> get_command_line(int argument_count, char** arguments) {
    return {arguments, arguments + argument_count};
}

std::optional<std::string> get_environment_variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    if (value == nullptr || *value == '\0') {
        return std::nullopt;
    }
    return value;
}

// The variables are in the order of precedence that POSIX specifies.
bool is_locale_chinese() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::optional<std::string> locale = get_environment_variable(name)) {
            return locale->rfind("zh", 0) == 0;
        }
    }
    return false;
}

bool will_window_close_on_exit() {
    return false;
}

#endif

} // namespace gomoku::platform
