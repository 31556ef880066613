#include "gomoku/app/settings.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/game/rule_names.hpp"
#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using Values = std::vector<SettingValue>;

Values list_levels(Language language) {
    Values values;
    for (const std::string& level : list_level_names()) {
        values.push_back({level, get_level_label(level, language)});
    }
    return values;
}

// In the order of HumanSide.
Values list_sides(Language language) {
    return {{"black", translate(text::black, language)},
            {"white", translate(text::white, language)},
            {"two-players", translate(text::value_two_players, language), text::option_two_players},
            {"watch", translate(text::value_watch, language), text::option_watch}};
}

std::string get_side(const Settings& settings) {
    const HumanSide side = settings.game.human_side.value_or(HumanSide::black);
    return list_sides(Language::english)[static_cast<std::size_t>(side)].name;
}

void set_side(Settings& settings, const std::string& name) {
    const Values sides = list_sides(Language::english);
    const auto found = std::find_if(sides.begin(), sides.end(),
                                    [&](const SettingValue& side) { return side.name == name; });
    settings.game.human_side = static_cast<HumanSide>(found - sides.begin());
}

Values list_rules(Language language) {
    Values values;
    for (const RuleName& entry : rule_names) {
        values.push_back({std::string(entry.name), get_rule_label(entry.rule, language)});
    }
    return values;
}

Values list_sizes(Language /*language*/) {
    Values values;
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        const std::string name = std::to_string(size);
        values.push_back({name, name + " x " + name});
    }
    return values;
}

Values list_languages(Language language) {
    return {{"en", translate(text::value_english, language)},
            {"zh", translate(text::value_chinese, language)}};
}

// Defines an on/off setting that is stored in `Field`.
template <bool Settings::* Field>
SettingDefinition define_toggle(const std::string& name, const Message& label,
                                const std::optional<SettingOption>& option = std::nullopt) {
    return {name,
            label,
            SettingScope::program,
            [](Language language) -> Values {
                return {{"off", translate(text::value_off, language)},
                        {"on", translate(text::value_on, language)}};
            },
            [](const Settings& settings) -> std::string { return settings.*Field ? "on" : "off"; },
            [](Settings& settings, const std::string& value) { settings.*Field = value == "on"; },
            option};
}

} // namespace

// To add a setting, give it a field in Settings and a row here.
const std::vector<SettingDefinition>& get_setting_table() {
    static const std::vector<SettingDefinition> table = {
        {"level", text::setting_level, SettingScope::game, list_levels,
         [](const Settings& settings) { return settings.game.level.value_or(default_level); },
         [](Settings& settings, const std::string& value) { settings.game.level = value; },
         SettingOption{"NAME", text::option_level}},

        {"side", text::setting_side, SettingScope::game, list_sides, get_side, set_side,
         SettingOption{"COLOR", text::option_side}},

        {"rule", text::setting_rule, SettingScope::game, list_rules,
         [](const Settings& settings) {
             return std::string(get_rule_names(settings.game.rule.value_or(Rule::freestyle)).name);
         },
         [](Settings& settings, const std::string& value) {
             settings.game.rule = parse_rule(value);
         },
         SettingOption{"NAME", text::option_rule}},

        {"size", text::setting_size, SettingScope::game, list_sizes,
         [](const Settings& settings) {
             return std::to_string(settings.game.board_size.value_or(Board::default_size));
         },
         [](Settings& settings, const std::string& value) {
             settings.game.board_size = std::stoi(value);
         },
         SettingOption{"N", text::option_size}, true},

        {"lang", text::setting_language, SettingScope::program, list_languages,
         [](const Settings& settings) -> std::string {
             return settings.language == Language::chinese ? "zh" : "en";
         },
         [](Settings& settings, const std::string& value) {
             settings.language = value == "zh" ? Language::chinese : Language::english;
         },
         SettingOption{"en|zh", text::option_language}},

        define_toggle<&Settings::shows_move_numbers>("numbers", text::setting_numbers),
        define_toggle<&Settings::plays_sound>("sound", text::setting_sound),
    };
    return table;
}

const SettingDefinition* find_setting(const std::string& name) {
    for (const SettingDefinition& setting : get_setting_table()) {
        if (setting.name == name) {
            return &setting;
        }
    }
    return nullptr;
}

bool apply_setting(Settings& settings, const SettingChoice& choice) {
    const SettingDefinition* setting = find_setting(choice.name);
    if (setting == nullptr) {
        return false;
    }
    const std::optional<std::int64_t> number = parse_integer(choice.value); // "09" is 9
    const std::string name = number ? std::to_string(*number) : choice.value;
    for (const SettingValue& value : setting->list_values(settings.language)) {
        if (value.name == name) {
            setting->set_value(settings, value.name);
            return true;
        }
    }
    return false;
}

} // namespace gomoku
