// The command `review`, and the transitions to the replay of a variation.
#include "gomoku/analysis/review_command.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"
#include "support/fake_front_end.hpp"
#include "support/positions.hpp"

#include <string>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// Black misses a five at move 9, and White fails to block it at move 10.
constexpr const char* short_game = "a1a2b1b2c1c3d1e5a5b5e1";

class ReviewFixture : public ApplicationFixture {
public:
    ReviewFixture()
        : ApplicationFixture({"--two-players", "--size", "5", "--nodes", "300", "--from",
                              "a1a2b1b2c1c3d1e5a5b5"}) {
        submit_line("e1");
    }
};

// A game in which Black misses the five at move 9.
class StubMode : public Mode {
public:
    StubMode(AppContext& context, Stone computer_color)
        : Mode(context, nullptr), computer_color_(computer_color) {}

    const Game& get_game() const override { return game_; }
    Stone get_computer_color() const override { return computer_color_; }
    void handle_move(Point point) override { game_.play(point); }

private:
    Game game_ = make_game("h8a1i8a3j8a5k8a7h9a9l8");
    Stone computer_color_;
};

} // namespace

TEST_CASE("review lists the findings, and leaves the mode and the game unchanged") {
    ReviewFixture fixture;
    const Mode* play_mode = &fixture.get_mode();
    const std::string output = fixture.submit_line("review");
    CHECK_THAT(output, has_substring("! Move 9, Black a5: a missed win"));
    CHECK_THAT(output, has_substring("# Move 10, White b5: the losing move"));
    CHECK_THAT(output, has_substring("Type review 9 for the better line"));
    CHECK(&fixture.get_mode() == play_mode);
    CHECK(fixture.get_moves() == short_game);
}

TEST_CASE("review rejects an invalid argument, a move without a finding and an empty game") {
    ReviewFixture fixture;
    for (const char* line : {"review x", "review 9 x", "review played"}) {
        CHECK_THAT(fixture.submit_line(line), has_substring("Type review, review N or"));
    }
    CHECK_THAT(fixture.submit_line("review 99"), has_substring("no remark on move 99"));
    CHECK(fixture.get_moves() == short_game);
    fixture.submit_line("new");
    CHECK_THAT(fixture.submit_line("review"), has_substring("There is no move to review."));
}

TEST_CASE("review N opens the better variation, from play and from a replay") {
    ReviewFixture fixture;
    if (GENERATE(false, true)) {
        fixture.submit_line("replay");
    }
    CHECK_THAT(fixture.submit_line("review 9"), has_substring("Better than a5 at move 9: e1"));
    CHECK(fixture.get_moves() == "a1a2b1b2c1c3d1e5");
    CHECK_THAT(fixture.submit_line("next"), has_substring("Variation, move 9 of 9."));
    CHECK(fixture.get_moves() == "a1a2b1b2c1c3d1e5e1");
    CHECK(format_move_string(fixture.get_view_model().marks.stones) == "a1b1c1d1");
    fixture.submit_line("game");
    CHECK(fixture.get_moves() == short_game);
}

TEST_CASE("review N played opens the played move with its refutation") {
    ReviewFixture fixture;
    CHECK_THAT(fixture.submit_line("review 10 played"), has_substring("What follows move 10, b5."));
    CHECK_THAT(fixture.submit_line("next"), has_substring("the losing move"));
    CHECK_THAT(fixture.submit_line("next"), has_substring("e1 makes five"));
}

TEST_CASE("Inside a variation, review covers the whole game") {
    ReviewFixture fixture;
    fixture.submit_line("review 9");
    CHECK_THAT(fixture.submit_line("review"), has_substring("# Move 10, White b5"));
    CHECK_THAT(fixture.submit_line("review 10"), has_substring("Better than b5 at move 10"));
    CHECK(fixture.get_moves() == "a1a2b1b2c1c3d1e5a5");
}

TEST_CASE("A review is cached until the game changes, and a canceled one shows nothing") {
    ReviewFixture fixture;
    const std::string output = fixture.submit_line("review");
    fixture.front_end.cancels_tasks = true;
    CHECK(fixture.submit_line("review") == output);
    fixture.submit_line("undo");
    CHECK(fixture.submit_line("review").empty());
}

TEST_CASE("The computer's findings are only listed, but a human opponent's are explained") {
    const auto run_review = [](Stone computer_color) {
        FakeFrontEnd front_end;
        AppContext context(front_end);
        context.settings.language = Language::english;
        context.engine_options.nodes = 300;
        StubMode mode(context, computer_color);
        ReviewCommand().execute_command(mode, "");
        return front_end.messages;
    };
    CHECK_THAT(run_review(Stone::black), has_substring("The computer's slips"));
    const std::string output = run_review(Stone::none);
    CHECK_THAT(output, !has_substring("computer"));
    CHECK_THAT(output, has_substring("Move 9, Black h9"));
}
