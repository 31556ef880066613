#include "gomoku/cli/completion.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

using Strings = std::vector<std::string>;

// The script consists of a generated lookup table and this function, which queries it.
constexpr const char* completion_function = R"bash(
_gomoku() {
    local word command='' option='' operand_count=0 only_operands='' candidates
    local current=${COMP_WORDS[COMP_CWORD]}
    # Bash splits --level=hard into three words.
    [[ $current == = ]] && current=''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $option ]]; then
            option=''
        elif [[ ! $only_operands && $word == -- ]]; then
            only_operands=yes
        elif [[ ! $only_operands && $word == -?* ]]; then
            _gomoku_get_candidates "$command:$word" && option=$word
        elif [[ ! $command ]] && ((operand_count == 0)) && _gomoku_get_candidates "$word:options"; then
            command=$word
        else
            operand_count=$((operand_count + 1))
        fi
    done

    if [[ $option ]]; then
        _gomoku_get_candidates "$command:$option"
    elif [[ ! $only_operands && $current == -* ]]; then
        _gomoku_get_candidates "$command:options"
    else
        _gomoku_get_candidates "$command:$operand_count" || _gomoku_get_candidates "$command:options"
    fi
    # If no candidate matches, bash completes a file name, and quotes it correctly.
    [[ $candidates == *@files ]] && compopt -o default 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "${candidates%@files}" -- "$current")
}

complete -F _gomoku gomoku
)bash";

// Returns the completions of a placeholder in the help, such as GAME.
Strings list_candidates(const std::string& placeholder) {
    const auto matches_any = [&](const Strings& names) {
        return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
            return placeholder == name || placeholder == "[" + name + "]";
        });
    };
    if (matches_any({"A", "B"})) { // the players of a match: a level or a program
        Strings candidates = list_level_names();
        candidates.emplace_back("@files");
        return candidates;
    }
    return matches_any({"GAME", "FILE", "OUT"}) ? Strings{"@files"} : Strings{};
}

std::string format_table_row(const std::string& key, const Strings& candidates) {
    return "    " + key + ") candidates='" + join_strings(candidates, " ") + "' ;;\n";
}

// `subcommand_names` are further candidates for the first operand.
std::string format_table_rows(const Subcommand& subcommand,
                              const std::vector<Option>& global_options,
                              Strings subcommand_names = {}) {
    const std::string prefix = subcommand.name + ":";
    std::string table;
    Strings names;
    for (const Option& option : concat_options({subcommand.options, global_options})) {
        names.push_back(option.name);
        if (!option.value_name.empty()) {
            table += format_table_row(prefix + option.name, option.choices.empty()
                                                                ? list_candidates(option.value_name)
                                                                : option.choices);
        }
    }
    for (std::size_t index = 0; index < subcommand.operands.size(); ++index) {
        Strings candidates = list_candidates(subcommand.operands[index]);
        candidates.insert(candidates.begin(), subcommand_names.begin(), subcommand_names.end());
        subcommand_names.clear();
        table += format_table_row(prefix + std::to_string(index), candidates);
    }
    return format_table_row(prefix + "options", names) + table;
}

} // namespace

std::string generate_bash_completion(const CommandLineSpec& spec) {
    Strings names;
    std::string table;
    for (const Subcommand& subcommand : spec.subcommands) {
        names.push_back(subcommand.name);
        table += format_table_rows(subcommand, spec.global_options);
    }
    return "# Printed by `gomoku completion`.\n"
           "# shellcheck shell=bash\n\n"
           "# Sets `candidates` for COMMAND:options, COMMAND:--OPTION or COMMAND:OPERAND_INDEX.\n"
           "_gomoku_get_candidates() {\n"
           "    case $1 in\n" +
           format_table_rows(spec.default_subcommand, spec.global_options, names) + table +
           "    *) return 1 ;;\n"
           "    esac\n"
           "}\n" +
           completion_function;
}

} // namespace gomoku
