// The parsed command line. An option that was not given is empty, so that a saved game or
// settings.txt can supply its value.
#pragma once

#include "gomoku/app/options.hpp"
#include "gomoku/app/settings.hpp"
#include "gomoku/match/statistics.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/multiplayer/network_options.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

struct MatchOptions {
    std::optional<int> game_count;
    std::optional<std::string> openings_path;
    std::optional<match::Sprt> sprt;
    std::optional<int> concurrency;
    std::optional<std::chrono::milliseconds> game_time;
    std::optional<std::chrono::milliseconds> time_margin;
};

struct Options {
    std::vector<std::string> operands;
    bool help = false;
    bool version = false;

    Settings settings;
    std::vector<SettingChoice> setting_choices; // those given, which override settings.txt
    EngineOptions engine;
    NetworkOptions network;
    MatchOptions match;
    bool uses_swap2 = false;
    bool uses_coach = false;

    // The first game or puzzle
    std::optional<std::string> source;      // --from
    std::optional<std::size_t> game_number; // in a collection, from 1
    bool resume = false;
    std::optional<int> puzzle_grade;
    bool is_missed_win = false;

    // Output
    bool plain = false;
    bool json = false;
    std::optional<int> variation_count;     // --lines
    std::optional<std::string> output_path; // --sgf and --save
    bool force = false;
};

struct Option {
    std::string name;       // with its dashes
    std::string value_name; // for the help, such as "N"; empty for a flag
    Message help;
    // Stores `value` in `options`. Throws UsageError if it is invalid.
    std::function<void(Options& options, const std::string& value)> apply;
    std::vector<std::string> choices = {}; // for shell completion, if the values are few
};

// Returns the named options, from those that several subcommands share. These include the options
// of the setting table, and --swap2.
std::vector<Option> select_shared_options(const std::vector<std::string>& names);
// Every option of the setting table that is not a global option.
std::vector<Option> make_setting_options();
// The options that adjust a level: --top-n, --time and so on.
std::vector<Option> make_level_options();
// The options that every subcommand accepts.
std::vector<Option> make_global_options();

// An option without a value, which sets `field` to true.
Option make_flag_option(const std::string& name, const Message& help, bool Options::* field);
// An option that stores its value in `field` unchanged.
Option make_string_option(const std::string& name, const std::string& value_name,
                          const Message& help, std::optional<std::string> Options::* field);

// Both throw a UsageError that names `option` and the range. The maximum duration is one day.
int parse_int_option(const std::string& option, const std::string& value, int min_value,
                     int max_value);
std::chrono::milliseconds parse_seconds_option(const std::string& option, const std::string& value,
                                               double min_seconds);

// Accepts "--name value" and "--name=value". Other arguments, and all after "--", are operands.
// Throws UsageError.
void parse_options(const std::vector<std::string>& arguments,
                   const std::vector<Option>& known_options, Options& options);

} // namespace gomoku
