// Puzzle generation and move assessment. No test here depends on which moves the weights prefer.
#include "gomoku/coach/puzzle_attempt.hpp"
#include "gomoku/coach/puzzle_generator.hpp"
#include "gomoku/engine/distance_solver.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <limits>
#include <optional>
#include <set>
#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::coach;
using engine::Outcome;

namespace {

constexpr Rule all_rules[] = {Rule::freestyle, Rule::standard, Rule::renju};

Point to_point(const std::string& name) {
    return parse_point(name).value();
}

bool wins_with_five(Game game, const std::vector<Point>& variation) {
    const Stone winner = game.to_move();
    for (const Point move : variation) {
        if (game.is_over() || !game.is_legal(move)) {
            return false;
        }
        game.play(move);
    }
    return game.result().ending == Ending::five && game.result().winner == winner;
}

std::vector<Point> list_legal_moves(const Game& game) {
    std::vector<Point> moves;
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.is_legal({row, column})) {
                moves.push_back({row, column});
            }
        }
    }
    return moves;
}

bool can_make_five(const Game& game) {
    for (int row = 0; row < game.board().size(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.board().is_free({row, column}) &&
                !find_winning_line(game.board(), {row, column}, game.to_move(), game.rule())
                     .empty()) {
                return true;
            }
        }
    }
    return false;
}

bool has_win_of_lower_grade(const Puzzle& puzzle) {
    int move_count = puzzle.moves_to_five - 1;
    while (move_count > 1 &&
           get_grade_for_length(move_count) == get_grade_for_length(puzzle.moves_to_five)) {
        --move_count;
    }
    engine::Position position(puzzle.game);
    engine::SearchBudget budget(std::nullopt, std::nullopt, nullptr);
    return engine::DistanceSolver(position, budget).can_win(move_count);
}

// Black wins in 3 by a four and an open three at e4. White has an open two, and no more.
Puzzle make_four_three_puzzle() {
    const test::BoardDiagram diagram({". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      "O X X X * . . .", //
                                      ". . . . X . . .", //
                                      ". . . . X . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . O O"});
    return PuzzleSolver(5000).find_win(Game(diagram.board)).value();
}

// Black's open three wins in 2, but White has one as well.
Puzzle make_race_puzzle() {
    return PuzzleSolver(5000).find_win(test::make_game("g8g12h8h12i8i12")).value();
}

} // namespace

TEST_CASE("Seeded puzzles differ, match their grades, and end in five") {
    for (const Rule rule : all_rules) {
        std::set<std::string> positions;
        int matching_grade_count = 0;
        for (unsigned seed = 1; seed <= grade_count; ++seed) {
            const Puzzle puzzle = generate_puzzle(seed, rule);
            INFO(format_move_string(puzzle.game.moves())
                 << " " << format_move_string(puzzle.solution));
            CHECK(puzzle.game.rule() == rule);
            CHECK(wins_with_five(puzzle.game, puzzle.solution));
            CHECK_FALSE(can_make_five(puzzle.game));
            CHECK(count_winner_moves(puzzle.solution) == puzzle.moves_to_five);
            CHECK_FALSE(has_win_of_lower_grade(puzzle));
            CHECK(positions.insert(format_move_string(puzzle.game.moves())).second);
            matching_grade_count +=
                get_grade_for_length(puzzle.moves_to_five) == get_grade_for_seed(seed) ? 1 : 0;
        }
        CHECK(matching_grade_count >= grade_count - 1);
    }
}

TEST_CASE("A puzzle with a shorter win moves to that win's grade") {
    // i5 wins in 6, and the quiet move f2 in 5.
    const Game game =
        test::make_game("a7d2b3g7c6g4d5e6d7g6g5d6e8b5f6e4f5e5e7d8c7b7f4e2e3f3h5h6f8f7");
    const Puzzle puzzle = PuzzleSolver(0).verify_grade({game, {}, 6}).value();
    CHECK(puzzle.moves_to_five == 5);
    CHECK(puzzle.solution.size() == 9);
    CHECK(wins_with_five(game, puzzle.solution));
}

TEST_CASE("A win in 2 holds against every legal reply") {
    for (const Rule rule : all_rules) {
        const Puzzle puzzle = generate_puzzle(7, rule);
        REQUIRE(puzzle.moves_to_five == 2);
        Game game = puzzle.game;
        game.play(puzzle.solution.front());
        for (const Point reply : list_legal_moves(game)) {
            Game after = game;
            after.play(reply);
            INFO(point_name(reply));
            CHECK_FALSE(after.is_over());
            CHECK(can_make_five(after));
        }
    }
}

