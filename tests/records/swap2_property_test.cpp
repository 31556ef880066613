// The SGF property XS, which stores the state of a Swap2 opening.
#include "gomoku/game/move_string.hpp"
#include "gomoku/records/swap2_property.hpp"
#include "records/round_trip.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <string>
#include <vector>

using namespace gomoku;

namespace {

using Choices = std::vector<Swap2Choice>;
constexpr Swap2Choice black = Swap2Choice::black;
constexpr Swap2Choice white = Swap2Choice::white;
constexpr Swap2Choice two_more = Swap2Choice::two_more;

Record parse_sgf(const std::string& properties, const std::string& moves) {
    return read_record("(;GM[4]" + properties + moves + ")").record;
}

const char* const three_stones = ";B[hh];W[hi];B[aa]";
const char* const six_stones = ";B[hh];W[hi];B[aa];W[bb];B[cd];W[ee]";

} // namespace

TEST_CASE("Every Swap2 state round-trips through SGF") {
    const std::vector<Point> moves = parse_move_string("h8h9a1b2c4e5f9").value();
    for (const Choices& choices : std::vector<Choices>{
             {}, {black}, {white}, {two_more}, {two_more, black}, {two_more, white}}) {
        Record record;
        for (const Point move : moves) {
            record.game.play(move);
            record.swap2 = Swap2::from_choices(record.game.board().stones(), choices);
            CHECK(read_record(write_sgf(record)).record.swap2 == record.swap2);
        }
    }
}

TEST_CASE("A stored Swap2 game loads with its choices and players") {
    const Record record =
        read_record(test::read_file(GOMOKU_SOURCE_DIR "/tests/records/samples/swap2.sgf")).record;
    CHECK(record.swap2 == Swap2::from_choices(6, {two_more, black}));
    CHECK(record.swap2.value().get_color(Swap2Role::opener) == Stone::black);
    CHECK(record.players == PlayerAssignment{true, false, "hard"});
}

TEST_CASE("XS is parsed in any letter case and spacing") {
    CHECK(parse_sgf("XS[ SWAP2\r\n Two\tBLACK ]", six_stones).swap2 ==
          Swap2::from_choices(6, {two_more, black}));
}

TEST_CASE("Another program's XS is not a Swap2 opening, and is preserved") {
    for (const std::string property :
         {"XS[]", "XS[black]", "XS[swap2 red]", "XS[swap2 white two]", "XS[12][34]"}) {
        const Record record = parse_sgf(property, six_stones);
        CHECK_FALSE(record.swap2);
        CHECK_THAT(write_sgf(record), test::has_substring(property));
    }
    CHECK(test::verify_round_trip("(;GM[4]XS[swap2][other]" + std::string(three_stones) + ")"));
}

TEST_CASE("Swap2 choices are adjusted to moves that another program added or removed") {
    CHECK(parse_sgf("XS[swap2]", six_stones).swap2 == Swap2::from_choices(6, {white}));
    CHECK(parse_sgf("XS[swap2 two black]", three_stones).swap2 ==
          Swap2::from_choices(3, {two_more}));
    CHECK_FALSE(parse_sgf("XS[swap2]AB[cc]AW[dd]", three_stones).swap2);
}

TEST_CASE("A human's first Swap2 stone or choice counts as a human move") {
    const auto is_computer_only = [](const std::string& properties, const std::string& moves) {
        return has_only_computer_moves(parse_sgf("XF[1]" + properties, moves));
    };
    CHECK(is_computer_only("XP[W]XS[swap2]", three_stones));
    CHECK(is_computer_only("XP[]XS[swap2 black]", six_stones));
    CHECK_FALSE(is_computer_only("XP[B]XS[swap2 black]", three_stones));
    CHECK_FALSE(is_computer_only("XP[W]XS[swap2]", ";B[hh]"));
    CHECK(is_computer_only("XP[W]", ";B[hh]"));
}
