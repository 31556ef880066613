#include "gomoku/cli/option_parser.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/number_parser.hpp"
#include "gomoku/ui/user_error.hpp"

#include <chrono>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

const Option& find_option(const std::string& name, const std::vector<Option>& known_options) {
    std::vector<std::string> known_names;
    for (const Option& option : known_options) {
        if (option.name == name) {
            return option;
        }
        known_names.push_back(option.name);
    }
    if (const std::optional<std::string> closest_name = find_closest_match(name, known_names)) {
        throw UsageError(text::mistyped_option, {name, *closest_name});
    }
    throw UsageError(text::unknown_option, {name});
}

} // namespace

Option make_flag_option(const std::string& name, const Message& help, bool Options::* field) {
    return {name, "", help,
            [field](Options& options, const std::string& /*value*/) { options.*field = true; }};
}

Option make_string_option(const std::string& name, const std::string& value_name,
                          const Message& help, std::optional<std::string> Options::* field) {
    return {name, value_name, help,
            [field](Options& options, const std::string& value) { options.*field = value; }};
}

int parse_int_option(const std::string& option, const std::string& value, int min_value,
                     int max_value) {
    return static_cast<int>(parse_integer_option(option, value, min_value, max_value));
}

std::chrono::milliseconds parse_seconds_option(const std::string& option, const std::string& value,
                                               double min_seconds) {
    constexpr double max_seconds = 24 * 60 * 60;
    const double seconds = parse_real_option(option, value, min_seconds, max_seconds);
    return std::chrono::milliseconds(std::llround(1000 * seconds));
}

void parse_options(const std::vector<std::string>& arguments,
                   const std::vector<Option>& known_options, Options& options) {
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        if (*argument == "--") {
            options.operands.insert(options.operands.end(), argument + 1, arguments.end());
            return;
        }
        if (argument->size() < 2 || argument->front() != '-') {
            options.operands.push_back(*argument);
            continue;
        }
        const std::size_t equals_index = argument->find('=');
        const std::string name =
            *argument == "-h" ? "--help" : normalize_input(argument->substr(0, equals_index));
        const Option& option = find_option(name, known_options);
        std::string value;
        if (equals_index != std::string::npos) {
            if (option.value_name.empty()) {
                throw UsageError(text::takes_no_value, {option.name});
            }
            value = argument->substr(equals_index + 1);
        } else if (!option.value_name.empty()) {
            if (++argument == arguments.end()) {
                throw UsageError(text::needs_value, {option.name, option.value_name});
            }
            value = *argument;
        }
        option.apply(options, value);
    }
}

} // namespace gomoku
