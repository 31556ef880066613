// The options that several subcommands share. Those of the settings are generated from the setting
// table in app/settings.cpp.
#include "gomoku/app/settings.hpp"
#include "gomoku/cli/option_parser.hpp"
#include "gomoku/cli/subcommand.hpp"
#include "gomoku/engine/analysis.hpp"
#include "gomoku/game/board.hpp"
#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/messages/swap2.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/number_parser.hpp"
#include "gomoku/ui/user_error.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using Value = const std::string&;

constexpr int max_point_count = Board::max_size * Board::max_size;
constexpr std::int64_t max_node_count = 1'000'000'000'000;
constexpr const char* global_setting_name = "lang";

// --- The options of the setting table

// Returns the values of `setting` that have a flag of their own, or else those that have none.
std::vector<std::string> list_value_names(const SettingDefinition& setting, bool has_flag) {
    std::vector<std::string> names;
    for (const SettingValue& value : setting.list_values(Language::english)) {
        if (value.flag_help.has_value() == has_flag) {
            names.push_back(value.name);
        }
    }
    return names;
}

// The last value of an option applies, unless its setting also has flags: those are exclusive.
void store_setting(Options& options, const SettingDefinition& setting, Value value) {
    const std::vector<std::string> flags = list_value_names(setting, true);
    for (const SettingChoice& choice : options.setting_choices) {
        if (!flags.empty() && choice.name == setting.name && choice.value != value) {
            std::vector<std::string> names = {"--" + setting.name};
            for (const std::string& flag : flags) {
                names.push_back("--" + flag);
            }
            const std::string last_name = names.back();
            names.pop_back();
            const std::string separator =
                translate(text::list_separator, options.settings.language);
            throw UsageError(text::conflicting_options,
                             {join_strings(names, separator), last_name});
        }
    }
    setting.set_value(options.settings, value);
    options.setting_choices.push_back({setting.name, value});
}

std::string parse_setting_value(const SettingDefinition& setting, Value value) {
    const std::string option = "--" + setting.name;
    const std::vector<std::string> choices = list_value_names(setting, false);
    if (setting.is_range) {
        return std::to_string(
            parse_int_option(option, value, std::stoi(choices.front()), std::stoi(choices.back())));
    }
    std::string choice = normalize_input(value);
    if (!is_one_of(choice, choices)) {
        throw UsageError(text::needs_choice, {option, join_strings(choices, ", "), value});
    }
    return choice;
}

// `setting` is a row of the static table, so the options may refer to it.
std::vector<Option> make_options_for_setting(const SettingDefinition& setting) {
    std::vector<Option> generated;
    if (setting.option) {
        generated.push_back(
            {"--" + setting.name, setting.option->value_name, setting.option->help,
             [&setting](Options& options, Value value) {
                 store_setting(options, setting, parse_setting_value(setting, value));
             },
             setting.is_range ? std::vector<std::string>() : list_value_names(setting, false)});
    }
    for (const SettingValue& value : setting.list_values(Language::english)) {
        if (value.flag_help) {
            generated.push_back({"--" + value.name, "", *value.flag_help,
                                 [&setting, name = value.name](Options& options, Value) {
                                     store_setting(options, setting, name);
                                 }});
        }
    }
    return generated;
}

// --- The other options

void set_seed(Options& options, Value value) {
    options.engine.seed = static_cast<unsigned>(
        parse_integer_option("--seed", value, 0, std::numeric_limits<unsigned>::max()));
}

void set_game_number(Options& options, Value value) {
    options.game_number = static_cast<std::size_t>(
        parse_int_option("--game", value, 1, std::numeric_limits<int>::max()));
}

std::vector<Option> make_shared_options() {
    return concat_options({make_setting_options(),
                           make_level_options(),
                           {{"--seed", "N", text::option_seed, set_seed},
                            {"--game", "N", text::option_game, set_game_number},
                            make_flag_option("--resume", text::option_resume, &Options::resume),
                            make_flag_option("--swap2", text::option_swap2, &Options::uses_swap2),
                            make_flag_option("--plain", text::option_plain, &Options::plain),
                            make_flag_option("--json", text::option_json, &Options::json)}});
}

} // namespace

std::vector<Option> select_shared_options(const std::vector<std::string>& names) {
    const std::vector<Option> table = make_shared_options();
    std::vector<Option> selected;
    for (const std::string& name : names) {
        const auto found = std::find_if(table.begin(), table.end(),
                                        [&](const Option& option) { return option.name == name; });
        if (found == table.end()) {
            throw std::invalid_argument("unknown shared option " + name);
        }
        selected.push_back(*found);
    }
    return selected;
}

std::vector<Option> make_setting_options() {
    std::vector<std::vector<Option>> lists;
    for (const SettingDefinition& setting : get_setting_table()) {
        if (setting.name != global_setting_name) {
            lists.push_back(make_options_for_setting(setting));
        }
    }
    return concat_options(lists);
}

std::vector<Option> make_level_options() {
    return {
        {"--top-n", "N", text::option_top_n,
         [](Options& options, Value value) {
             options.engine.top_n = parse_int_option("--top-n", value, 1, max_point_count);
         }},
        {"--defense", "W", text::option_defense,
         [](Options& options, Value value) {
             options.engine.defense_weight = parse_real_option("--defense", value, 0, 100);
         }},
        {"--time", "SECONDS", text::option_time,
         [](Options& options, Value value) {
             options.engine.time = parse_seconds_option("--time", value, 0.001);
         }},
        {"--depth", "N", text::option_depth,
         [](Options& options, Value value) {
             options.engine.depth = parse_int_option("--depth", value, 1, engine::max_search_depth);
         }},
        {"--nodes", "N", text::option_nodes,
         [](Options& options, Value value) {
             options.engine.nodes = static_cast<std::uint64_t>(
                 parse_integer_option("--nodes", value, 1, max_node_count));
         }},
        {"--threads", "N", text::option_threads,
         [](Options& options, Value value) {
             options.engine.threads =
                 parse_int_option("--threads", value, 1, engine::max_thread_count);
         }},
    };
}

std::vector<Option> make_global_options() {
    return concat_options(
        {make_options_for_setting(*find_setting(global_setting_name)),
         {make_flag_option("--help", text::option_help, &Options::help),
          make_flag_option("--version", text::option_version, &Options::version)}});
}

} // namespace gomoku
