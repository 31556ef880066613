// The elapsed time of each color in each game.
#include "gomoku/screen/game_clocks.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <vector>

using namespace gomoku;
using namespace gomoku::screen;
using Seconds = std::vector<long long>; // Black's, then White's

namespace {

struct ClocksFixture {
    void run_clock(int game_id, Stone color, int second_count) {
        clocks.select_game(game_id);
        clocks.set_running_color(color);
        now += std::chrono::seconds(second_count);
        clocks.update_time(now);
    }

    Seconds get_seconds(int game_id) {
        clocks.select_game(game_id);
        const ElapsedTimes times = clocks.get_elapsed_times();
        return {times.black / std::chrono::seconds(1), times.white / std::chrono::seconds(1)};
    }

    GameClocks clocks;
    Clock::time_point now;
};

} // namespace

TEST_CASE("Time is added only to the running clock of the selected game") {
    ClocksFixture fixture;
    fixture.run_clock(1, Stone::black, 3);
    fixture.run_clock(1, Stone::white, 5);
    fixture.run_clock(1, Stone::none, 100);
    fixture.run_clock(2, Stone::black, 7);
    fixture.run_clock(1, Stone::black, 1);
    CHECK(fixture.get_seconds(1) == Seconds{4, 5});
    CHECK(fixture.get_seconds(2) == Seconds{7, 0});
}

TEST_CASE("The clocks of max_game_count games are kept, and then the oldest are discarded") {
    constexpr int game_count = GameClocks::max_game_count;
    ClocksFixture fixture;
    for (int game_id = 1; game_id <= game_count; ++game_id) {
        fixture.run_clock(game_id, Stone::black, 2);
    }
    CHECK(fixture.get_seconds(1) == Seconds{2, 0});
    fixture.run_clock(game_count + 1, Stone::black, 2);
    CHECK(fixture.get_seconds(2) == Seconds{2, 0});
    CHECK(fixture.get_seconds(1) == Seconds{0, 0});
}
