#include "gomoku/cli/match_players.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/match.hpp"
#include "gomoku/platform/child_process.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/algorithm.hpp"
#include "gomoku/util/strings.hpp"

#include <atomic>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

using Arguments = std::vector<std::string>;

engine::SearchLimits make_search_limits(const Options& options) {
    constexpr engine::Milliseconds default_move_time{1000};
    const EngineOptions& engine_options = options.engine;
    engine::SearchLimits limits;
    limits.game_time = options.match.game_time;
    limits.move_time =
        engine_options.time || limits.game_time ? engine_options.time : default_move_time;
    limits.depth = engine_options.depth;
    limits.nodes = engine_options.nodes;
    limits.threads = engine_options.threads.value_or(1);
    return limits;
}

Options apply_level_arguments(Options options, const Arguments& arguments) {
    options.operands.clear();
    parse_options(arguments, make_level_options(), options);
    if (!options.operands.empty()) {
        throw UsageError(text::extra_operand, {options.operands.front()});
    }
    return options;
}

// Starts `command` once, so that a mistyped name is an error and not a match of forfeits.
void check_engine_starts(const Arguments& command, Language language) {
    try {
        const platform::ChildProcess process(command);
    } catch (const std::system_error& error) {
        throw UserError(text::cannot_start,
                        {command.front(), join_strings(list_level_names(), ", "),
                         format_error_code(error.code(), language)});
    }
}

bool is_existing_file(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(platform::to_path(path), ignored);
}

} // namespace

Arguments split_command_line(const std::string& command) {
    Arguments arguments;
    bool is_in_argument = false;
    char quote = '\0';
    for (const char character : command) {
        if (quote == '\0' && is_whitespace(character)) {
            is_in_argument = false;
            continue;
        }
        if (!is_in_argument) {
            arguments.emplace_back();
            is_in_argument = true;
        }
        if (character == quote) {
            quote = '\0';
        } else if (quote == '\0' && (character == '"' || character == '\'')) {
            quote = character;
        } else {
            arguments.back() += character;
        }
    }
    if (quote != '\0') {
        throw UsageError(text::unclosed_quote, {command});
    }
    return arguments;
}

match::PlayerConfig make_player_config(const std::string& operand, const Options& options) {
    // The shell has already removed the quotes from a path that contains spaces.
    const Arguments arguments =
        is_existing_file(operand) ? Arguments{operand} : split_command_line(operand);
    if (arguments.empty()) {
        throw UsageError(text::empty_player);
    }
    const std::string level = normalize_input(arguments.front());
    const Arguments levels = list_level_names();
    if (!is_one_of(level, levels)) {
        check_engine_starts(arguments, options.settings.language);
        return {operand, make_search_limits(options),
                [arguments](unsigned /*seed*/, const std::atomic<bool>& stop_flag) {
                    return match::make_external_player(arguments, stop_flag);
                }};
    }
    const Options level_options =
        apply_level_arguments(options, {arguments.begin() + 1, arguments.end()});
    return {operand, make_search_limits(level_options),
            [level, level_options](unsigned seed, const std::atomic<bool>& stop_flag) {
                return match::make_searcher_player(make_searcher(level, level_options.engine, seed,
                                                                 level_options.settings.language),
                                                   stop_flag);
            }};
}

} // namespace gomoku
