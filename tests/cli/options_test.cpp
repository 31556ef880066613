// Argument parsing, and how the options reach the application.
#include "gomoku/app/settings.hpp"
#include "gomoku/cli/program.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

using Arguments = std::vector<std::string>;

Options parse_command_line(Arguments arguments) {
    const CommandLineSpec spec = make_command_line_spec();
    const Subcommand subcommand = extract_subcommand(arguments, spec);
    Options options;
    options.settings.language = Language::english;
    parse_arguments(arguments, subcommand, spec, options);
    return options;
}

// Returns an empty string if the application starts.
std::string get_usage_error(const Arguments& arguments) {
    try {
        const ApplicationFixture fixture(arguments);
    } catch (const UsageError& error) {
        return error.format_message(Language::english);
    }
    return "";
}

} // namespace

TEST_CASE("Each value in the setting table that has an option is accepted on the command line") {
    int value_count = 0;
    for (const SettingDefinition& setting : get_setting_table()) {
        for (const SettingValue& value : setting.list_values(Language::english)) {
            if (value.flag_help || setting.option) {
                const std::string argument =
                    "--" + (value.flag_help ? value.name : setting.name + "=" + value.name);
                CAPTURE(argument);
                CHECK(setting.get_value(parse_command_line({argument}).settings) == value.name);
                ++value_count;
            }
        }
    }
    CHECK(value_count > 0);
}

TEST_CASE("The last value of an option applies, but the options of the side are exclusive") {
    CHECK(parse_command_line({"--size", "9", "--size", "011"}).settings.game.board_size == 11);
    CHECK(get_usage_error({"--side", "black", "--side", "black"}).empty());
    CHECK(get_usage_error({"--side", "white", "--watch"}) ==
          "Give only one of --side, --two-players and --watch.");
    CHECK(get_usage_error({"--side", "watch"}) == "--side takes one of black, white, not 'watch'.");
}

TEST_CASE("The command line names at most one first game") {
    const Arguments arguments =
        GENERATE(Arguments{"h8", "--from", "i9"}, Arguments{"h8", "--resume"},
                 Arguments{"--from", "h8", "--resume"});
    CHECK(get_usage_error(arguments) == "Give only one of GAME, --from and --resume.");
}

TEST_CASE("The option --game requires a source") {
    CHECK_THAT(get_usage_error({"--game", "2"}), has_substring("--game needs a file"));
}

TEST_CASE("The full screen reads settings.txt, and the command line overrides it") {
    const TemporaryDirectory home;
    write_file(home.get_path() / "settings.txt", "lang zh\nrule renju\nsize 9\nsize 99\n");
    const ApplicationFixture fixture({"--size", "11", "--lang", "en"}, true, home.get_path());
    const ViewModel model = fixture.get_view_model();
    CHECK(model.game.rule() == Rule::renju);
    CHECK(model.game.board().size() == 11);
    CHECK(model.language == Language::english);
    CHECK_FALSE(fixture.context.game_overrides.rule.has_value());
    CHECK_THAT(fixture.front_end.notices, has_substring("size 99"));
}

TEST_CASE("The plain board ignores settings.txt") {
    const TemporaryDirectory home;
    write_file(home.get_path() / "settings.txt", "rule renju\nsize 99\n");
    const ApplicationFixture fixture({}, false, home.get_path());
    CHECK(fixture.get_view_model().game.rule() == Rule::freestyle);
    CHECK(fixture.front_end.notices.empty());
}
