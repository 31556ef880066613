// Renju's forbidden moves. In each diagram, Black plays the point marked *.
#include "gomoku/game/renju.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <vector>

using namespace gomoku;
using test::BoardDiagram;

namespace {

// A literal implementation of the rule, which places and counts stones without using shape_at().
namespace reference {

Foul classify_foul(const Board& initial_board, Point point);

Board add_black_stone(Board board, Point point) {
    board.set(point, Stone::black);
    return board;
}

int get_run_length(const Board& board, Point point, Direction direction) {
    int length = 1;
    for (const int sign : {-1, 1}) {
        for (int offset = sign; board.holds(step(point, direction, offset), Stone::black);
             offset += sign) {
            ++length;
        }
    }
    return length;
}

bool makes_five(const Board& board, Point point) {
    return !find_winning_line(board, point, Stone::black, Rule::renju).empty();
}

// The offsets from `point` of the free points that would make exactly five through it.
std::vector<int> find_completions(Board board, Point point, Direction direction) {
    std::vector<int> offsets;
    for (int offset = -4; offset <= 4; ++offset) {
        const Point other = step(point, direction, offset);
        if (board.is_free(other)) {
            board.set(other, Stone::black);
            if (get_run_length(board, point, direction) == 5) {
                offsets.push_back(offset);
            }
            board.set(other, Stone::none);
        }
    }
    return offsets;
}

bool is_open_four(const std::vector<int>& ends) {
    return ends.size() == 2 && ends[1] - ends[0] == 5;
}

// Recursion is slow, so callers first test with is_recursive false.
bool is_three(const Board& board, Point point, Direction direction, bool is_recursive) {
    for (int offset = -3; offset <= 3; ++offset) {
        const Point other = step(point, direction, offset);
        if (board.is_free(other) &&
            is_open_four(find_completions(add_black_stone(board, other), point, direction)) &&
            !makes_five(board, other) &&
            (!is_recursive || classify_foul(board, other) == Foul::none)) {
            return true;
        }
    }
    return false;
}

int count_threes(const Board& board, Point point, bool is_recursive) {
    int three_count = 0;
    for (const Direction direction : directions) {
        if (find_completions(board, point, direction).empty() &&
            is_three(board, point, direction, is_recursive)) {
            ++three_count;
        }
    }
    return three_count;
}

Foul classify_foul(const Board& initial_board, Point point) {
    if (makes_five(initial_board, point)) {
        return Foul::none;
    }
    const Board board = add_black_stone(initial_board, point);
    std::size_t four_count = 0;
    for (const Direction direction : directions) {
        if (get_run_length(board, point, direction) > 5) {
            return Foul::overline;
        }
        const std::vector<int> ends = find_completions(board, point, direction);
        four_count += is_open_four(ends) ? 1 : ends.size();
    }
    if (four_count >= 2) {
        return Foul::double_four;
    }
    const bool has_two_threes =
        count_threes(board, point, false) >= 2 && count_threes(board, point, true) >= 2;
    return has_two_threes ? Foul::double_three : Foul::none;
}

} // namespace reference

Foul detect_marked_foul(const std::vector<std::string>& rows) {
    const BoardDiagram diagram(rows);
    const Foul foul = detect_foul(diagram.board, diagram.marks.at(0), Stone::black, Rule::renju);
    CHECK(foul == reference::classify_foul(diagram.board, diagram.marks.at(0)));
    return foul;
}

// The marked point makes an open three in its column, and the shape of `row` in its row.
Foul detect_foul_with_column_three(const std::string& row) {
    const std::string upper_row = std::string(row.find('*') / 2, '.') + "X";
    return detect_marked_foul({"", upper_row, upper_row, row});
}

} // namespace

TEST_CASE("Two open threes are forbidden, with or without a gap") {
    CHECK(detect_foul_with_column_three(". X X * . .") == Foul::double_three);
    CHECK(detect_foul_with_column_three(". X X . * .") == Foul::double_three);
}

TEST_CASE("A line that cannot become an open four is not a three") {
    CHECK(detect_foul_with_column_three("O X X * . .") == Foul::none);
    CHECK(detect_foul_with_column_three("X X * . . .") == Foul::none);
    CHECK(detect_foul_with_column_three("O . X * X . O") == Foul::none);
    CHECK(detect_foul_with_column_three("X . . X * X . . X") ==
          Foul::none); // one end would make six
}

