#include "gomoku/ai/greedy.hpp"
#include "gomoku/engine/openings.hpp"
#include "gomoku/engine/parameters.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <thread>

using namespace gomoku;
using namespace gomoku::engine;

namespace {

// Plain negamax over the same tree as Search, without a window, a table or move ordering.
Score search_negamax(Position& position, Evaluator& evaluator, int depth, int ply) {
    const auto search_child = [&](Cell move, int cost) {
        position.make_move(move);
        const Score score =
            -search_negamax(position, evaluator, std::max(depth - cost, 0), ply + 1);
        position.unmake_move();
        return score;
    };
    const Side us = position.get_side_to_move();
    if (const std::optional<ScoredMove> result = find_immediate_result(position, ply)) {
        return result->score;
    }
    if (position.get_threat_count(get_opponent(us), Threat::five) > 0) {
        return search_child(position.get_threat_cells(get_opponent(us), Threat::five).front(), 0);
    }
    const std::optional<CellSet> forced_moves = find_forced_replies(position);
    const std::optional<ScoredMove> win = VcfSearch(position, vcf_node_limit).find_win(ply);
    Score best = win && ply > 0 ? win->score : make_loss_score(ply + 4);
    if (depth == 0) {
        return win || (forced_moves && forced_moves->empty()) ? best : evaluator.evaluate();
    }
    for (const Cell move : CellSet(forced_moves.value_or(position.get_free_cells()))) {
        if (!position.is_forbidden(us, move)) {
            best = std::max(
                best, search_child(move, get_depth_cost(position, move, forced_moves.has_value())));
        }
    }
    return best;
}

// The winner under perfect play, by exhaustive search using only Game's rules.
Stone solve_exhaustively(Game& game, std::map<Key, Stone>& cache, Key key) {
    if (game.is_over()) {
        return game.result().winner;
    }
    if (const auto cached = cache.find(key); cached != cache.end()) {
        return cached->second;
    }
    const Stone us = game.to_move();
    const int size = game.board().size();
    Stone best = opponent(us);
    for (int cell = 0; cell < size * size && best != us; ++cell) {
        if (game.is_legal({cell / size, cell % size})) {
            game.play({cell / size, cell % size});
            const Stone winner =
                solve_exhaustively(game, cache, key ^ hash_splitmix64(2 * cell + to_side(us)));
            best = winner == opponent(us) ? best : winner;
            game.undo();
        }
    }
    return cache[key] = best;
}

// Plays random moves, none of which leaves a four, until 10 points are free.
std::optional<Game> generate_nearly_full_game(Rule rule, std::mt19937& random_engine) {
    constexpr int size = 6;
    Game game(Board(size), rule);
    for (int attempt = 0; attempt < 200 && game.board().stones() < size * size - 10; ++attempt) {
        game.play(test::pick_random_move(game, random_engine));
        if (game.is_over() ||
            Position(game).get_threat_count(to_side(opponent(game.to_move())), Threat::five) > 0) {
            game.undo();
        }
    }
    return game.board().stones() == size * size - 10 ? std::optional(game) : std::nullopt;
}

// Plays the engine against the greedy player until the engine has proved a win.
std::optional<Game> generate_won_game(Rule rule, unsigned seed) {
    std::mt19937 random_engine(seed);
    Game game = generate_random_opening(rule, Board::default_size, random_engine);
    Engine engine;
    GreedyPlayer greedy(normal_style, seed);
    while (!game.is_over()) {
        const PrincipalVariation variation =
            engine.search_position(game, make_node_limit(1500)).get_best_variation();
        if (variation.outcome == Outcome::win) {
            return game;
        }
        game.play(variation.moves.front());
        if (!game.is_over()) {
            game.play(greedy.choose_move(game).value());
        }
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("Without pruning, the search returns the negamax score") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    const NeuralNetwork network(get_trained_weights(), rule);
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random_engine(seed);
        Game game(Board(7), rule);
        while (game.moves().size() < 8 + 3 * seed && !game.is_over()) {
            game.play(test::pick_random_move(game, random_engine));
        }
        if (game.is_over()) {
            continue;
        }
        INFO(format_move_string(game.moves()));
        const int plies = seed < 4 ? 2 : 3;
        SearchBudget budget(std::nullopt, std::nullopt, nullptr);
        TranspositionTable table(1 << 18, budget);
        const auto search =
            std::make_unique<Search>(game, network, table, budget, SearchOptions{0, 0, false});
        Position position(game);
        const auto evaluator = std::make_unique<Evaluator>(network, position);
        CHECK(search->search_root({}, plies, no_cell, {}).score ==
              search_negamax(position, *evaluator, plies * one_ply, 0));
    }
}

TEST_CASE("On nearly full boards, the search proves the same outcomes as exhaustive search") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::mt19937 random_engine(1);
    int decided_count = 0;
    for (int iteration = 0; iteration < 25; ++iteration) {
        std::optional<Game> game = generate_nearly_full_game(rule, random_engine);
        if (game) {
            INFO(format_move_string(game->moves()));
            std::map<Key, Stone> cache;
            const Stone winner = solve_exhaustively(*game, cache, 0);
            const Outcome outcome = Engine()
                                        .analyze_position(*game, make_node_limit(5000))
                                        .get_best_variation()
                                        .outcome;
            CHECK((outcome == Outcome::win) == (winner == game->to_move()));
            CHECK((outcome == Outcome::loss) == (winner == opponent(game->to_move())));
            decided_count += winner == Stone::none ? 0 : 1;
        }
    }
    CHECK(decided_count > 0);
}

