#include "gomoku/storage/statistics_format.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/records/statistics.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/table.hpp"
#include "gomoku/util/algorithm.hpp"

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using CountsByColor = std::map<Stone, ResultCounts>;

struct Results {
    std::vector<RatedGame> rated_games; // in the order in which they ended
    std::size_t unrated_count = 0;
};

Results read_results(const GameRepository& repository, Language language,
                     const NoticeHandler& notify) {
    std::vector<RatedGame> games;
    std::size_t unrated_count = 0;
    for (const std::filesystem::path& path : repository.list_files(GameFilter::all)) {
        const std::optional<Record> record = try_read_record(path, language, notify);
        if (std::optional<RatedGame> game = record ? to_rated_game(*record) : std::nullopt) {
            games.push_back(std::move(*game));
        } else if (record && has_user_result(*record)) {
            ++unrated_count;
        }
    }
    return {select_first_results(std::move(games)), unrated_count};
}

const Message& select_outcome_message(Outcome outcome) {
    if (outcome == Outcome::drawn) {
        return text::stats_drawn;
    }
    return outcome == Outcome::won ? text::stats_won : text::stats_lost;
}

TableRow make_table_row(const std::string& level, const std::string& color,
                        const ResultCounts& counts, Language language) {
    return {platform::sanitize_text(level),
            color,
            std::to_string(counts.wins),
            std::to_string(counts.losses),
            std::to_string(counts.draws),
            std::to_string(counts.streak) + " " +
                translate(select_outcome_message(counts.last_outcome), language),
            std::to_string(counts.best_streak)};
}

// Our levels from weakest to strongest, then any that only another version knows.
std::vector<std::string>
list_levels_in_order(const std::map<std::string, CountsByColor>& counts_by_level) {
    const std::vector<std::string> known_levels = list_level_names();
    std::vector<std::string> levels = known_levels;
    for (const auto& entry : counts_by_level) {
        if (!is_one_of(entry.first, known_levels)) {
            levels.push_back(entry.first);
        }
    }
    return levels;
}

std::string format_result_table(const std::vector<RatedGame>& games, Language language) {
    std::map<std::string, CountsByColor> counts_by_level;
    ResultCounts overall;
    for (const RatedGame& game : games) {
        counts_by_level[game.level][game.color].add_outcome(game.outcome);
        overall.add_outcome(game.outcome);
    }
    std::vector<TableRow> rows(1);
    for (const Message& heading :
         {text::stats_level, text::stats_color, text::stats_won, text::stats_lost,
          text::stats_drawn, text::stats_streak, text::stats_best}) {
        rows.front().push_back(translate(heading, language));
    }
    for (const std::string& level : list_levels_in_order(counts_by_level)) {
        for (const auto& [color, counts] : counts_by_level[level]) {
            rows.push_back(
                make_table_row(level, get_color_name(color, language), counts, language));
        }
    }
    rows.push_back(make_table_row(translate(text::stats_all, language), "", overall, language));
    return format_table(rows, "<<>>><>");
}

} // namespace

std::string format_statistics(const GameRepository& repository, Language language,
                              const NoticeHandler& notify) {
    const Results results = read_results(repository, language, notify);
    if (results.rated_games.empty() && results.unrated_count == 0) {
        return translate(text::no_results, language);
    }
    std::string report = results.rated_games.empty()
                             ? translate(text::no_rated_results, language)
                             : format_result_table(results.rated_games, language);
    if (results.unrated_count > 0) {
        report += "\n\n" + translate(text::unrated_game_count, language,
                                     {std::to_string(results.unrated_count)});
    }
    return report;
}

} // namespace gomoku
