#include "gomoku/records/statistics.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

namespace gomoku {

bool has_user_result(const Record& record) {
    return record.game.is_over() && record.players &&
           record.players->is_black_human != record.players->is_white_human;
}

std::optional<RatedGame> to_rated_game(const Record& record) {
    const std::optional<PlayerAssignment>& players = record.players;
    if (!players || !has_user_result(record) || record.is_practice) {
        return std::nullopt;
    }
    const Stone color = players->is_black_human ? Stone::black : Stone::white;
    const Stone winner = record.game.result().winner;
    Outcome outcome = Outcome::drawn;
    if (winner != Stone::none) {
        outcome = winner == color ? Outcome::won : Outcome::lost;
    }
    const std::string& level = record.rated_level.empty() ? players->level : record.rated_level;
    return RatedGame{level, color, outcome, record.saved_at, record.game_id};
}

std::vector<RatedGame> select_first_results(std::vector<RatedGame> games) {
    std::sort(games.begin(), games.end(), [](const RatedGame& left, const RatedGame& right) {
        return left.ended_at < right.ended_at;
    });
    std::vector<RatedGame> first_results;
    std::unordered_set<std::string> seen_ids;
    for (RatedGame& game : games) {
        if (game.game_id.empty() || seen_ids.insert(game.game_id).second) {
            first_results.push_back(std::move(game));
        }
    }
    return first_results;
}

void ResultCounts::add_outcome(Outcome outcome) {
    wins += outcome == Outcome::won ? 1 : 0;
    losses += outcome == Outcome::lost ? 1 : 0;
    draws += outcome == Outcome::drawn ? 1 : 0;
    streak = outcome == last_outcome ? streak + 1 : 1;
    last_outcome = outcome;
    best_streak = std::max(best_streak, outcome == Outcome::won ? streak : 0);
}

} // namespace gomoku