TEST_CASE("A proved win has a variation that ends in five, and wins against varied defenses") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    const Game initial_game = generate_won_game(rule, 3).value();
    INFO(format_move_string(initial_game.moves()));
    Engine engine;
    const PrincipalVariation variation =
        engine.analyze_position(initial_game, make_node_limit(50'000)).get_best_variation();
    REQUIRE(variation.outcome == Outcome::win);
    const Game final_game = test::make_game(
        format_move_string(initial_game.moves()) + format_move_string(variation.moves), rule);
    CHECK(final_game.result().ending == Ending::five);
    CHECK(final_game.result().winner == initial_game.to_move());

    for (unsigned seed = 0; seed < 10; ++seed) {
        GreedyPlayer defender({4, 2.0}, seed);
        Game game = initial_game;
        while (!game.is_over()) {
            game.play(game.to_move() == initial_game.to_move()
                          ? engine.find_best_move(game, make_node_limit(5000), {})
                          : defender.choose_move(game).value());
        }
        CHECK(game.result().winner == initial_game.to_move());
    }
}

TEST_CASE("The engine plays complete legal games on the smallest and largest boards") {
    const Rule rule = GENERATE(Rule::freestyle, Rule::renju);
    const int size = GENERATE(5, 6, 22);
    Game game(Board(size), rule);
    Engine engine;
    while (!game.is_over()) {
        const Point move = engine.find_best_move(game, make_node_limit(200), {});
        REQUIRE(game.is_legal(move));
        game.play(move);
    }
    CHECK(game.moves().front() == game.board().centre());
}

TEST_CASE("Analysis lists distinct moves, best first, at any node limit") {
    const std::uint64_t node_limit = GENERATE(range(2'000, 22'000, 2'000));
    const Analysis analysis =
        Engine().analyze_position(test::make_game("h8i9j6"), make_node_limit(node_limit), {}, 4);
    REQUIRE(analysis.variations.size() == 4);
    for (std::size_t index = 1; index < analysis.variations.size(); ++index) {
        CHECK(analysis.variations[index].score <= analysis.variations[index - 1].score);
        for (std::size_t earlier_index = 0; earlier_index < index; ++earlier_index) {
            CHECK(analysis.variations[index].moves[0] !=
                  analysis.variations[earlier_index].moves[0]);
        }
    }
}

TEST_CASE("Analysis lists both ends of an open four as wins, and only blocks against a four") {
    const Analysis open_four = Engine().analyze_position(test::make_game("h8a1i8a2j8a3k8a4"),
                                                         make_node_limit(2000), {}, 5);
    REQUIRE(open_four.variations.size() == 3); // both ends, and the block
    CHECK(format_move_string(open_four.variations[0].moves) == "g8");
    CHECK(format_move_string(open_four.variations[1].moves) == "l8");
    CHECK(Engine()
              .analyze_position(test::make_game("a1a2b1b2c1h8d1"), make_node_limit(2000), {}, 5)
              .variations.size() == 1);
}

TEST_CASE("A four does not win if it leaves Black no legal point") {
    // White's four at the marked point can be blocked only at the last free point: an overline.
    const test::BoardDiagram diagram({"O O O X X O", //
                                      "O O X X O X", //
                                      "X * O . O O", //
                                      "O X O X X O", //
                                      "X O X X O X", //
                                      "X O O X O X"},
                                     6);
    Game game(diagram.board, Rule::renju, Stone::white);
    Position position(game);
    position.make_move(position.to_cell(diagram.marks[0]));
    game.play(diagram.marks[0]);
    REQUIRE(game.result().ending == Ending::no_moves_left);
    CHECK(find_immediate_result(position, 0).value().score == 0);
}

TEST_CASE("A forced move is returned without a search") {
    bool has_searched = false;
    const SearchControl control = {nullptr,
                                   [&](const Analysis& /*analysis*/) { has_searched = true; }};
    CHECK(Engine().find_best_move(test::make_game("a1a2b1b2c1c2d1"), {}, control) == Point{0, 4});
    CHECK_FALSE(has_searched);
}

TEST_CASE("Threads share one search", "[threads]") {
    SearchLimits limits = make_node_limit(30'000);
    limits.threads = 4;
    Engine engine;
    const Game quiet_game = test::make_game("h8i9j6", Rule::renju);
    CHECK(quiet_game.is_legal(engine.find_best_move(quiet_game, limits, {})));
    CHECK(engine.analyze_position(generate_won_game(Rule::renju, 3).value(), limits)
              .get_best_variation()
              .outcome == Outcome::win);
}

TEST_CASE("The result has the depth of the first thread to finish", "[threads]") {
    const Game game = test::make_game("h8a1i8a2j8a3k8a4");
    const int single_thread_depth = Engine().search_position(game, make_node_limit(30'000)).depth;
    SearchLimits limits = make_node_limit(30'000);
    limits.threads = 8;
    for (int attempt = 0; attempt < 10; ++attempt) {
        CHECK(Engine().search_position(game, limits).depth == single_thread_depth);
    }
}

TEST_CASE("Another thread can stop a search that has no limit", "[threads]") {
    SearchLimits limits;
    limits.threads = 2;
    limits.memory_bytes = 1 << 20;
    std::atomic<bool> stop_flag{false};
    std::thread stop_thread;
    const SearchControl control = {&stop_flag, [&](const Analysis& /*analysis*/) {
                                       if (!stop_thread.joinable()) {
                                           stop_thread = std::thread([&] { stop_flag = true; });
                                       }
                                   }};
    const Game game = test::make_game("h8i9j6");
    CHECK(game.is_legal(Engine().find_best_move(game, limits, control)));
    stop_thread.join();
}
