// settings.txt, which keeps the choices of the Settings menu between runs.
#pragma once

#include "gomoku/app/settings.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace gomoku {

// Empty if there is no data directory.
std::filesystem::path get_settings_path();

class SettingsStore {
public:
    explicit SettingsStore(std::filesystem::path path);

    // The valid lines, in file order.
    const std::vector<SettingChoice>& get_choices() const { return choices_; }
    // One message if the file is unreadable, and one for each invalid line.
    std::vector<std::string> get_parse_errors(Language language) const;
    std::string get_file_name() const;

    // Keeps the file's other lines. Returns false if it cannot be read or written.
    bool save_setting(const SettingChoice& choice) const;

private:
    struct InvalidLine {
        int number;
        std::string text;
    };

    std::filesystem::path path_;
    bool is_readable_ = true;
    std::vector<SettingChoice> choices_;
    std::vector<InvalidLine> invalid_lines_;
};

} // namespace gomoku
