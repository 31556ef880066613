#include "gomoku/cli/subcommand.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/ui/columns.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

std::string format_help_row(const std::string& name, const Message& help, Language language) {
    constexpr std::size_t name_width = 18;
    return "  " + pad_right(name, name_width) + " " + translate(help, language) + "\n";
}

std::string append_operands(std::string name, const Subcommand& subcommand) {
    for (const std::string& operand : subcommand.operands) {
        name += " " + operand;
    }
    return name;
}

} // namespace

std::vector<Option> concat_options(const std::vector<std::vector<Option>>& lists) {
    std::vector<Option> options;
    for (const std::vector<Option>& list : lists) {
        options.insert(options.end(), list.begin(), list.end());
    }
    return options;
}

std::string format_invocation(const Subcommand& subcommand) {
    return subcommand.name.empty() ? "gomoku" : "gomoku " + subcommand.name;
}

std::string format_help(const Subcommand& subcommand, const CommandLineSpec& spec,
                        Language language) {
    const std::string synopsis =
        append_operands(format_invocation(subcommand), subcommand) + " [OPTIONS]";
    std::string help = translate(subcommand.summary, language) + "\n\n" +
                       translate(text::usage, language, {synopsis}) + "\n\n" +
                       translate(text::options_heading, language) + "\n";
    for (const Option& option : concat_options({subcommand.options, spec.global_options})) {
        help += format_help_row(option.name + " " + option.value_name, option.help, language);
    }
    if (subcommand.name.empty()) {
        help += "\n" + translate(text::subcommands_heading, language) + "\n";
        for (const Subcommand& other : spec.subcommands) {
            help += format_help_row(append_operands(other.name, other), other.summary, language);
        }
    }
    help += "\n" + translate(text::examples_heading, language) + "\n";
    for (const std::string& example : subcommand.examples) {
        help += "  " + example + "\n";
    }
    return help;
}

} // namespace gomoku
