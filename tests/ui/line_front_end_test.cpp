#include "gomoku/ui/line_front_end.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <chrono>
#include <cstdio>
#include <optional>
#include <thread>

using namespace gomoku;
using test::has_substring;

TEST_CASE("A position is printed with its heading, its last move and its result") {
    ViewModel model;
    model.heading = "Heading";
    model.game = test::make_game("a1b1a2b2a3b3a4b4a5");
    const std::string text = format_position(model);
    CHECK_THAT(text, has_substring("\nHeading\n"));
    CHECK_THAT(text, has_substring("Move 9: Black played 5 1 (a5).\nBlack wins"));
}

TEST_CASE("A wakeup from another thread ends a wait that reads no input") {
    LineFrontEnd front_end;
    std::thread notifier([&] { front_end.post_wakeup(); });
    const InputEvent event =
        front_end.wait_for_event(ViewModel(), {InputPolicy::none, std::nullopt, true});
    notifier.join();
    CHECK(event.type == EventType::wakeup);
}

TEST_CASE("A zero timeout expires without reading input") {
    const WaitOptions options = {InputPolicy::none, std::chrono::milliseconds(0)};
    CHECK(LineFrontEnd().wait_for_event(ViewModel(), options).type == EventType::timeout);
}
