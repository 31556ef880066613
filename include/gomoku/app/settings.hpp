// The settings. One table, in settings.cpp, defines each of them for the Settings menu, for
// settings.txt and for the command line.
#pragma once

#include "gomoku/game/rules.hpp"
#include "gomoku/messages/message.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {

enum class HumanSide { black, white, both, neither };

// An empty field is decided by the saved game, or else has its default.
struct GameSettings {
    std::optional<std::string> level;
    std::optional<HumanSide> human_side;
    std::optional<Rule> rule;
    std::optional<int> board_size;
};

struct Settings {
    GameSettings game;
    Language language = detect_system_language();
    bool shows_move_numbers = false;
    bool plays_sound = false;
};

// A setting and its value as they are typed and stored, such as "rule" and "renju".
struct SettingChoice {
    std::string name;
    std::string value;
};

struct SettingValue {
    std::string name;
    std::string label;
    std::optional<Message> flag_help = {}; // if present, the option for this value is --NAME
};

// The option --NAME VALUE_NAME.
struct SettingOption {
    std::string value_name;
    Message help;
};

enum class SettingScope {
    game,    // a field of GameSettings, which the active mode applies
    program, // any other field of Settings
};

struct SettingDefinition {
    std::string name;
    Message label;
    SettingScope scope;
    std::vector<SettingValue> (*list_values)(Language language);
    // Both use SettingValue::name.
    std::string (*get_value)(const Settings& settings);
    void (*set_value)(Settings& settings, const std::string& value);
    std::optional<SettingOption> option = {};
    bool is_range = false; // the values are consecutive integers, and the menu shows - and +
};

// In the order of the menu.
const std::vector<SettingDefinition>& get_setting_table();
// Returns nullptr if no setting has this name.
const SettingDefinition* find_setting(const std::string& name);

// Returns false, and leaves `settings` unchanged, if `choice` names no value of a setting.
bool apply_setting(Settings& settings, const SettingChoice& choice);

} // namespace gomoku
