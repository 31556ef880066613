// Runs a match between players A and B. Each opening is played twice, with the colors swapped.
#pragma once

#include "gomoku/match/match_player.hpp"
#include "gomoku/match/statistics.hpp"

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace gomoku::match {

// Index 0 is player A, and index 1 is player B.
template <typename Value> using PerPlayer = std::array<Value, 2>;

struct PlayerConfig {
    std::string name;
    engine::SearchLimits limits; // with a move time, a game time or both
    // Called for each game, so that no game can influence the next.
    std::function<std::unique_ptr<MatchPlayer>(unsigned seed,
                                               const std::atomic<bool>& stop_requested)>
        create_player;
};

struct MatchConfig {
    PerPlayer<PlayerConfig> players;
    std::function<Game(int pair_index)> make_opening; // called from several threads
    int pair_count = 1;
    int concurrency = 1;
    unsigned seed = 0;
    engine::Milliseconds time_margin{1000}; // a move that exceeds its limit by more forfeits
};

struct TimeUsage {
    int move_count = 0;
    int late_move_count = 0;
    std::chrono::microseconds total_time{0};
};

struct MatchGame {
    int number = 0; // 1-based
    std::size_t black_player_index = 0;
    Game game;
    std::size_t opening_move_count = 0;          // leading moves that neither player chose
    std::optional<ForfeitReason> forfeit_reason; // the loser's
    std::string last_output;
    PerPlayer<TimeUsage> times;

    std::size_t get_player_index(Stone stone) const {
        return stone == Stone::black ? black_player_index : 1 - black_player_index;
    }
};

// Receives the pairs in order, regardless of the thread that played them, and is never called
// concurrently. After a stop request, a pair may have only its first game. Returns false to end the
// match.
using PairListener = std::function<bool(const std::vector<MatchGame>& pair)>;

// Setting `stop_requested` aborts the running games. It is also set when `listener` ends the match.
void run_match(const MatchConfig& config, std::atomic<bool>& stop_requested,
               const PairListener& listener);

// The cumulative result, from A's perspective.
struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    PairCounts pair_counts{};    // excludes pairs with a repeated game, which add no evidence
    int repeated_pair_count = 0; // the excluded pairs
    PerPlayer<TimeUsage> times;
    PerPlayer<int> forfeits{};

    int get_game_count() const { return wins + draws + losses; }
    // A's share of the points of all games, from 0 to 1. Requires at least one game.
    double get_score() const { return (wins + draws / 2.0) / get_game_count(); }
    // Ignores an incomplete pair, which would favor one player.
    void add_pair(const std::vector<MatchGame>& pair);

private:
    // Hashes of the final positions so far, by the side that was Black.
    PerPlayer<std::unordered_set<std::size_t>> position_hashes_;
};

} // namespace gomoku::match
