#include "gomoku/analysis/opening_notifier.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

TEST_CASE("An opening is named again only if it or the game has changed") {
    OpeningNotifier notifier;
    const auto update_opening = [&](const std::string& moves, int game_id) {
        return notifier.update_opening(make_game(moves), game_id, Language::english).value_or("");
    };
    CHECK(update_opening("h8h9", 1).empty());
    CHECK(update_opening("h8h9h10", 1) == "Opening: Kansei (direct, no. 1).");
    CHECK(update_opening("h8h9h10a1", 1).empty());
    CHECK(update_opening("h8h9h10a1", 2) == "Opening: Kansei (direct, no. 1).");
    CHECK_THAT(update_opening("h8i9j10", 2), has_substring("(indirect, no. 1)"));
}
