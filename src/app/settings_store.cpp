#include "gomoku/app/settings_store.hpp"

#include "gomoku/messages/screen.hpp"
#include "gomoku/platform/directories.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/shared_files.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{16} * 1024; // a typical file has about 80

// Lines may end in LF, CR LF or CR. Returns std::nullopt if the file exists but cannot be read.
std::optional<std::vector<std::string>> read_lines(const std::filesystem::path& path) {
    std::string bytes;
    try {
        bytes = platform::read_file(path, max_file_bytes);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) {
            return std::nullopt;
        }
    }
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < bytes.size();) {
        const std::size_t end = std::min(bytes.find_first_of("\r\n", start), bytes.size());
        lines.push_back(bytes.substr(start, end - start));
        start = end + (bytes.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return lines;
}

// "Level = Hard  # why" is read as "level hard". An empty line gives an empty name.
SettingChoice parse_setting_line(const std::string& line) {
    std::string text = normalize_input(line);
    text = text.substr(0, text.find('#'));
    std::replace_if(
        text.begin(), text.end(),
        [](char byte) { return std::string_view("=:,;").find(byte) != std::string_view::npos; },
        ' ');
    const ParsedCommand tokens = split_command(text);
    return {tokens.name, tokens.argument};
}

} // namespace

std::filesystem::path get_settings_path() {
    const std::optional<std::filesystem::path> directory = platform::get_data_directory();
    return directory ? *directory / "settings.txt" : std::filesystem::path();
}

SettingsStore::SettingsStore(std::filesystem::path path) : path_(std::move(path)) {
    const std::optional<std::vector<std::string>> lines = read_lines(path_);
    is_readable_ = lines.has_value();
    int line_number = 0;
    for (const std::string& line : lines.value_or(std::vector<std::string>())) {
        ++line_number;
        const SettingChoice choice = parse_setting_line(line);
        if (Settings ignored; apply_setting(ignored, choice)) {
            choices_.push_back(choice);
        } else if (!choice.name.empty()) {
            invalid_lines_.push_back({line_number, platform::sanitize_text(line)});
        }
    }
}

std::string SettingsStore::get_file_name() const {
    return path_.empty() ? "GOMOKU_HOME" : platform::sanitize_text(platform::to_utf8(path_));
}

std::vector<std::string> SettingsStore::get_parse_errors(Language language) const {
    std::vector<std::string> errors;
    if (!is_readable_) {
        errors.push_back(translate(text::settings_not_read, language, {get_file_name()}));
    }
    for (const InvalidLine& line : invalid_lines_) {
        errors.push_back(translate(text::invalid_setting_line, language,
                                   {get_file_name(), std::to_string(line.number), line.text}));
    }
    return errors;
}

// The file is read again, since another window may have changed it.
bool SettingsStore::save_setting(const SettingChoice& choice) const {
    if (path_.empty()) {
        return false;
    }
    try {
        const platform::UpdateLock lock(path_.parent_path());
        const std::optional<std::vector<std::string>> lines = read_lines(path_);
        if (!lines) {
            return false;
        }
        std::string text;
        for (const std::string& line : *lines) {
            text += parse_setting_line(line).name == choice.name ? "" : line + "\n";
        }
        platform::replace_file(path_, text + choice.name + " " + choice.value + "\n");
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

} // namespace gomoku
