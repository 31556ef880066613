// The user's results, computed from the saved records alone.
#pragma once

#include "gomoku/records/record.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

enum class Outcome { won, lost, drawn };

struct RatedGame {
    std::string level;
    Stone color; // the user's color
    Outcome outcome;
    std::int64_t ended_at;
    std::string game_id; // empty if the file has none
};

// True for a finished game that one user played against the computer or a peer, rated or not.
bool has_user_result(const Record& record);

// Returns std::nullopt unless has_user_result(record) and the game is rated.
std::optional<RatedGame> to_rated_game(const Record& record);

// Sorts `games` by `ended_at`. Of those that share a `game_id`, it keeps only the first.
std::vector<RatedGame> select_first_results(std::vector<RatedGame> games);

struct ResultCounts {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    Outcome last_outcome = Outcome::drawn;
    int streak = 0;      // consecutive games that ended with `last_outcome`
    int best_streak = 0; // the longest winning streak

    // Outcomes must be added in chronological order.
    void add_outcome(Outcome outcome);
};

} // namespace gomoku
