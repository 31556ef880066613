#include "gomoku/app/bot_guard.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <atomic>
#include <functional>
#include <future>
#include <optional>
#include <stdexcept>
#include <string>

using namespace gomoku;

namespace {

std::string get_bot_error(const std::function<Point(const Game&)>& bot, const Game& game,
                          const BotOptions& options = {}) {
    try {
        run_bot_guarded(bot, game, options);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

std::string get_bot_error(Point point, const Game& game) {
    return get_bot_error([point](const Game& /*game*/) { return point; }, game);
}

} // namespace

TEST_CASE("An illegal move or exception of a bot is reported with a reproduction command") {
    const Game game = test::make_game("c5a1d5a3e3a7e4a9", Rule::renju, 9);
    const auto legal_bot = [](const Game& /*game*/) { return Point{8, 8}; };
    CHECK(run_bot_guarded(legal_bot, game, {}) == Point{8, 8});
    CHECK(get_bot_error(Point{4, 2}, game) ==
          "Your bot in src/ai/my_bot.cpp chose row 4, column 2 (counted from 0), which is taken. "
          "To see it again: gomoku --level mine --plain --watch --rule renju --size 9 "
          "--from c5a1d5a3e3a7e4a9");
    CHECK_THAT(get_bot_error(Point{4, 4}, game), test::has_substring("forbidden to Black"));
    CHECK_THAT(get_bot_error(Point{-1, 99}, game), test::has_substring("off the board"));
    const auto throwing_bot = [](const Game& /*game*/) -> Point {
        throw std::out_of_range("oops");
    };
    CHECK_THAT(get_bot_error(throwing_bot, Game()),
               test::has_substring("threw an exception: oops"));
}

TEST_CASE("A blocked bot times out, or is replaced by the greedy player on a stop request") {
    std::promise<void> release;
    const auto blocked_bot = [released = release.get_future().share()](const Game& /*game*/) {
        released.wait();
        return Point();
    };
    CHECK_THAT(get_bot_error(blocked_bot, Game(), {Language::english, engine::Milliseconds(1)}),
               test::has_substring("endless loop"));
    const std::atomic<bool> stop_flag{true};
    CHECK(run_bot_guarded(blocked_bot, Game(), {Language::english, std::nullopt, &stop_flag}) ==
          Point{7, 7});
    release.set_value();
}
