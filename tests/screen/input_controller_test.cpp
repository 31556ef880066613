// From keys and clicks to the lines that the application receives.
#include "screen/screen_fixture.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::screen;
using gomoku::test::has_substring;
using gomoku::test::ScreenFixture;
using Lines = std::vector<std::string>;

namespace {

const std::string up = "\x1b[A";
const std::string down = "\x1b[B";
const std::string right = "\x1b[C";
const std::string left = "\x1b[D";

} // namespace

TEST_CASE("A click, Enter on the cursor and typing all give a line") {
    ScreenFixture fixture;
    CHECK(fixture.send_bytes("\r") == Lines{"h8"});
    CHECK(fixture.send_bytes(up + right + right + "\r") == Lines{"j7"});
    CHECK(fixture.click_position(fixture.get_position({2, 11})) == Lines{"l3"});
    CHECK(fixture.send_bytes("3 13\x7f"
                             "2\r") == Lines{"3 12"});
    CHECK(fixture.send_bytes("wrong\x15undo\r") == Lines{"undo"});
}

TEST_CASE("The cursor stops at the edge, and follows the pointer") {
    ScreenFixture fixture("", Rule::freestyle, 5);
    CHECK(fixture.send_bytes(left + left + left + up + up + up + "\r") == Lines{"a1"});
    CHECK(fixture.send_bytes(test::encode_mouse_event(35, fixture.get_position({4, 3})) + down +
                             "\r") == Lines{"d5"});
}

TEST_CASE("Pasted lines are typed lines, and their empty ones play nothing") {
    ScreenFixture fixture;
    CHECK(fixture.send_bytes("h8\r\n\r\ni9\n") == Lines{"h8", "i9"});
    CHECK(fixture.send_bytes("\x1b[200~\r \rj10\r") == Lines{"j10"});
    CHECK(fixture.send_bytes("\nk11\x1b[201~").empty());
    CHECK(fixture.send_bytes("\r") == Lines{"k11"});
    CHECK(fixture.send_bytes("h8" + std::string(5000, ' ') + "\r").empty());
    CHECK_THAT(fixture.render_text(), has_substring("over 4096 bytes"));
}

TEST_CASE("A drag, the wheel, other buttons and a focusing click play no move") {
    ScreenFixture fixture;
    const Position press_position = fixture.get_position({3, 3});
    const Position other_position = fixture.get_position({3, 5});
    const std::string press = test::encode_mouse_event(0, press_position);
    const std::string release = test::encode_mouse_event(0, press_position, 'm');
    for (const std::string& bytes :
         {press + test::encode_mouse_event(0, other_position, 'm'),
          press + test::encode_mouse_event(32, other_position) +
              test::encode_mouse_event(32, press_position) + release,
          release,
          test::encode_mouse_event(64, press_position) +
              test::encode_mouse_event(65, press_position),
          test::encode_mouse_event(4, press_position) +
              test::encode_mouse_event(4, press_position, 'm'), // with Shift
          test::encode_mouse_event(2, press_position) +
              test::encode_mouse_event(2, press_position, 'm'),
          "\x1b[O\x1b[I" + press + release, "\x1b[O" + press + "\x1b[I" + release,
          "\x1b[O" + press + release + "\x1b[I"}) {
        CAPTURE(bytes);
        CHECK(fixture.send_bytes(bytes).empty());
        fixture.now += std::chrono::seconds(1);
        CHECK(fixture.click_position(press_position) == Lines{"d4"});
    }
}

TEST_CASE("A drag over text shows the selection help, and keeps the text") {
    ScreenFixture fixture;
    fixture.state.messages = {"Code: bfpkj3"};
    const Position code = test::find_text_position(fixture.render_text(), "bfpkj3");
    fixture.send_bytes(test::encode_mouse_event(0, code) +
                       test::encode_mouse_event(32, {code.x + 5, code.y}));
    CHECK_THAT(fixture.render_text(), has_substring("hold Shift"));
    CHECK_THAT(fixture.render_text(), has_substring("bfpkj3"));
    fixture.send_bytes(up);
    CHECK_THAT(fixture.render_text(), !has_substring("hold Shift"));
}

TEST_CASE("A double click repeats a button, but never acts on the button that replaces it") {
    ScreenFixture fixture("h8i9");
    const Position button = test::find_text_position(fixture.render_text(), "Undo");
    CHECK(fixture.click_position(button) == Lines{"undo"});
    CHECK(fixture.click_position(button) == Lines{"undo"});
    fixture.model.game_buttons = {{"First", "first"}};
    for (int click = 0; click < 3; ++click) {
        fixture.now += std::chrono::milliseconds(300);
        CHECK(fixture.click_position(button).empty());
    }
    fixture.now += std::chrono::seconds(1);
    CHECK(fixture.click_position(button) == Lines{"first"});
}

