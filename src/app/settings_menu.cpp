#include "gomoku/app/settings_menu.hpp"

#include "gomoku/app/mode.hpp"
#include "gomoku/messages/network.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

constexpr const char* command_name = "settings";

MenuRow build_setting_row(const SettingDefinition& setting, const Settings& settings) {
    const std::vector<SettingValue> values = setting.list_values(settings.language);
    const std::string current_name = setting.get_value(settings);
    const auto current = std::find_if(values.begin(), values.end(), [&](const SettingValue& value) {
        return value.name == current_name;
    });
    MenuRow row = {translate(setting.label, settings.language)};
    for (auto value = values.begin(); value != values.end(); ++value) {
        std::string label = value->label;
        if (setting.is_range && value != current) {
            if (std::abs(value - current) > 1) {
                continue;
            }
            label = value < current ? "-" : "+";
        }
        row.choices.push_back({label,
                               std::string(command_name) + " " + setting.name + " " + value->name,
                               value == current});
    }
    return row;
}

// Adds a row with one button, if `mode` has the command.
void add_command_row(Menu& menu, const Mode& mode, const std::string& command, const Message& text,
                     const Message& button_label) {
    if (mode.find_command(command) != nullptr) {
        menu.push_back(
            {mode.format_message(text), command, {{mode.format_message(button_label), command}}});
    }
}

void add_game_rows(Menu& menu, const Mode& mode, const GameSettings& settings) {
    add_command_row(menu, mode, "host", text::setting_host, text::button_host);
    add_command_row(menu, mode, "join", text::setting_join, text::button_join);
    add_command_row(menu, mode, "rejoin", text::setting_rejoin, text::button_rejoin);
    const Game& game = mode.get_game();
    if (settings.rule != game.rule() || settings.board_size != game.board().size()) {
        menu.push_back({mode.format_message(text::setting_deferred)});
        add_command_row(menu, mode, "new", text::next_game, text::start_next_game);
    }
}

void run_settings_command(Mode& mode, const std::string& argument) {
    AppContext& context = mode.get_context();
    if (argument.empty()) {
        context.front_end.show_menu(build_settings_menu(mode).rows);
        return;
    }
    const ParsedCommand tokens = split_command(normalize_input(argument));
    const SettingChoice choice = {tokens.name, tokens.argument};
    Settings changes;
    const bool is_valid = apply_setting(changes, choice);
    const bool affects_game = is_valid && find_setting(choice.name)->scope == SettingScope::game;
    if (!is_valid || (affects_game && !mode.get_game_settings())) {
        mode.show_message(text::no_such_setting, {platform::sanitize_text(argument)});
        return;
    }
    if (affects_game && !mode.apply_game_settings(changes.game)) {
        return;
    }
    apply_setting(context.settings, choice);
    if (context.settings_store && !context.settings_store->save_setting(choice)) {
        mode.show_text(mode.format_message(text::settings_not_saved,
                                           {context.settings_store->get_file_name()}),
                       MessageKind::notice);
    }
    if (!affects_game) {
        mode.show_position();
    }
}

} // namespace

LiveMenu build_settings_menu(const Mode& mode) {
    const std::optional<GameSettings> game_settings = mode.get_game_settings();
    Settings settings = mode.get_context().settings;
    settings.game = game_settings.value_or(GameSettings());
    Menu menu;
    for (const SettingDefinition& setting : get_setting_table()) {
        if (setting.scope != SettingScope::game || game_settings) {
            menu.push_back(build_setting_row(setting, settings));
            menu.emplace_back();
        }
    }
    if (game_settings) {
        add_game_rows(menu, mode, *game_settings);
    }
    return {command_name, menu};
}

Command make_settings_command(const AppContext& context) {
    return {command_name,        "[X Y]",
            text::help_settings, run_settings_command,
            MessageKind::info,   [&context] { return context.front_end.is_full_screen(); }};
}

} // namespace gomoku
