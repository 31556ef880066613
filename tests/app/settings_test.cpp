// The setting table, the Settings menu and settings.txt.
#include "gomoku/app/settings_store.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

std::vector<std::string> list_selected_commands(const ApplicationFixture& fixture) {
    std::vector<std::string> commands;
    const LiveMenu menu = fixture.get_view_model().live_menu.value();
    for (const MenuRow& row : menu.rows) {
        for (const ButtonSpec& choice : row.choices) {
            if (choice.is_selected) {
                commands.push_back(choice.command);
            }
        }
    }
    return commands;
}

} // namespace

TEST_CASE("Every value of every setting can be saved, read back and applied") {
    const TemporaryDirectory home;
    const std::filesystem::path path = home.get_path() / "new directory" / "settings.txt";
    for (const SettingDefinition& setting : get_setting_table()) {
        for (const SettingValue& value : setting.list_values(Language::english)) {
            CAPTURE(setting.name, value.name);
            REQUIRE(SettingsStore(path).save_setting({setting.name, value.name}));
            Settings settings;
            CHECK(apply_setting(settings, SettingsStore(path).get_choices().back()));
            CHECK(setting.get_value(settings) == value.name);
        }
    }
    CHECK(SettingsStore(path).get_choices().size() == get_setting_table().size());
}

TEST_CASE("The menu shows a changed setting, and the next start remembers it") {
    const TemporaryDirectory home;
    const std::string line = GENERATE("level hard", "side two-players", "size 9", "sound on");
    const std::string command = "settings " + line;
    const auto has_command = [&](const ApplicationFixture& fixture) {
        const std::vector<std::string> commands = list_selected_commands(fixture);
        return std::count(commands.begin(), commands.end(), command) == 1;
    };
    CAPTURE(command);
    {
        ApplicationFixture fixture({}, true, home.get_path());
        CHECK_FALSE(has_command(fixture));
        fixture.submit_line(command);
        CHECK(has_command(fixture));
    }
    CHECK(read_file(home.get_path() / "settings.txt") == line + "\n");
    CHECK(has_command(ApplicationFixture({}, true, home.get_path())));
}

TEST_CASE("The plain board has no settings, and the full screen rejects an invalid one") {
    CHECK_THAT(ApplicationFixture().submit_line("settings size 9"), has_substring("no point"));
    ApplicationFixture fixture({}, true);
    CHECK_THAT(fixture.submit_line("settings size 23"), has_substring("'size 23'"));
    CHECK(fixture.get_view_model().game.board().size() == Board::default_size);
    CHECK_FALSE(std::filesystem::exists(fixture.home / "settings.txt"));
}

TEST_CASE("A new rule or size applies at once only if no move would be lost") {
    ApplicationFixture fixture({"--two-players"}, true);
    fixture.submit_line("settings size 9");
    CHECK(fixture.get_view_model().game.board().size() == 9);

    for (const char* line : {"a1", "undo", "settings size 19", "redo", "settings rule renju"}) {
        fixture.submit_line(line);
    }
    CHECK(fixture.get_moves() == "a1");
    CHECK(fixture.get_view_model().game.rule() == Rule::freestyle);
    CHECK(fixture.get_view_model().live_menu.value().rows.back().command == "new");

    fixture.submit_line("new");
    CHECK(fixture.get_view_model().game.rule() == Rule::renju);
    CHECK(fixture.get_view_model().game.board().size() == 19);
}

TEST_CASE("Options override remembered settings, however the file was saved") {
    const TemporaryDirectory home;
    write_file(home.get_path() / "settings.txt",
               GENERATE("level easy\nside two-players\nsize 9\nlang zh\n",
                        "\xEF\xBB\xBFLevel = Easy\r\n\r\nside: two-players\rSIZE\t09 # small\n"
                        "lang，zh"));
    {
        const ApplicationFixture fixture({}, true, home.get_path());
        CHECK(fixture.front_end.notices.empty());
        CHECK(fixture.get_view_model().game.board().size() == 9);
        CHECK(fixture.get_view_model().language == Language::chinese);
    }
    const ApplicationFixture fixture({"--size", "19", "--lang", "en"}, true, home.get_path());
    const GameSettings settings = fixture.get_mode().get_game_settings().value();
    CHECK(settings.board_size == 19);
    CHECK(settings.level == "easy");
    CHECK(settings.human_side == HumanSide::both);
    CHECK(fixture.get_view_model().language == Language::english);
}

TEST_CASE("An invalid line is reported and kept, and an oversized file is not overwritten") {
    const TemporaryDirectory home;
    const std::filesystem::path path = home.get_path() / "settings.txt";
    write_file(path, "rule renju\nsize 99\n");
    const SettingsStore store(path);
    CHECK(store.get_choices().size() == 1);
    CHECK_THAT(store.get_parse_errors(Language::english).at(0), has_substring("line 2: 'size 99'"));
    CHECK(store.save_setting({"rule", "standard"}));
    CHECK(read_file(path) == "size 99\nrule standard\n");

    write_file(path, std::string(100000, 'x'));
    CHECK(SettingsStore(path).get_parse_errors(Language::english).size() == 1);
    CHECK_FALSE(store.save_setting({"sound", "on"}));
    CHECK(read_file(path).size() == 100000);
}
