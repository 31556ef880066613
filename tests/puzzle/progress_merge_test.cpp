// Concurrent updates of the puzzle progress file.
#include "gomoku/puzzle/progress_store.hpp"
#include "support/catch.hpp"
#include "support/test_environment.hpp"

#include <string>

using namespace gomoku;

TEST_CASE("Two processes' puzzle progress is merged") {
    const test::TestEnvironment environment;
    const auto fail_on_notice = [](const std::string& notice) { FAIL_CHECK(notice); };
    const auto open_progress = [&] {
        return ProgressStore(environment.get_home(), Language::english, fail_on_notice);
    };
    Game game;
    game.play({0, 0});
    ProgressStore first = open_progress();
    ProgressStore second = open_progress();
    first.set_grade(3);
    first.record_result(true);
    first.mark_seen(game);
    first.save();
    second.record_result(true);
    second.mark_seen(Game());
    second.save();
    CHECK(second.get_grade() == 4);
    const ProgressStore merged = open_progress();
    CHECK(merged.get_grade() == 4);
    CHECK(merged.has_seen(game));
    CHECK(merged.has_seen(Game()));
}
