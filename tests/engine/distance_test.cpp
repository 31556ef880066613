// Distances to five, and their variations.
#include "exhaustive_solver.hpp"
#include "gomoku/engine/distance_solver.hpp"
#include "gomoku/engine/engine.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <optional>
#include <random>

using namespace gomoku;
using namespace gomoku::engine;

namespace {

// Random moves, none of which leaves a four, until about free_count points are free.
Game generate_position(Rule rule, int size, int free_count, std::mt19937& random_engine) {
    Game game(Board(size), rule);
    for (int attempt = 0; attempt < 300 && game.board().stones() < size * size - free_count;
         ++attempt) {
        const Side mover = to_side(game.to_move());
        game.play(test::pick_random_move(game, random_engine));
        if (game.is_over() || Position(game).get_threat_count(mover, Threat::five) > 0) {
            game.undo();
        }
    }
    return game;
}

Stone get_winner(const Game& game, const PrincipalVariation& variation) {
    return variation.outcome == Outcome::win ? game.to_move() : opponent(game.to_move());
}

void check_variation(Game game, const PrincipalVariation& variation) {
    const Stone winner = get_winner(game, variation);
    int winner_move_count = 0;
    for (const Point move : variation.moves) {
        REQUIRE_FALSE(game.is_over());
        REQUIRE(game.is_legal(move));
        winner_move_count += game.to_move() == winner ? 1 : 0;
        game.play(move);
    }
    CHECK(game.result().ending == Ending::five);
    CHECK(game.result().winner == winner);
    CHECK(winner_move_count == variation.moves_to_five);
}

// Compares every listed variation with the exhaustive solver.
void check_analysis(const Game& game) {
    INFO(format_move_string(game.moves()));
    test::ExhaustiveSolver solver(game);
    const Analysis analysis = Engine().analyze_position(game, make_node_limit(2000), {}, 3);
    for (const PrincipalVariation& variation : analysis.variations) {
        INFO("variation " << format_move_string(variation.moves) << ", distance "
                          << variation.moves_to_five);
        if (variation.outcome == Outcome::unknown) {
            continue;
        }
        check_variation(game, variation);
        const Stone winner = get_winner(game, variation);
        const int excluded_distance = std::min(variation.moves_to_five - 1, max_exact_distance);
        CHECK(variation.is_exact == (variation.moves_to_five <= max_exact_distance));
        CHECK(solver.can_win_after(variation.moves.front(), winner, variation.moves_to_five));
        CHECK_FALSE(solver.can_win_after(variation.moves.front(), winner, excluded_distance));
        if (&variation == &analysis.get_best_variation()) {
            CHECK(solver.can_win(winner, variation.moves_to_five));
            CHECK_FALSE(solver.can_win(winner, excluded_distance));
        }
    }
    const PrincipalVariation minimal_variation =
        Engine().analyze_position(game, make_node_limit(1)).get_best_variation();
    if (analysis.get_best_variation().is_exact) {
        CHECK(minimal_variation.outcome == analysis.get_best_variation().outcome);
        CHECK(minimal_variation.moves_to_five == analysis.get_best_variation().moves_to_five);
        if (minimal_variation.outcome != Outcome::loss) {
            CHECK(format_move_string(minimal_variation.moves) ==
                  format_move_string(analysis.get_best_variation().moves));
        }
    }
}

} // namespace

TEST_CASE("On small boards, every reported distance matches the exhaustive solver") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::mt19937 random_engine(15);
    // Few positions are decided, so each distance gets the same number of samples.
    std::map<int, int> sample_counts;
    for (int iteration = 0; iteration < 200; ++iteration) {
        const Game game = generate_position(rule, 7, 14 + iteration % 5, random_engine);
        const int distance =
            Engine().search_position(game, make_node_limit(300)).get_best_variation().moves_to_five;
        if (++sample_counts[distance] <= 3) {
            check_analysis(game);
        }
    }
    for (const int distance : {2, 3, 4}) {
        CHECK(sample_counts[distance] > 0);
    }
}

// With this many free points, the solver restricts the attacker's moves.
TEST_CASE("The solver's move generation loses no win") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::mt19937 random_engine(16);
    int win_count = 0;
    for (int iteration = 0; iteration < 24; ++iteration) {
        const Game game = generate_position(rule, 7, 30 + iteration % 2, random_engine);
        const int move_count = iteration < 2 ? 4 : 3;
        INFO(format_move_string(game.moves()) << " in " << move_count);
        Position position(game);
        SearchBudget budget(std::nullopt, std::nullopt, nullptr);
        const bool is_win = DistanceSolver(position, budget).can_win(move_count);
        CHECK(is_win == test::ExhaustiveSolver(game).can_win(game.to_move(), move_count));
        win_count += is_win ? 1 : 0;
    }
    CHECK(win_count > 0);
}

TEST_CASE("A long proved variation has the reported number of moves") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::mt19937 random_engine(17);
    int long_variation_count = 0;
    for (int iteration = 0; iteration < 30; ++iteration) {
        const Game game = generate_position(rule, 11, 100 - iteration % 2, random_engine);
        INFO(format_move_string(game.moves()));
        for (const PrincipalVariation& variation :
             Engine().analyze_position(game, make_node_limit(5000), {}, 2).variations) {
            if (variation.outcome != Outcome::unknown) {
                check_variation(game, variation);
                long_variation_count += variation.moves_to_five > max_exact_distance ? 1 : 0;
            }
        }
    }
    CHECK(long_variation_count > 0);
}

TEST_CASE("Analysis lists the shortest wins first") {
    const Game game =
        test::make_game("f4a2c7f5f6c3f7c1e6c5d4g4b5b6e4e7b7e1b2a1b1d6d5g6d3f1g5", Rule::renju, 7);
    const Analysis analysis = Engine().analyze_position(game, make_node_limit(5000), {}, 3);
    REQUIRE(analysis.variations.size() == 3);
    CHECK(analysis.variations[0].moves_to_five == 2);
    CHECK(analysis.variations[1].moves_to_five == 2);
}

TEST_CASE("An interrupted solver reports only an upper bound") {
    // Black wins in 5 by the quiet move f2, which takes the solver more than one report interval.
    const Game game =
        test::make_game("a7d2b3g7c6g4d5e6d7g6g5d6e8b5f6e4f5e5e7d8c7b7f4e2e3f3h5h6f8f7");
    Engine engine;
    const PrincipalVariation solved =
        engine.analyze_position(game, make_node_limit(100)).get_best_variation();
    CHECK(solved.moves_to_five == 5);
    CHECK(solved.is_exact);

    const std::atomic<bool> stop_flag{true};
    const PrincipalVariation interrupted =
        engine.analyze_position(game, make_node_limit(100), {&stop_flag, {}}).get_best_variation();
    CHECK_FALSE(interrupted.is_exact);
    CHECK(game.is_legal(interrupted.moves.front()));
}
