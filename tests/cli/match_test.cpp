// The match subcommand's player commands and saved games.
#include "gomoku/cli/match_players.hpp"
#include "gomoku/cli/match_report.hpp"
#include "gomoku/ui/user_error.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <optional>
#include <string>
#include <vector>

using namespace gomoku;

TEST_CASE("A command splits at spaces outside quotes, and nothing else is special") {
    using Arguments = std::vector<std::string>;
    CHECK(split_command_line("  a  b ") == Arguments{"a", "b"});
    CHECK(split_command_line(R"("C:\My Engines\a.exe" --x='it "is"' '')") ==
          Arguments{R"(C:\My Engines\a.exe)", R"(--x=it "is")", ""});
    CHECK(split_command_line("a;b $HOME *") == Arguments{"a;b", "$HOME", "*"});
    CHECK_THROWS_AS(split_command_line("a 'b"), UsageError);
}

TEST_CASE("A saved match game has its opening as preset moves") {
    const match::MatchConfig config;
    match::MatchGame match_game;
    match_game.game = test::make_game("a1b1c1");
    match_game.opening_move_count = 2;
    const MatchReport report(config, std::nullopt, Language::english);
    CHECK(report.build_record(match_game).preset_move_count == 2);
}
