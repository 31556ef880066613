#include "gomoku/engine/budget.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace gomoku;
using namespace gomoku::engine;

TEST_CASE("Allocated move times keep a safety margin, and never exhaust the game clock") {
    for (const int milliseconds : {1, 10, 200, 30'000}) {
        SearchLimits limits;
        limits.move_time = Milliseconds(milliseconds);
        CHECK(allocate_move_time(limits, Board()).value() <= *limits.move_time);
        CHECK(allocate_move_time(limits, Board()).value() >= *limits.move_time / 2);
    }
    SearchLimits limits;
    limits.game_time = Milliseconds(2000);
    Board board(20);
    for (int stone_count = 0; stone_count < 400; stone_count += 2) {
        const Milliseconds move_time =
            std::max(*allocate_move_time(limits, board), Milliseconds(0));
        *limits.game_time -= move_time + Milliseconds(2);
        REQUIRE(limits.game_time > Milliseconds(0));
        board.set({stone_count / 20, stone_count % 20}, Stone::black);
        board.set({stone_count / 20, stone_count % 20 + 1}, Stone::white);
    }
    CHECK_FALSE(allocate_move_time({}, Board()));
}
