#include "gomoku/match/match_runner.hpp"

#include "gomoku/gomocup/codec.hpp"
#include "gomoku/gomocup/position_key.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::match {
namespace {

using engine::Milliseconds;

// Requests, times and plays one move. Throws ForfeitError.
void play_timed_move(MatchPlayer& player, engine::SearchLimits limits, Milliseconds time_margin,
                     Game& game, TimeUsage& usage) {
    Milliseconds time_limit = limits.move_time.value_or(Milliseconds(gomocup::unlimited_time));
    if (limits.game_time) {
        // `remaining_time` may be negative: `time_margin` applies once per game, not once per move.
        const Milliseconds remaining_time =
            *limits.game_time - std::chrono::ceil<Milliseconds>(usage.total_time);
        time_limit = std::min(time_limit, remaining_time);
        limits.game_time = std::max(remaining_time, Milliseconds(0));
    }
    const TimedMove move = player.request_move(game, limits, time_limit + time_margin);
    usage.move_count += 1;
    usage.late_move_count += move.time > time_limit ? 1 : 0;
    usage.total_time += move.time;
    if (move.time > time_limit + time_margin) {
        throw ForfeitError(ForfeitReason::timeout, "");
    }
    if (!game.board().is_free(move.point)) {
        throw ForfeitError(
            ForfeitReason::illegal_move,
            game.board().contains(move.point) ? gomocup::format_coordinates(move.point) : "");
    }
    game.play(move.point);
}

// Returns std::nullopt if the game was stopped.
std::optional<MatchGame> play_game(const MatchConfig& config, const Game& opening, int game_number,
                                   const std::atomic<bool>& stop_requested) {
    MatchGame match_game;
    match_game.number = game_number;
    match_game.black_player_index = game_number % 2 == 1 ? 0 : 1;
    match_game.game = opening;
    match_game.opening_move_count = opening.moves().size();
    PerPlayer<unsigned> seeds{};
    std::seed_seq{config.seed, static_cast<unsigned>(game_number)}.generate(seeds.begin(),
                                                                            seeds.end());
    const PerPlayer<std::unique_ptr<MatchPlayer>> players = {
        config.players[0].create_player(seeds[0], stop_requested),
        config.players[1].create_player(seeds[1], stop_requested)};
    Game& game = match_game.game;
    try {
        while (!game.is_over() && !stop_requested) {
            const std::size_t player_index = match_game.get_player_index(game.to_move());
            play_timed_move(*players[player_index], config.players[player_index].limits,
                            config.time_margin, game, match_game.times[player_index]);
        }
    } catch (const ForfeitError& forfeit) {
        match_game.forfeit_reason = forfeit.get_reason();
        match_game.last_output = forfeit.what();
        game.declare_result({Ending::adjudication, opponent(game.to_move())});
    }
    return stop_requested ? std::nullopt : std::optional(match_game);
}

// Distributes pairs among the threads and reports their results in order. Otherwise short games
// would be counted first, and a seeded match would depend on the thread count.
class PairScheduler {
public:
    PairScheduler(const MatchConfig& config, std::atomic<bool>& stop_requested,
                  const PairListener& listener)
        : config_(config), stop_requested_(stop_requested), listener_(listener) {}

    void run_worker() {
        try {
            for (int pair_index = next_play_index_++;
                 pair_index < config_.pair_count && !stop_requested_;
                 pair_index = next_play_index_++) {
                report_pair(pair_index, play_pair(pair_index));
            }
        } catch (...) {
            stop_requested_ = true;
            throw;
        }
    }

private:
    std::vector<MatchGame> play_pair(int pair_index) const {
        const Game opening = config_.make_opening(pair_index);
        std::vector<MatchGame> games;
        for (const int game_number : {2 * pair_index + 1, 2 * pair_index + 2}) {
            if (std::optional<MatchGame> game =
                    play_game(config_, opening, game_number, stop_requested_)) {
                games.push_back(std::move(*game));
            }
        }
        return games;
    }

    void report_pair(int pair_index, std::vector<MatchGame> games) {
        const std::lock_guard lock(mutex_);
        finished_pairs_[pair_index] = std::move(games);
        while (is_listener_active_ && finished_pairs_.count(next_report_index_) != 0) {
            is_listener_active_ = false; // remains false if the listener throws
            is_listener_active_ = listener_(finished_pairs_.extract(next_report_index_++).mapped());
        }
        if (!is_listener_active_) {
            stop_requested_ = true;
        }
    }

    const MatchConfig& config_;
    std::atomic<bool>& stop_requested_;
    const PairListener& listener_;
    std::atomic<int> next_play_index_{0};
    std::mutex mutex_;
    std::map<int, std::vector<MatchGame>> finished_pairs_;
    int next_report_index_ = 0;
    bool is_listener_active_ = true;
};

} // namespace

void run_match(const MatchConfig& config, std::atomic<bool>& stop_requested,
               const PairListener& listener) {
    PairScheduler scheduler(config, stop_requested, listener);
    std::vector<std::future<void>> workers;
    try {
        for (int index = 0; index < config.concurrency; ++index) {
            workers.push_back(std::async(std::launch::async, [&] { scheduler.run_worker(); }));
        }
    } catch (...) {
        stop_requested = true; // otherwise the started workers would finish the match first
        throw;
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

void MatchScore::add_pair(const std::vector<MatchGame>& pair) {
    if (pair.size() != 2) {
        return;
    }
    std::size_t half_points = 0;
    bool is_repeated = false;
    for (const MatchGame& match_game : pair) {
        const std::size_t hash =
            std::hash<std::string>()(gomocup::compute_position_key(match_game.game.board()));
        is_repeated =
            !position_hashes_[match_game.black_player_index].insert(hash).second || is_repeated;
        const Stone winner = match_game.game.result().winner;
        if (winner == Stone::none) {
            ++draws;
            half_points += 1;
        } else if (match_game.get_player_index(winner) == 0) {
            ++wins;
            half_points += 2;
        } else {
            ++losses;
        }
        if (match_game.forfeit_reason) {
            ++forfeits[match_game.get_player_index(opponent(winner))];
        }
        for (std::size_t player_index = 0; player_index < times.size(); ++player_index) {
            times[player_index].move_count += match_game.times[player_index].move_count;
            times[player_index].late_move_count += match_game.times[player_index].late_move_count;
            times[player_index].total_time += match_game.times[player_index].total_time;
        }
    }
    ++(is_repeated ? repeated_pair_count : pair_counts[half_points]);
}

} // namespace gomoku::match
