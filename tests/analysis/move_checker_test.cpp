// The command `coach` and its warnings.
#include "gomoku/game/move_string.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// White is to move, and loses unless it blocks at e1.
constexpr const char* black_four = "a1a2b1b2c1c3d1";

class CoachFixture : public ApplicationFixture {
public:
    CoachFixture()
        : ApplicationFixture({"--two-players", "--size", "5", "--from", black_four, "--coach"}) {}
};

} // namespace

TEST_CASE("A losing move is rejected once, with the stones of its refutation marked") {
    CoachFixture fixture;
    const std::string warning = fixture.submit_line("e5");
    CHECK_THAT(warning, has_substring("Careful: e5 loses by force. Black's reply e1 makes five"));
    CHECK_THAT(warning, has_substring("play e5 once more"));
    CHECK(format_move_string(fixture.front_end.boards.back().marks.stones) == "a1b1c1d1");
    CHECK(fixture.get_moves() == black_four);

    CHECK_THAT(fixture.submit_line("e4"), has_substring("Careful: e4"));
    CHECK(fixture.submit_line("e5").empty());
    CHECK(fixture.get_moves() == std::string(black_four) + "e5");
}

TEST_CASE("A warning is repeated after the position has changed") {
    CoachFixture fixture;
    for (const char* line : {"e5", "e5", "undo"}) {
        fixture.submit_line(line);
    }
    CHECK_THAT(fixture.submit_line("e5"), has_substring("Careful"));
    CHECK(fixture.get_moves() == black_four);
}

TEST_CASE("A sound move is played without a warning") {
    CoachFixture fixture;
    CHECK(fixture.submit_line("e1").empty());
    CHECK(fixture.get_moves() == std::string(black_four) + "e1");
}

TEST_CASE("A canceled check neither plays the move nor counts as its warning") {
    CoachFixture fixture;
    fixture.front_end.cancels_tasks = true;
    CHECK(fixture.submit_line("e5").empty());
    CHECK(fixture.get_moves() == black_four);
    fixture.front_end.cancels_tasks = false;
    CHECK_THAT(fixture.submit_line("e5"), has_substring("Careful"));
}

TEST_CASE("coach toggles the check, or sets it by its argument") {
    CoachFixture fixture;
    CHECK_THAT(fixture.submit_line("coach"), has_substring("Coaching is off"));
    CHECK_THAT(fixture.submit_line("coach"), has_substring("Coaching is on"));
    CHECK_THAT(fixture.submit_line("coach ON"), has_substring("Coaching is on"));
    CHECK_THAT(fixture.submit_line("coach maybe"), has_substring("Type coach, coach on or"));
    CHECK_THAT(fixture.submit_line("coach off"), has_substring("Coaching is off"));
    fixture.submit_line("e5");
    CHECK(fixture.get_moves() == std::string(black_four) + "e5");
}
