// The text of a move's explanation.
#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/ui/board_text.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <cstdint>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::coach;
using namespace gomoku::test;

namespace {

// Explains the point marked with * from the board alone.
std::string explain_marked_point(const std::vector<std::string>& rows, Stone mover = Stone::black,
                                 Rule rule = Rule::freestyle,
                                 Language language = Language::english) {
    const BoardDiagram diagram(rows);
    return format_explanation(explain_shapes(Game(diagram.board, rule, mover), diagram.marks.at(0)),
                              language);
}

MoveExplanation explain_best_move(const Game& game, std::uint64_t node_limit = 5000) {
    engine::Engine engine;
    return explain_variation(
        game,
        engine.analyze_position(game, engine::make_node_limit(node_limit)).get_best_variation(),
        engine);
}

} // namespace

TEST_CASE("An explanation names the shapes that a move makes") {
    CHECK(explain_marked_point({". X X * . ."}) == "d1 makes an open three (b1-d1).");
    CHECK(explain_marked_point({"O X X * . ."}).empty());
    CHECK(explain_marked_point({". X X X * . ."}) == "e1 makes an open four (b1-e1).");
    CHECK(explain_marked_point({"X . X X X * . X"}) == "f1 makes an open four (c1-f1).");
    CHECK(explain_marked_point({"X . X * X . X"}) == "d1 makes two fours on one line (a1-g1).");
    CHECK(explain_marked_point({"X X * X X"}) == "c1 makes five in a row.");
    CHECK(explain_marked_point({". . . . . .", //
                                "O X X X * .", //
                                ". . . . X .", //
                                ". . . . X ."}) ==
          "e2 makes a four (b2-e2) and an open three (e2-e4) at once.");
}

TEST_CASE("An explanation names the shapes that a move blocks, and only if it does") {
    CHECK(explain_marked_point({". . O O O * ."}) == "f1 blocks the open three c1-e1.");
    CHECK(explain_marked_point({". O O * O ."}, Stone::black, Rule::freestyle, Language::chinese) ==
          "d1 挡住活三 b1-e1。");
    CHECK(explain_marked_point({". . O O O . *"}).empty());
    CHECK(explain_marked_point({"X . O O O . *"}) == "g1 blocks the open three c1-e1.");
    CHECK(explain_marked_point({"O O * O O"}) == "c1 blocks the four a1-e1.");
    CHECK(explain_marked_point({". O O O O *"}) == "f1 blocks one end of the open four b1-e1.");
    CHECK_THAT(
        explain_marked_point({". . . . . .", //
                              ". O O * . .", //
                              ". . . O . .", //
                              ". . . O . ."}),
        has_substring("takes the point where White would make an open three (b2-d2) and an open"));
}

TEST_CASE("The printed board marks an explanation's stones, also among move numbers") {
    const Game game = make_game("b1a3c1c3d1");
    const BoardMarks marks = {explain_shapes(game, {0, 4}).get_highlighted_points(), Point{0, 4}};
    CHECK_THAT(format_board(game, marks), has_substring(" . <X><X><X> ?  . "));
    CHECK_THAT(format_numbered_board(game, marks), has_substring(" . <X1<X3<X5 ?  . "));
}

TEST_CASE("Explanations follow the rule") {
    const std::vector<std::string> overline = {"O O O * O O"};
    CHECK_THAT(explain_marked_point(overline), has_substring("blocks the four"));
    CHECK(explain_marked_point(overline, Stone::black, Rule::standard).empty());

    const std::vector<std::string> forbidden_block = {". . . X . .", //
                                                      ". . . * . .", //
                                                      ". . . O . .", //
                                                      ". . . O . .", //
                                                      ". . . O . .", //
                                                      ". X X . . .", //
                                                      ". . . . X .", //
                                                      ". . . . . X"};
    CHECK(explain_marked_point(forbidden_block, Stone::white, Rule::renju) ==
          "d2 makes a four (d2-d5). Black may not answer at d6: it makes a double three.");
    CHECK(explain_marked_point(forbidden_block, Stone::white) == "d2 makes a four (d2-d5).");
}

TEST_CASE("A win is described as a VCF only if every move of it is a four") {
    const BoardDiagram vcf_diagram({". . . . . . . .", //
                                    "O X X X . . . .", //
                                    ". . . . X . . .", //
                                    ". . . . X . . .", //
                                    ". . . . . . . .", //
                                    ". . . . . . . .", //
                                    ". . . . . . . .", //
                                    "X O O O . . . ."});
    const MoveExplanation vcf_win = explain_best_move(Game(vcf_diagram.board));
    CHECK_THAT(format_explanation(vcf_win, Language::english),
               has_substring("starts a win by continuous fours, in 3 moves"));

    const MoveExplanation vct_win = explain_best_move(make_game("f8a1g8o1h6a15h7o15"));
    CHECK(vct_win.outcome == engine::Outcome::win);
    CHECK_FALSE(vct_win.is_vcf);
    CHECK(format_explanation(explain_best_move(make_game("h8")), Language::english).empty());
}

TEST_CASE("A quiet move may threaten a VCF, or refute one") {
    const auto explain_mark = [](const BoardDiagram& diagram, Stone mover) {
        engine::Engine engine;
        return explain_variation(Game(diagram.board, Rule::freestyle, mover), {diagram.marks},
                                 engine);
    };
    const BoardDiagram threat({". . . . . .", //
                               "O X X X . .", //
                               ". . . . X .", //
                               ". . . . * ."});
    CHECK(format_explanation(explain_mark(threat, Stone::black), Language::english) ==
          "e4 threatens a win by continuous fours from e2.");
    const BoardDiagram defense({". . . . . .", //
                                "O X X X . *", //
                                ". . . . X .", //
                                ". . . . X ."});
    CHECK(format_explanation(explain_mark(defense, Stone::white), Language::english) ==
          "f2 spoils Black's win by continuous fours from e2.");
}
