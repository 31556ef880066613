// The manual page and bash completion, against --help and a real bash.
#include "gomoku/app/levels.hpp"
#include "gomoku/ui/columns.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

using Strings = std::vector<std::string>;

// Returns the first token of each row under a heading of `gomoku COMMAND --help`.
Strings list_help_rows(const std::string& command, const std::string& heading) {
    const std::string help =
        run_gomoku(command.empty() ? Strings{"--help"} : Strings{command, "--help"}).output;
    std::istringstream lines(help.substr(help.find('\n', help.find(heading)) + 1));
    Strings names;
    for (std::string line; std::getline(lines, line) && line.rfind("  ", 0) == 0;) {
        names.push_back(line.substr(2, line.find(' ', 2) - 2));
    }
    REQUIRE(!names.empty());
    return names;
}

Strings list_subcommands() {
    return list_help_rows("", "Other commands");
}

std::string remove_backslashes(std::string text) {
    text.erase(std::remove(text.begin(), text.end(), '\\'), text.end());
    return text;
}

} // namespace

TEST_CASE("The manual has each subcommand, and under it each option of its help") {
    const std::string language = GENERATE("en", "zh");
    const std::string page = remove_backslashes(run_gomoku({"manual", "--lang", language}).output);
    const std::size_t commands_offset = page.find(".SS");
    const auto has_entry = [](const std::string& option) {
        return has_substring(".TP\nfB" + option + "fR");
    };
    for (const std::string& option : list_help_rows("", "Options:")) {
        CHECK_THAT(page.substr(0, commands_offset), has_entry(option));
    }
    const Strings global_options = list_help_rows("manual", "Options:");
    for (const std::string& command : list_subcommands()) {
        const std::size_t start = page.find(".SS fBgomoku " + command + "fR");
        REQUIRE(start != std::string::npos);
        const std::string section = page.substr(start, page.find("\n.S", start) - start);
        for (const std::string& option : list_help_rows(command, "Options:")) {
            CAPTURE(command, option);
            if (std::count(global_options.begin(), global_options.end(), option) == 0) {
                CHECK_THAT(section, has_entry(option));
            } else {
                CHECK_THAT(section, !has_entry(option));
            }
        }
    }
}

#ifndef _WIN32
namespace {

// Returns the completions of `tokens`, split as bash does. "(files)" stands for bash's file names.
std::string get_completions(Strings tokens) {
    static const std::string script = run_gomoku({"completion"}).output + R"(
        compopt() { echo -n '(files)'; }
        COMP_WORDS=("$0" "$@") COMP_CWORD=$#
        _gomoku
        echo -n "${COMPREPLY[*]}")";
    tokens.insert(tokens.begin(), {"bash", "-c", script, "gomoku"});
    const TemporaryDirectory home;
    const ProcessResult result = run_command_line(tokens, "", home.get_path());
    CHECK(result.error_output.empty());
    return result.output;
}

} // namespace

TEST_CASE("Completion offers the subcommands and options that the help lists") {
    CHECK(get_completions({""}) == "(files)" + join_strings(list_subcommands(), " "));
    CHECK(get_completions({"-"}) == join_strings(list_help_rows("", "Options:"), " "));
    for (const std::string& command : list_subcommands()) {
        CHECK(get_completions({command, "--"}) ==
              join_strings(list_help_rows(command, "Options:"), " "));
    }
}

TEST_CASE("Completion offers an option's choices, however the option is written") {
    CHECK(get_completions({"--level", ""}) == join_strings(list_level_names(), " "));
    CHECK(get_completions({"--rule", ""}) == "freestyle standard renju");
    CHECK(get_completions({"--side", "="}) == "black white");
    CHECK(get_completions({"analyze", "h8", "--rule", "=", "r"}) == "renju");
    CHECK(get_completions({"--lang", "=", "zh", "convert", "--fo"}) == "--force");
    CHECK(get_completions({"--lang", "zh", "conv"}) == "(files)convert");
}

TEST_CASE("Completion offers files only where a file is expected") {
    CHECK(get_completions({"--from", ""}) == "(files)");
    CHECK(get_completions({"convert", "--force", "a.sgf", ""}) == "(files)");
    CHECK(get_completions({"replay", "--", "-"}) == "(files)");
    CHECK(get_completions({"match", "--games", "2", "easy", "mas"}) == "(files)master");
    CHECK(get_completions({"--seed", ""}).empty());
    CHECK(get_completions({"stats", ""}) == "--lang --help --version");
    CHECK(get_completions({"replay", "stats", "--ga"}) == "--game");
}
#endif
