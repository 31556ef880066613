#include "gomoku/cli/program.hpp"

#include "gomoku/cli/bootstrap.hpp"
#include "gomoku/cli/completion.hpp"
#include "gomoku/cli/manual.hpp"
#include "gomoku/cli/network_subcommands.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/manual.hpp"
#include "gomoku/platform/out_of_memory.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/line_front_end.hpp"
#include "gomoku/version.hpp"

#include <algorithm>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

using Arguments = std::vector<std::string>;

// These two describe all the subcommands, themselves included.
std::vector<Subcommand> make_documentation_subcommands() {
    const auto print_manual = [](const Options& options) {
        platform::print(generate_manual_page(make_command_line_spec(), options.settings.language));
        return ExitStatus::success;
    };
    const auto print_completion = [](const Options& /*options*/) {
        platform::print(generate_bash_completion(make_command_line_spec()));
        return ExitStatus::success;
    };
    return {
        {"manual", {}, text::summary_manual, {}, {"gomoku manual | man -l -"}, print_manual},
        {"completion",
         {},
         text::summary_completion,
         {},
         {"source <(gomoku completion)"},
         print_completion},
    };
}

// Tournament managers pass no arguments. Piskvork uses pipes only for an executable whose name
// starts with "pbrain-", and Yixin-Board runs the one that is named "engine".
bool has_engine_name(const std::string& executable_path) {
    const std::string name =
        normalize_input(executable_path.substr(executable_path.find_last_of("/\\") + 1));
    return name.rfind("pbrain-", 0) == 0 || name == "engine" || name == "engine.exe";
}

// Applies --lang before parsing, so that an error in an earlier option is in that language too.
void apply_language_option(const Arguments& arguments, Settings& settings) {
    constexpr std::string_view prefix = "--lang=";
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        const bool has_separate_value = *argument == "--lang" && argument + 1 != arguments.end();
        const std::string option =
            normalize_input(has_separate_value ? "--lang=" + argument[1] : *argument);
        if (option.rfind(prefix, 0) == 0) {
            apply_setting(settings, {"lang", option.substr(prefix.size())});
        }
    }
}

// Throws if `operand` is neither a file nor a move string, and resembles a subcommand's name.
void check_subcommand_typo(const std::string& operand, const std::vector<Subcommand>& subcommands) {
    std::vector<std::string> names;
    for (const Subcommand& subcommand : subcommands) {
        names.push_back(subcommand.name);
    }
    const std::optional<std::string> closest_name =
        find_closest_match(normalize_input(operand), names);
    std::error_code ignored;
    if (closest_name && !parse_move_string(operand) &&
        !std::filesystem::exists(platform::to_path(operand), ignored)) {
        throw UsageError(text::mistyped_subcommand, {operand, *closest_name});
    }
}

void check_operand_count(const Subcommand& subcommand, const Arguments& operands) {
    const std::vector<std::string>& expected = subcommand.operands;
    if (operands.size() > expected.size()) {
        throw UsageError(text::extra_operand, {operands[expected.size()]});
    }
    if (operands.size() < expected.size() && expected[operands.size()].front() != '[') {
        throw UsageError(text::missing_operand, {expected[operands.size()]});
    }
}

ExitStatus run_subcommand(const Subcommand& subcommand, const CommandLineSpec& spec,
                          const Options& options) {
    if (options.help) {
        platform::print(format_help(subcommand, spec, options.settings.language));
        return ExitStatus::success;
    }
    if (options.version) {
        platform::print(std::string("gomoku ") + version + "\n");
        return ExitStatus::success;
    }
    return subcommand.run ? subcommand.run(options)
                          : run_application(options, subcommand.make_mode_requests(options));
}

std::string format_error(const std::string& text) {
    return "gomoku: " + text + "\n";
}

// Runs the subcommand that `arguments` names, and prints any error.
ExitStatus dispatch_arguments(Arguments arguments, Options& options) {
    const CommandLineSpec spec = make_command_line_spec();
    const Subcommand subcommand = extract_subcommand(arguments, spec);
    try {
        parse_arguments(arguments, subcommand, spec, options);
        return run_subcommand(subcommand, spec, options);
    } catch (const UserError& error) {
        const Language language = options.settings.language;
        platform::print_error(format_error(error.format_message(language)));
        if (error.get_exit_status() == ExitStatus::usage_error) {
            platform::print_error(
                translate(text::see_help, language, {format_invocation(subcommand)}) + "\n");
        }
        return error.get_exit_status();
    } catch (const std::exception& error) {
        platform::print_error(format_error(format_exception(error, options.settings.language)));
        return ExitStatus::failure;
    }
}

} // namespace

// To add a subcommand, list it here. The order is that of the help.
CommandLineSpec make_command_line_spec() {
    CommandLineSpec spec = {make_play_subcommand(), {}, make_global_options()};
    const std::vector<std::vector<Subcommand>> groups = {
        make_record_subcommands(),
        make_analysis_subcommands(),
        {make_review_subcommand(), make_puzzle_subcommand()},
        make_network_subcommands(),
        {make_engine_subcommand(), make_match_subcommand()},
        make_documentation_subcommands()};
    for (const std::vector<Subcommand>& group : groups) {
        spec.subcommands.insert(spec.subcommands.end(), group.begin(), group.end());
    }
    return spec;
}

// Options may precede the name, as in "gomoku --lang zh stats".
Subcommand extract_subcommand(Arguments& arguments, const CommandLineSpec& spec) {
    const std::vector<Option> options =
        concat_options({spec.default_subcommand.options, spec.global_options});
    auto argument = arguments.begin();
    for (; argument != arguments.end() && argument->rfind("--", 0) == 0; ++argument) {
        const bool takes_value =
            std::any_of(options.begin(), options.end(), [&](const Option& option) {
                return option.name == *argument && !option.value_name.empty();
            });
        argument += takes_value && argument + 1 != arguments.end() ? 1 : 0;
    }
    for (const Subcommand& subcommand : spec.subcommands) {
        if (argument != arguments.end() && subcommand.name == normalize_input(*argument)) {
            arguments.erase(argument);
            return subcommand;
        }
    }
    return spec.default_subcommand;
}

void parse_arguments(const Arguments& arguments, const Subcommand& subcommand,
                     const CommandLineSpec& spec, Options& options) {
    parse_options(arguments, concat_options({subcommand.options, spec.global_options}), options);
    if (options.help || options.version) {
        return;
    }
    if (subcommand.name.empty() && !options.operands.empty()) {
        check_subcommand_typo(options.operands.front(), spec.subcommands);
    }
    check_operand_count(subcommand, options.operands);
}

ExitStatus run_program(const std::vector<std::string>& command_line) {
    platform::prepare_standard_streams();
    Arguments arguments = command_line;
    if (!arguments.empty() && has_engine_name(arguments.front())) {
        arguments.front() = "engine";
    } else if (!arguments.empty()) {
        arguments.erase(arguments.begin());
    }
    Options options;
    apply_language_option(arguments, options.settings);
    const Language language = options.settings.language;
    platform::install_out_of_memory_handler(format_error(translate(text::out_of_memory, language)));

    ExitStatus status = dispatch_arguments(arguments, options);
    if (const std::error_code error = platform::get_output_error()) {
        platform::print_error(format_error(
            translate(text::cannot_write_output, language, {format_error_code(error, language)})));
        status = ExitStatus::failure;
    }
    keep_window_open(language);
    return status;
}

} // namespace gomoku
