#include "support/application_fixture.hpp"
#include "support/catch.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;
using namespace std::chrono_literals;

TEST_CASE("The computer takes the turns of the side that the user does not play") {
    const auto count_moves = [](const std::vector<std::string>& arguments) {
        ApplicationFixture fixture(arguments);
        fixture.submit_line("1 1");
        return fixture.get_view_model().game.moves().size();
    };
    CHECK(count_moves({"--side", "black"}) == 2);
    CHECK(count_moves({"--side", "white"}) == 3);
    CHECK(count_moves({"--two-players"}) == 1);
}

TEST_CASE("No input is read on the computer's turn, and a canceled search plays no move") {
    ApplicationFixture fixture({"--level", "hard"});
    fixture.front_end.cancels_tasks = true;
    fixture.submit_line("h8");
    CHECK(fixture.get_mode().get_wait_options().input_policy == InputPolicy::none);
    fixture.submit_event({EventType::timeout});
    CHECK(fixture.get_moves() == "h8");
    fixture.submit_line("undo");
    CHECK(fixture.get_moves().empty());
    CHECK(fixture.get_mode().get_wait_options().input_policy == InputPolicy::any);
}

TEST_CASE("A watched game runs to its end on the plain board, and is paced on the full screen") {
    CHECK(ApplicationFixture({"--watch", "--size", "7"}).get_view_model().game.is_over());

    ApplicationFixture fixture({"--watch"}, true);
    CHECK(fixture.get_view_model().is_pausable);
    CHECK(fixture.get_mode().get_wait_options().timeout > 0ms);
    fixture.submit_event({EventType::timeout});
    CHECK(fixture.get_moves() == "h8");
}

TEST_CASE("The computer opens a Swap2 game, and leaves the choice to the user") {
    ApplicationFixture fixture({"--swap2", "--side", "white", "--nodes", "300"});
    CHECK(fixture.get_view_model().game.moves().size() == 3);
    fixture.submit_line("black");
    CHECK(fixture.get_view_model().game.moves().size() == 4);
    CHECK(fixture.get_mode().get_computer_color() == Stone::white);
}

TEST_CASE("The view model names both players") {
    const ViewModel model = ApplicationFixture({"--level", "easy"}).get_view_model();
    CHECK(model.heading == "Gomoku, freestyle. You are Black against level easy.");
    CHECK_THAT(model.white_label, has_substring("easy"));
    CHECK_THAT(model.black_label, has_substring("you"));
}
