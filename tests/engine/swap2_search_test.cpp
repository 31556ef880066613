// Swap2 proposals and choices. These tests assume only that the weights give a corner stone a low
// value.
#include "gomoku/engine/swap2_search.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <atomic>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

using namespace gomoku;
using engine::make_node_limit;
using engine::Swap2Search;

namespace {

Game play_moves(Game game, const std::vector<Point>& stones) {
    for (const Point stone : stones) {
        REQUIRE(game.is_legal(stone));
        game.play(stone);
    }
    return game;
}

} // namespace

TEST_CASE("find_balanced_moves adds legal stones at any stage, for every rule and size") {
    Swap2Search search(make_node_limit(1000));
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::renju}) {
        for (const int size : {Board::min_size, 6, Board::default_size, Board::max_size}) {
            Game game(Board(size), rule);
            for (const int stone_count : {3, 3, 3, 5, 5}) {
                const std::vector<Point> stones =
                    search.find_balanced_moves(game, stone_count, {}, {});
                REQUIRE(play_moves(game, stones).board().stones() == stone_count);
                game.play(stones.front());
            }
        }
    }
}

TEST_CASE("Proposals vary, and are deterministic for a seed") {
    Swap2Search search(make_node_limit(2000), 7);
    Swap2Search same_seed_search(make_node_limit(2000), 7);
    std::set<std::string> proposals;
    for (int iteration = 0; iteration < 12; ++iteration) {
        const std::vector<Point> stones = search.find_balanced_moves(Game(), 3, {}, {});
        CHECK(stones == same_seed_search.find_balanced_moves(Game(), 3, {}, {}));
        proposals.insert(format_move_string(stones));
    }
    CHECK(proposals.size() == 12);
}

TEST_CASE("Proposals are far more balanced than random openings") {
    const auto measure_imbalance = [](std::uint64_t node_limit) {
        Swap2Search search(make_node_limit(node_limit));
        double total = 0;
        for (int iteration = 0; iteration < 8; ++iteration) {
            const Game game = play_moves(Game(), search.find_balanced_moves(Game(), 3, {}, {}));
            const int score = engine::Engine()
                                  .search_position(game, make_node_limit(5000))
                                  .get_best_variation()
                                  .score;
            total += std::abs(engine::compute_win_probability(score) - 0.5);
        }
        return total;
    };
    CHECK(measure_imbalance(40'000) < measure_imbalance(1) * 2 / 3);
}

TEST_CASE("select_choice selects the clearly better color") {
    Swap2Search search(make_node_limit(20'000));
    CHECK(search.select_choice(test::make_game("h8a1h9"), {}, {}) == Swap2Choice::black);
    CHECK(search.select_choice(test::make_game("a1h8o15"), {}, {}) == Swap2Choice::white);
    CHECK(search.select_choice(test::make_game("h8a1h9o1i8"), {}, {}) == Swap2Choice::black);
    CHECK(search.select_choice(test::make_game("a1h8o15h9a15"), {}, {}) == Swap2Choice::white);
}

TEST_CASE("two_more is selected for a balanced position, and only as the first choice") {
    // On the smallest board, correct play is a draw.
    Swap2Search search(make_node_limit(10'000));
    int two_more_count = 0;
    for (int iteration = 0; iteration < 10; ++iteration) {
        const Game three_stone_game =
            play_moves(Game(Board(5)), search.find_balanced_moves(Game(Board(5)), 3, {}, {}));
        two_more_count +=
            search.select_choice(three_stone_game, {}, {}) == Swap2Choice::two_more ? 1 : 0;
        const Game five_stone_game =
            play_moves(three_stone_game, search.find_balanced_moves(three_stone_game, 5, {}, {}));
        CHECK(search.select_choice(five_stone_game, {}, {}) != Swap2Choice::two_more);
    }
    CHECK(two_more_count > 0);
}

TEST_CASE("Swap2Search returns a result with no time left or after a stop request") {
    engine::SearchLimits zero_time_limits;
    zero_time_limits.move_time = engine::Milliseconds(0);
    engine::SearchLimits negative_time_limits;
    negative_time_limits.game_time = engine::Milliseconds(-50);
    const std::atomic<bool> stop_flag{true};
    Swap2Search search(make_node_limit(1'000'000'000'000));
    CHECK(search.find_balanced_moves(Game(), 3, zero_time_limits, {}).size() == 3);
    CHECK(search.find_balanced_moves(Game(), 3, negative_time_limits, {}).size() == 3);
    CHECK(search.find_balanced_moves(Game(), 3, {}, {&stop_flag, {}}).size() == 3);
    CHECK(search.select_choice(test::make_game("h8a1h9o1i8"), {}, {&stop_flag, {}}) !=
          Swap2Choice::two_more);
}

TEST_CASE("The two steps of a turn together fit in its time limit") {
    engine::SearchLimits limits;
    limits.move_time = engine::Milliseconds(1000);
    CHECK(Swap2Search().halve_limits(limits, Game()).move_time.value().count() <= 500);
    limits.game_time = engine::Milliseconds(800);
    const engine::SearchLimits half_limits =
        Swap2Search(make_node_limit(1000)).halve_limits(limits, Game());
    CHECK(2 * half_limits.move_time.value() <= engine::allocate_move_time(limits, Board()).value());
    CHECK(half_limits.nodes.value() == 500);
}
