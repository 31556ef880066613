// No paste plays a stone that its text does not name, whether or not the terminal brackets it.
#include "gomoku/screen/paste.hpp"
#include "screen/screen_fixture.hpp"
#include "support/catch.hpp"

#include <random>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::screen;
using gomoku::test::ScreenFixture;
using Lines = std::vector<std::string>;

namespace {

std::string add_paste_brackets(const std::string& text) {
    return "\x1b[200~" + text + "\x1b[201~";
}

// Each string is one read from a console that may not bracket pastes.
Lines send_reads(ScreenFixture& fixture, const Lines& reads) {
    PasteDetector detector;
    std::vector<TerminalEvent> events;
    for (const std::string& bytes : reads) {
        const std::vector<TerminalEvent> read_events =
            detector.bracket_paste(decode_input(bytes).events, bytes);
        events.insert(events.end(), read_events.begin(), read_events.end());
    }
    return fixture.send_events(events);
}

} // namespace

TEST_CASE("A pasted line break submits neither the cursor nor text typed before it") {
    ScreenFixture fixture;
    CHECK(fixture.send_bytes(add_paste_brackets("\r")).empty());
    CHECK(fixture.send_bytes("h8" + add_paste_brackets(" \r\n")).empty());
    CHECK(fixture.state.input_line == U"h8 ");
    CHECK(fixture.send_bytes("\x15join " + add_paste_brackets("pc:15015\r\n")) ==
          Lines{"join pc:15015"});
}

TEST_CASE("Keys and clicks inside a paste do nothing") {
    ScreenFixture fixture;
    CHECK(fixture
              .send_bytes(add_paste_brackets(test::encode_click(fixture.get_position({3, 3})) +
                                             "\x1b[A\x04"))
              .empty());
    CHECK(fixture.send_bytes("\r") == Lines{"h8"});
}

TEST_CASE("An unbracketed paste gives the same lines as a bracketed one") {
    std::mt19937 random_engine(3);
    const Lines pieces = {"\r", "\n", "\r\n", " ", "\t", "j10", "五"};
    for (int iteration = 0; iteration < 100; ++iteration) {
        std::string text;
        for (auto count = 2 + random_engine() % 4; count > 0; --count) {
            text += pieces[random_engine() % pieces.size()];
        }
        CAPTURE(text);
        ScreenFixture bracketed;
        ScreenFixture unbracketed;
        REQUIRE(send_reads(unbracketed, {text}) == bracketed.send_bytes(add_paste_brackets(text)));
        REQUIRE(unbracketed.state.input_line == bracketed.state.input_line);
    }
}

TEST_CASE("Paste detection distinguishes typed keys from pasted text") {
    ScreenFixture fixture;
    const std::string hover = test::encode_mouse_event(35, fixture.get_position({0, 0}));
    CHECK(send_reads(fixture, {"\r"}) == Lines{"h8"});
    CHECK(send_reads(fixture, {"\x1b[A\r\x1b[A\r"}) == Lines{"h7", "h6"});
    CHECK(send_reads(fixture, {"j1", "0", "\r"}) == Lines{"j10"});
    CHECK(send_reads(fixture, {"k10", "\ro8\r"}) == Lines{"k10", "o8"});
    CHECK(send_reads(fixture, {"k10\r", "\n"}) == Lines{"k10"});
    CHECK(send_reads(fixture, {"x", "\x7f", "\r\r"}).empty());
    CHECK(send_reads(fixture, {hover + "\r"}) == Lines{"a1"});
    CHECK(send_reads(fixture, {"\r\n" + hover}).empty());
    CHECK(send_reads(fixture, {"\x1b[200~k11", "\r\r ", "\r", "\x1b[201~"}) == Lines{"k11"});
}

TEST_CASE("A right-click, Ctrl-V and Shift-Insert each request one paste") {
    for (const std::string bytes : {"\x1b[<2;5;5M\x1b[<2;5;5m", "\x16", "\x1b[2;2~"}) {
        CAPTURE(bytes);
        const std::vector<TerminalEvent> events = decode_input(bytes).events;
        REQUIRE(events.size() == 1);
        CHECK(events.front().type == InputType::paste_request);
    }
}

TEST_CASE("The clipboard's text waits on the input line for Enter") {
    ScreenFixture fixture;
    CHECK(fixture.send_events(make_paste_events("\r\n k11\r\n")).empty());
    CHECK(fixture.send_events(make_paste_events(" \r\n")).empty());
    CHECK(fixture.send_bytes("\r") == Lines{"k11"});
    CHECK(fixture.send_events(make_paste_events("a1\nb2\x1b[201~\rc3")).empty());
}
