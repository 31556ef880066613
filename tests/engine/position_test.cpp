// Compares the engine's incremental state with a full rescan and with the rules in game/.
#include "gomoku/engine/evaluator.hpp"
#include "gomoku/engine/symmetry.hpp"
#include "gomoku/engine/tactics.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/renju.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <vector>

using namespace gomoku;
using namespace gomoku::engine;

namespace {

// Applies the same random moves and undos to `game` and `position`, and calls `check` at random.
void run_random_walk(Game& game, Position& position, unsigned seed,
                     const std::function<void()>& check) {
    std::mt19937 random_engine(seed);
    for (int iteration = 0; iteration < 120; ++iteration) {
        if (game.is_over() || (!game.moves().empty() && random_engine() % 4 == 0)) {
            game.undo();
            position.unmake_move();
        } else {
            game.play(test::pick_random_move(game, random_engine));
            position.make_move(position.to_cell(game.moves().back()));
        }
        if (!game.is_over() && random_engine() % 3 == 0) {
            INFO(format_move_string(game.moves()));
            check();
        }
    }
}

bool matches_rules(const Position& position, const Game& game, Cell cell, Side side) {
    const Point point = position.to_point(cell);
    const Stone stone = to_stone(side);
    for (int direction = 0; direction < direction_count; ++direction) {
        const Pattern pattern = position.get_patterns(cell)[direction][side];
        if (PatternTables::get_instance(game.rule())
                .get_pattern_infos(side)[pattern.get_index()]
                .shape !=
            shape_at(game.board(), point, directions[direction], stone, game.rule())) {
            return false;
        }
    }
    const bool is_win = !find_winning_line(game.board(), point, stone, game.rule()).empty();
    const bool is_foul = detect_foul(game.board(), point, stone, game.rule()) != Foul::none;
    return is_win == (position.get_threat(side, cell) == Threat::five) &&
           is_foul == position.is_forbidden(side, cell);
}

bool has_same_state(const Position& left, const Position& right) {
    bool is_same =
        left.get_key() == right.get_key() && left.get_free_cells() == right.get_free_cells();
    for (const Side side : both_sides) {
        for (int threat = 0; threat < threat_count; ++threat) {
            is_same = is_same &&
                      left.get_threat_cells(side, Threat(threat)) ==
                          right.get_threat_cells(side, Threat(threat)) &&
                      left.get_threat_count(side, Threat(threat)) ==
                          right.get_threat_count(side, Threat(threat));
        }
    }
    return is_same;
}

std::vector<int> collect_outputs(Evaluator& evaluator) {
    MoveList moves;
    evaluator.compute_policy(evaluator.get_connected_cells(), moves);
    std::vector<int> outputs = {evaluator.evaluate()};
    for (const PolicyMove move : moves) {
        outputs.insert(outputs.end(), {move.cell, move.logit});
    }
    return outputs;
}

Position make_position(const test::BoardDiagram& diagram, Rule rule, Stone to_move) {
    return Position(Game(diagram.board, rule, to_move));
}

CellSet get_marked_cells(const test::BoardDiagram& diagram, const Position& position) {
    CellSet cells;
    for (const Point point : diagram.marks) {
        cells.insert(position.to_cell(point));
    }
    return cells;
}

} // namespace

TEST_CASE("After any moves and undos, a position equals a full rescan and the rules") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    const int size = GENERATE(5, 9, 15, 22);
    Game game(Board(size), rule);
    Position position(game);
    run_random_walk(game, position, size, [&] {
        REQUIRE(has_same_state(position, Position(game)));
        int mismatch_count = 0;
        for (const Cell cell : position.get_free_cells()) {
            for (const Side side : both_sides) {
                mismatch_count += matches_rules(position, game, cell, side) ? 0 : 1;
            }
        }
        REQUIRE(mismatch_count == 0);
    });
}

TEST_CASE("An incrementally updated evaluator matches a new one") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    const int size = GENERATE(6, 15, 22);
    Game game(Board(size), rule);
    Position position(game);
    const NeuralNetwork network(get_trained_weights(), rule);
    const auto incremental_evaluator = std::make_unique<Evaluator>(network, position);
    run_random_walk(game, position, size, [&] {
        const Position rescanned(game);
        REQUIRE(collect_outputs(*incremental_evaluator) ==
                collect_outputs(*std::make_unique<Evaluator>(network, rescanned)));
    });
}

TEST_CASE("All eight symmetries of a position get the same score") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    const int size = GENERATE(8, 15);
    Game game(Board(size), rule);
    Position position(game);
    const NeuralNetwork network(get_trained_weights(), rule);
    const auto evaluate_symmetry = [&](int symmetry) {
        Game transformed_game(Board(size), rule);
        for (const Point move : game.moves()) {
            transformed_game.play(transform_point(move, symmetry, size));
        }
        const Position transformed_position(transformed_game);
        return std::make_unique<Evaluator>(network, transformed_position)->evaluate();
    };
    int check_count = 0;
    run_random_walk(game, position, size, [&] {
        REQUIRE(evaluate_symmetry(1 + check_count++ % (symmetry_count - 1)) ==
                evaluate_symmetry(0));
    });
}

TEST_CASE("Every move outside the forced replies loses to a winning four") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    int forced_position_count = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        Game game(Board(11), rule);
        Position position(game);
        run_random_walk(game, position, seed, [&] {
            const std::optional<CellSet> replies = find_forced_replies(position);
            if (!replies || find_immediate_result(position, 0)) {
                return;
            }
            ++forced_position_count;
            int defense_count = 0;
            for (const Cell cell : position.get_free_cells().subtract(*replies)) {
                if (position.is_forbidden(position.get_side_to_move(), cell)) {
                    continue;
                }
                position.make_move(cell);
                const std::optional<ScoredMove> result = find_immediate_result(position, 0);
                defense_count += result && result->score >= make_win_score(3) ? 0 : 1;
                position.unmake_move();
            }
            REQUIRE(defense_count == 0);
        });
    }
    CHECK(forced_position_count > 10);
}

TEST_CASE("An open three leaves only the moves that stop it") {
    const test::BoardDiagram diagram = GENERATE(test::BoardDiagram({". . . * X X X * . . ."}),
                                                test::BoardDiagram({". . O * X X X * * . ."}),
                                                test::BoardDiagram({". . * X X * X * . . ."}));
    const Position position = make_position(diagram, Rule::freestyle, Stone::white);
    CHECK(find_forced_replies(position) == get_marked_cells(diagram, position));
}

TEST_CASE("A closed three forces nothing") {
    const test::BoardDiagram diagram({". . O X X X . . ."});
    CHECK_FALSE(find_forced_replies(make_position(diagram, Rule::freestyle, Stone::white)));
}

TEST_CASE("In Renju, White wins by a four whose only block is forbidden") {
    const test::BoardDiagram diagram({". . . . . . . .", //
                                      ". . . . . . . .", //
                                      ". . . . X . . .", //
                                      ". . . . X . . .", //
                                      ". . X X . . . .", //
                                      ". . . * . . . .", //
                                      ". . O . . . . .", //
                                      ". O . . . . . .", //
                                      "O . . . . . . ."});
    Position renju = make_position(diagram, Rule::renju, Stone::white);
    const std::optional<ScoredMove> win = VcfSearch(renju, 20).find_win(0);
    REQUIRE(win);
    CHECK(renju.to_point(win->move) == diagram.marks[0]);

    Position freestyle = make_position(diagram, Rule::freestyle, Stone::white);
    CHECK_FALSE(VcfSearch(freestyle, 20).find_win(0));
}