TEST_CASE("During a search, moves are rejected and commands are submitted") {
    ScreenFixture fixture("h8");
    const Position point = fixture.get_position({3, 3});
    fixture.state.activity = Activity::searching;
    CHECK(fixture.send_bytes(up + "\r9 9\r（Ｈ９）\r").empty());
    CHECK(fixture.click_position(point).empty());
    CHECK_THAT(fixture.render_text(), has_substring("was not played"));
    CHECK(fixture.click_text("Undo") == Lines{"undo"});
    CHECK_FALSE(fixture.is_stop_requested);
    CHECK(fixture.click_text("Move now").empty());
    CHECK(fixture.is_stop_requested);

    fixture.send_bytes(test::encode_mouse_event(0, point));
    fixture.state.activity = Activity::awaiting_input;
    CHECK(fixture.send_bytes(test::encode_mouse_event(0, point, 'm')).empty());
}

TEST_CASE("With key bindings, keys submit commands and the board takes no clicks") {
    ScreenFixture fixture("h8i9");
    fixture.model.key_bindings = {{Key::left, "back"}, {Key::right, "next"}, {Key::home, "first"},
                                  {Key::end, "last"},  {Key::space, "auto"}, {Key::enter, "next"}};
    CHECK(fixture.send_bytes(left + right + "\x1b[H\x1b[F \r") ==
          Lines{"back", "next", "first", "last", "auto", "next"});
    CHECK(fixture.click_position(fixture.get_position({3, 3})).empty());
    fixture.state.overlay = make_overlay({"a long comment"});
    CHECK(fixture.send_bytes(down + right) == Lines{"next"});
}

TEST_CASE("A menu row is chosen by click or by key") {
    ScreenFixture fixture;
    const auto open_menu = [&] {
        fixture.state.overlay = make_overlay({"1 file was skipped."},
                                             {{"first game", "load 1"}, {"second game", "load 2"}});
    };
    open_menu();
    CHECK(fixture.click_text("second game") == Lines{"load 2"});
    open_menu();
    CHECK(fixture.send_bytes(down + down + up + "\r") == Lines{"load 1"});
    open_menu();
    CHECK(fixture.click_position(fixture.get_position({0, 3})) == Lines{"load 2"});
    CHECK_FALSE(fixture.state.overlay);
    // The second click of a double click is no move, but a later click is.
    CHECK(fixture.click_position(fixture.get_position({0, 3})).empty());
    fixture.now += std::chrono::seconds(1);
    CHECK(fixture.click_position(fixture.get_position({0, 3})) == Lines{"d1"});
}

TEST_CASE("A live menu opens without a line, and stays open only for its own command") {
    ScreenFixture fixture;
    fixture.model.live_menu =
        LiveMenu{"options",
                 {{"Size", "", {{"small", "options size 9"}, {"large", "options size 19", true}}},
                  {},
                  {"Sound", "", {{"off", "options sound off", true}, {"on", "options sound on"}}}}};
    fixture.state.activity = Activity::searching;
    CHECK(fixture.send_bytes("Options \r").empty());
    CHECK(fixture.click_text("small") == Lines{"options size 9"});
    CHECK(fixture.send_bytes(right + left + down + right) ==
          Lines{"options size 9", "options sound on"});
    CHECK(fixture.state.overlay.has_value());
    CHECK(fixture.send_bytes("undo\r") == Lines{"undo"});
    CHECK_FALSE(fixture.state.overlay.has_value());
}

TEST_CASE("Space and the second game button toggle the pause") {
    ScreenFixture fixture;
    fixture.model.is_pausable = true;
    CHECK_THAT(fixture.render_text(), has_substring("Undo   Pause   Hint"));
    CHECK(fixture.send_bytes("\r ").empty());
    CHECK_THAT(fixture.render_text(), has_substring("Paused"));
    CHECK(fixture.click_text("Go on").empty());
    CHECK_FALSE(fixture.state.is_paused);
}

TEST_CASE("The button of the Space binding is clicked even if its command changes meanwhile") {
    ScreenFixture fixture;
    const auto set_command = [&](const std::string& command) {
        fixture.model.game_buttons = {{"Stop", command}};
        fixture.model.key_bindings = {{Key::space, command}};
    };
    set_command("go 3");
    const Position button = test::find_text_position(fixture.render_text(), "Stop");
    fixture.send_bytes(test::encode_mouse_event(0, button));
    set_command("go 4");
    CHECK(fixture.send_bytes(test::encode_mouse_event(0, button, 'm')) == Lines{"go 4"});
}

TEST_CASE("Ctrl-D ends the input only on an empty line") {
    ScreenFixture fixture;
    CHECK(fixture.send_bytes("h8\x04").empty());
    CHECK(fixture.send_bytes("\x15\x04") == Lines{"<end of input>"});
}