TEST_CASE("A four and a three are allowed, but not a four and two threes") {
    CHECK(detect_foul_with_column_three("O X X X * .") == Foul::none);
    CHECK(detect_foul_with_column_three(". X X X * .") == Foul::none);
    CHECK(detect_marked_foul({". . . . . . . .", //
                              ". . . . X . X .", //
                              ". . . . X X . .", //
                              "O X X X * . . ."}) == Foul::double_three);
}

TEST_CASE("Two fours are forbidden, even on one line") {
    CHECK(detect_marked_foul({"X X X * .", //
                              ". . . X .", //
                              ". . . X .", //
                              ". . . X ."}) == Foul::double_four);
    CHECK(detect_marked_foul({"X . X * X . X"}) == Foul::double_four);
    CHECK(detect_marked_foul({"X X . * X . X X"}) == Foul::double_four);
    CHECK(detect_marked_foul({"X X X . * . X X X"}) == Foul::double_four);
    CHECK(detect_marked_foul({". X X * X ."}) == Foul::none);
    CHECK(detect_marked_foul({"X X . X * X . X"}) == Foul::none); // the left gap would make six
}

TEST_CASE("An overline is forbidden unless the stone also makes five") {
    CHECK(detect_marked_foul({"X X X * X X"}) == Foul::overline);
    CHECK(detect_marked_foul({"X X X * X X", //
                              ". . . X . .", //
                              ". . . X . .", //
                              ". . . X . .", //
                              ". . . X . ."}) == Foul::none);
}

TEST_CASE("A three does not count if its open four would be a double four") {
    CHECK(detect_marked_foul({". . . . . . .", //
                              ". . X . . . .", //
                              ". . X . . . .", //
                              ". . * X . X .", //
                              ". . . . X . .", //
                              ". . . . X . .", //
                              ". . . . X . ."}) == Foul::none);
}

TEST_CASE("A three does not count if its open four would come with a five") {
    CHECK(detect_marked_foul({". . . . . . .", //
                              ". . X . . . .", //
                              ". . X . . . .", //
                              ". . * X . X .", //
                              ". . . . X . .", //
                              ". . . . X . .", //
                              ". . . . X . .", //
                              ". . . . X . ."}) == Foul::none);
}

TEST_CASE("The double-three rule recurses, so a stone on another line can change it") {
    // The marked row needs e4. That is a double three only if e5 is allowed, and e5 is a double
    // three itself until White closes row 5.
    std::vector<std::string> rows = {". . . . . . . .", //
                                     ". . X . . . . .", //
                                     ". . X . . . . .", //
                                     ". . * X . X . .", //
                                     ". . . . . X X .", //
                                     ". . . . X . . .", //
                                     ". . . . X . . ."};
    CHECK(detect_marked_foul(rows) == Foul::double_three);
    rows[4].back() = 'O';
    CHECK(detect_marked_foul(rows) == Foul::none);
}

TEST_CASE("Only Black, and only in Renju, has forbidden moves") {
    const BoardDiagram diagram({"X X X * X X", "O O O * O O"});
    CHECK(detect_foul(diagram.board, diagram.marks[0], Stone::black, Rule::freestyle) ==
          Foul::none);
    CHECK(detect_foul(diagram.board, diagram.marks[0], Stone::black, Rule::standard) == Foul::none);
    CHECK(detect_foul(diagram.board, diagram.marks[1], Stone::white, Rule::renju) == Foul::none);
}

TEST_CASE("detect_foul matches the reference implementation on random boards") {
    std::mt19937 random_engine(1);
    std::map<Foul, int> foul_counts;
    for (int iteration = 0; iteration < 150; ++iteration) {
        constexpr int size = 11;
        Board board(size);
        for (int stone = 0; stone < 20 + iteration % 30; ++stone) {
            const int index = static_cast<int>(random_engine() % (size * size));
            board.set({index / size, index % size}, stone % 6 == 0 ? Stone::white : Stone::black);
        }
        for (int index = 0; index < size * size; ++index) {
            const Point point = {index / size, index % size};
            if (board.is_free(point)) {
                const Foul foul = detect_foul(board, point, Stone::black, Rule::renju);
                CAPTURE(iteration, index);
                REQUIRE(foul == reference::classify_foul(board, point));
                ++foul_counts[foul];
            }
        }
    }
    for (const Foul foul : {Foul::overline, Foul::double_four, Foul::double_three}) {
        CHECK(foul_counts[foul] > 10);
    }
}
