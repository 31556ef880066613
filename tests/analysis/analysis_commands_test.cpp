// The commands `hint`, `scores` and `analyze`.
#include "gomoku/analysis/analysis_commands.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"
#include "support/fake_front_end.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::test;

namespace {

// White is to move, and must block at e1.
constexpr const char* black_four = "a1a2b1b2c1c2d1";

std::vector<std::string> make_arguments(const std::string& moves) {
    return {"--two-players", "--nodes", "2000", "--from", moves};
}

} // namespace

TEST_CASE("hint marks its move and the stones that explain it, until the next move") {
    ApplicationFixture fixture(make_arguments(black_four));
    const std::string output = fixture.submit_line("hint");
    CHECK_THAT(output, has_substring("Hint: 1 5 (e1)"));
    CHECK_THAT(output, has_substring("e1 blocks the four a1-d1"));
    const BoardMarks marks = fixture.front_end.boards.back().marks;
    CHECK(point_name(marks.hint.value()) == "e1");
    CHECK_THAT(format_move_string(marks.stones), has_substring("a1b1c1d1"));
    CHECK(fixture.get_moves() == black_four);

    fixture.submit_line("e1");
    CHECK_FALSE(fixture.get_view_model().marks.hint);
    CHECK(fixture.get_view_model().marks.stones.empty());
}

TEST_CASE("A hint without a tactical reason does not show the board again") {
    ApplicationFixture fixture;
    fixture.front_end.boards.clear();
    CHECK_THAT(fixture.submit_line("hint"), has_substring("no tactical reason"));
    CHECK(fixture.front_end.boards.empty());
    CHECK(fixture.get_view_model().marks.hint);
}

TEST_CASE("hint reports a proved loss") {
    ApplicationFixture fixture(make_arguments("h8a1i8a3j8a5k8"));
    CHECK_THAT(fixture.submit_line("hint"), has_substring("Even so, Black can force five."));
}

TEST_CASE("scores lists ten points, weighted by --defense") {
    const auto get_best_row = [](const std::string& defense_weight) {
        // Black can make an open four in row 8, or block White's four at a5.
        ApplicationFixture fixture(
            {"--two-players", "--defense", defense_weight, "--from", "h8a1i8a2j8a3o15a4"});
        const std::string table = fixture.submit_line("scores");
        CHECK(std::count(table.begin(), table.end(), '\n') == 11);
        return table.substr(table.find('\n') + 1, 12);
    };
    CHECK_THAT(get_best_row("0.8"), has_substring("(a5)"));
    CHECK_THAT(get_best_row("0"), has_substring("8 "));
}

TEST_CASE("analyze shows the variations, and marks the best move") {
    ApplicationFixture fixture(make_arguments(black_four));
    CHECK_THAT(fixture.submit_line("analyze"), has_substring("White to move. Depth"));
    CHECK(point_name(fixture.get_view_model().marks.hint.value()) == "e1");
    CHECK(fixture.get_moves() == black_four);
}

TEST_CASE("A finished game is not analyzed") {
    ApplicationFixture fixture(make_arguments("a1a2b1b2c1c2d1d2"));
    fixture.submit_line("e1");
    CHECK_THAT(fixture.submit_line(GENERATE("hint", "scores", "analyze")),
               has_substring("game is over"));
}

TEST_CASE("A canceled hint or analysis shows nothing") {
    ApplicationFixture fixture(make_arguments(black_four));
    fixture.front_end.cancels_tasks = true;
    CHECK(fixture.submit_line(GENERATE("hint", "analyze")).empty());
    CHECK_FALSE(fixture.get_view_model().marks.hint);
}

TEST_CASE("In a replay, the commands evaluate the position that is shown") {
    ApplicationFixture fixture(make_arguments(std::string(black_four) + "e1h8"));
    fixture.submit_line("replay");
    fixture.submit_line("7");
    CHECK_THAT(fixture.submit_line(GENERATE("hint", "scores", "analyze")),
               has_substring("1 5 (e1)"));
}

TEST_CASE("run_analysis_task returns the requested number of variations") {
    FakeFrontEnd front_end;
    EngineOptions options;
    options.nodes = 2000;
    const auto analysis =
        run_analysis_task(make_game("h8i9j10"), options, 2, front_end, Language::english);
    CHECK(analysis.value().variations.size() == 2);
}
