// Decoding a terminal's bytes into events.
#include "gomoku/screen/input_decoder.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

using namespace gomoku::screen;
using Events = std::vector<TerminalEvent>;

namespace {

Events decode_chunks(const std::vector<std::string>& chunks) {
    Events events;
    std::string partial_sequence;
    for (const std::string& chunk : chunks) {
        const DecodeResult decoded = decode_input(partial_sequence + chunk);
        events.insert(events.end(), decoded.events.begin(), decoded.events.end());
        partial_sequence = decoded.partial_sequence;
    }
    return events;
}

} // namespace

TEST_CASE("Keys and mouse reports decode the same wherever a read splits them") {
    const std::string bytes = "8 五\x1b[A\x1bOB\x1b[1;5C\x1b[6~\x7f\x1b[<0;12;5M\x1b[<0;12;5m"
                              "\x1b[<64;1;1M\x1b[M #$\x1b[I\x1b[3;2R\r";
    const Events expected = {{InputType::character, U'8'},
                             {InputType::space},
                             {InputType::character, U'五'},
                             {InputType::up},
                             {InputType::down},
                             {InputType::right},
                             {InputType::page_down},
                             {InputType::backspace},
                             {InputType::press, 0, {11, 4}},
                             {InputType::release, 0, {11, 4}},
                             {InputType::wheel_up},
                             {InputType::press, 0, {2, 3}},
                             {InputType::focus_gained},
                             {InputType::caret_report, 0, {1, 2}},
                             {InputType::enter}};
    for (std::size_t offset = 0; offset <= bytes.size(); ++offset) {
        CHECK(decode_chunks({bytes.substr(0, offset), bytes.substr(offset)}) == expected);
    }
}

TEST_CASE("A lone Esc is the Esc key only after a timeout") {
    CHECK(decode_input("\x1b").events.empty());
    CHECK(decode_input("\x1b").partial_sequence == "\x1b");
    CHECK(decode_input("\x1b", true).events == Events{{InputType::escape}});
    CHECK(decode_input("\x1b\x1b[A").events == Events{{InputType::escape}, {InputType::up}});
    CHECK(decode_input("\x1b[<0;3", true).events.empty());
}

TEST_CASE("Unknown keys give no event, and do not affect the next key") {
    for (const std::string unknown :
         {"\x1b[15~", "\x1bOP", "\x1bOR", "\x1b[1;2R", "\x1b[[A", "\x1b[3~", "\x1bx", "\x1b\r",
          "\x01", "\xff", "\xe4\xba", "\x1b[<4;5;5M", "\x1b[<1;5;5m", "\x1b[?1;2c"}) {
        CAPTURE(unknown);
        CHECK(decode_input(unknown + "a").events == Events{{InputType::character, U'a'}});
    }
}

TEST_CASE("The partial sequence stays bounded for random bytes") {
    std::mt19937 random_engine(5);
    const std::string alphabet = "\x1b\x1b[[O<;;019Mm~ \xe4\xf0\x80";
    std::string partial_sequence;
    std::size_t max_length = 0;
    for (int iteration = 0; iteration < 20000; ++iteration) {
        partial_sequence =
            decode_input(partial_sequence + alphabet[random_engine() % alphabet.size()])
                .partial_sequence;
        max_length = std::max(max_length, partial_sequence.size());
    }
    CHECK(max_length <= 64);
    CHECK(decode_input("\x1b[" + std::string(1000, '9')).partial_sequence.empty());
}