TEST_CASE("A seed gives the same puzzle each time") {
    const Puzzle first = generate_puzzle(20, Rule::renju);
    const Puzzle second = generate_puzzle(20, Rule::renju);
    CHECK(first.game.moves() == second.game.moves());
    CHECK(first.solution == second.solution);
}

TEST_CASE("Seeds cycle through the grades, also when the seed wraps around") {
    CHECK(get_grade_for_seed(0) == grade_count);
    CHECK(get_grade_for_seed(1) == 1);
    CHECK(find_seed_for_grade(3, 3) == 3);
    CHECK(find_seed_for_grade(2, 3) == 8);
    for (int grade = 1; grade <= grade_count; ++grade) {
        CHECK(get_grade_for_seed(
                  find_seed_for_grade(grade, std::numeric_limits<unsigned>::max())) == grade);
    }
    CHECK(get_grade_for_length(2) == 1);
    CHECK(get_grade_for_length(7) == 5);
    CHECK(get_grade_for_length(8) == grade_count);
}

TEST_CASE("Every winning move is accepted, not only the solution") {
    for (const char* move_name : {"f8", "j8"}) {
        PuzzleAttempt attempt(make_race_puzzle());
        CHECK(attempt.play_move(to_point(move_name)).outcome == Outcome::win);
        REQUIRE(attempt.get_solution().size() == 1);
        attempt.play_move(attempt.get_solution().front());
        CHECK(attempt.is_solved());
    }
}

TEST_CASE("A move is wrong only with a variation that refutes it") {
    const Puzzle puzzle = make_race_puzzle();
    const MoveAssessment assessment = assess_move(puzzle.game, to_point("a1"));
    CHECK(assessment.outcome == Outcome::loss);
    Game game = puzzle.game;
    game.play(to_point("a1"));
    CHECK(wins_with_five(game, assessment.variation));
}

TEST_CASE("An unproved move gets a defense, and can be undone") {
    const test::BoardDiagram diagram({". . . . . . .", //
                                      ". X X X . . .", //
                                      ". . . . . . ."},
                                     7);
    const Puzzle puzzle = PuzzleSolver(5000).find_win(Game(diagram.board)).value();
    PuzzleAttempt attempt(puzzle);
    const MoveAssessment assessment = attempt.play_move(to_point("g7"));
    CHECK(assessment.outcome == Outcome::unknown);
    REQUIRE(assessment.variation.size() == 1);
    CHECK(assessment.variation.front().row == 1);
    CHECK(attempt.get_solution().empty());
    CHECK(attempt.rewind_to_solution());
    CHECK(attempt.get_solution() == puzzle.solution);
    CHECK_FALSE(attempt.undo_move());
}

TEST_CASE("The defender uses its fours to delay the loss") {
    const test::BoardDiagram diagram({". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . X X * . . .", //
                                      ". . . . X . . .", //
                                      ". . . . X . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . . . . .", //
                                      "O O O . . . . ."});
    Game game(diagram.board);
    const MoveAssessment assessment = assess_move(game, diagram.marks.front());
    REQUIRE(assessment.outcome == Outcome::win);
    std::vector<Point> variation = assessment.variation;
    variation.insert(variation.begin(), diagram.marks.front());
    CHECK(wins_with_five(game, variation));
    CHECK(count_winner_moves(variation) == 4); // a double three alone wins in 3
    CHECK(count_tactics(game, variation).forced_block_count == 1);
}

TEST_CASE("A hint gives the shape and its stones, but not the point") {
    const Puzzle puzzle = make_four_three_puzzle();
    CHECK(puzzle.moves_to_five == 3);
    const PuzzleHint hint = make_puzzle_hint(puzzle.game, to_point("e4"));
    CHECK(hint.shape == Shape::four);
    CHECK_FALSE(hint.is_block);
    CHECK(format_move_string(hint.stones) == "b4c4d4e5e6");
    CHECK(make_puzzle_hint(puzzle.game, to_point("m1")).stones.empty());
    CHECK(make_puzzle_hint(test::make_game("h8a1h9a2j12a3m3a4"), to_point("a5")).is_block);
}

TEST_CASE("A missed win is found for the side that missed it") {
    // Black does not extend its open three, and White wins with its own.
    const Game game = test::make_game("g8g12h8h12i8i12a1j12f12k12");
    const std::optional<Puzzle> missed_win =
        MissedWinSearch().find_missed_win(game, {Stone::black});
    REQUIRE(missed_win);
    CHECK(format_move_string(missed_win->game.moves()) == "g8g12h8h12i8i12");
    CHECK(wins_with_five(missed_win->game, missed_win->solution));
    CHECK_FALSE(MissedWinSearch().find_missed_win(game, {Stone::white}));
    CHECK_FALSE(MissedWinSearch().find_missed_win(game, {Stone::black}, 7)); // a1 is a preset move
}
