// The match runner, with players that report a fixed thinking time.
#include "gomoku/match/match_runner.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <memory>
#include <stdexcept>
#include <vector>

using namespace gomoku;
using namespace gomoku::match;
using namespace std::chrono_literals;

namespace {

// Plays the first empty point, and reports `move_time` as its thinking time.
struct FixedTimePlayer : MatchPlayer {
    explicit FixedTimePlayer(engine::Milliseconds time_per_move) : move_time(time_per_move) {}

    TimedMove request_move(const Game& game, const engine::SearchLimits& /*limits*/,
                           engine::Milliseconds /*timeout*/) override {
        const int size = game.board().size();
        return {{game.board().stones() / size, game.board().stones() % size}, move_time};
    }

    engine::Milliseconds move_time;
};

MatchConfig make_match_config(engine::Milliseconds move_time_of_b) {
    MatchConfig config;
    for (const std::size_t player_index : {0U, 1U}) {
        config.players[player_index].limits.move_time = 100ms;
        config.players[player_index].create_player =
            [=](unsigned /*seed*/, const std::atomic<bool>& /*stop_requested*/) {
                return std::make_unique<FixedTimePlayer>(player_index == 0 ? 0ms : move_time_of_b);
            };
    }
    config.make_opening = [](int /*pair_index*/) { return Game(Board(7)); };
    config.time_margin = 50ms;
    return config;
}

MatchScore compute_match_score(const MatchConfig& config) {
    MatchScore score;
    std::atomic<bool> stop_requested{false};
    run_match(config, stop_requested, [&](const std::vector<MatchGame>& pair) {
        score.add_pair(pair);
        return true;
    });
    return score;
}

} // namespace

TEST_CASE("A late move is counted, and forfeits only beyond the time margin") {
    const MatchScore late_score = compute_match_score(make_match_config(150ms));
    CHECK(late_score.pair_counts == PairCounts{0, 0, 1, 0, 0});
    CHECK(late_score.times[0].late_move_count == 0);
    CHECK(late_score.times[1].late_move_count == late_score.times[1].move_count);
    CHECK(compute_match_score(make_match_config(151ms)).forfeits == PerPlayer<int>{0, 2});

    MatchConfig config = make_match_config(30ms);
    config.players[1].limits.game_time = 100ms;
    const MatchScore timeout_score = compute_match_score(config);
    CHECK(timeout_score.wins == 2);
    CHECK(timeout_score.times[1].move_count == 2 * 6);
}

TEST_CASE("Each game of a pair starts from the opening, with the colors swapped") {
    MatchConfig config = make_match_config(0ms);
    config.make_opening = [](int /*pair_index*/) {
        Game game(Board(7));
        game.play({0, 0});
        game.play({0, 1});
        return game;
    };
    std::vector<MatchGame> games;
    std::atomic<bool> stop_requested{false};
    run_match(config, stop_requested, [&](const std::vector<MatchGame>& pair) {
        games = pair;
        return true;
    });
    REQUIRE(games.size() == 2);
    for (const std::size_t index : {0U, 1U}) {
        CHECK(games[index].opening_move_count == 2);
        CHECK(games[index].black_player_index == index);
    }
}

TEST_CASE("Pairs from several threads are reported in order, until the listener returns false") {
    MatchConfig config = make_match_config(0ms);
    config.pair_count = 1000;
    config.concurrency = 4;
    std::vector<int> game_numbers;
    std::atomic<bool> stop_requested{false};
    run_match(config, stop_requested, [&](const std::vector<MatchGame>& pair) {
        game_numbers.push_back(pair.at(0).number);
        return game_numbers.size() < 5;
    });
    CHECK(game_numbers == std::vector<int>{1, 3, 5, 7, 9});
}

TEST_CASE("An exception on one worker thread stops the match and reaches the caller") {
    MatchConfig config = make_match_config(0ms);
    config.pair_count = 1000;
    config.concurrency = 4;
    config.make_opening = [](int pair_index) {
        return pair_index == 6 ? throw std::range_error("pair_index 6") : Game(Board(7));
    };
    std::atomic<bool> stop_requested{false};
    CHECK_THROWS_AS(run_match(config, stop_requested, [](const auto& /*pair*/) { return true; }),
                    std::range_error);
    CHECK(stop_requested.load());
}
