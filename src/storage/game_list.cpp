#include "gomoku/storage/game_list.hpp"

#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/local_time.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/table.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_listed_game_count = 10;

std::string truncate_text(const std::string& bytes) {
    constexpr std::size_t max_length = 12; // characters
    return platform::sanitize_text(
        platform::encode_utf8(platform::decode_utf8(bytes).substr(0, max_length)));
}

std::string format_save_time(const Record& record) {
    constexpr std::int64_t year_2200 = 7'258'118'400'000; // a later time could overflow the clock
    if (record.saved_at <= 0 || record.saved_at > year_2200) {
        return truncate_text(record.date);
    }
    const std::chrono::system_clock::time_point save_time(
        std::chrono::milliseconds(record.saved_at));
    return platform::format_local_time(save_time, "%Y-%m-%d %H:%M");
}

std::string format_players(const Record& record, Language language) {
    if (!record.players) {
        const auto format_name = [](const std::string& bytes) {
            return truncate_text(bytes.empty() ? "?" : bytes);
        };
        return translate(text::listed_against, language,
                         {format_name(record.black_name), format_name(record.white_name)});
    }
    const PlayerAssignment& players = *record.players;
    if (players.is_black_human == players.is_white_human) {
        return translate(players.is_black_human ? text::listed_two_humans : text::listed_watched,
                         language, {truncate_text(players.level)});
    }
    const Stone human_color = players.is_black_human ? Stone::black : Stone::white;
    return translate(text::listed_against, language,
                     {get_color_name(human_color, language), truncate_text(players.level)});
}

std::string format_game_state(const Game& game, Language language) {
    const Stone winner = game.result().winner;
    if (winner != Stone::none) {
        return translate(text::listed_winner, language, {get_color_name(winner, language)});
    }
    return translate(game.is_over() ? text::listed_drawn : text::listed_unfinished, language);
}

} // namespace

GameList list_recent_games(const GameRepository& repository, Language language,
                           const NoticeHandler& notify) {
    GameList list;
    std::vector<TableRow> rows;
    for (const fs::path& path : repository.list_newest_first(GameFilter::all)) {
        const std::optional<Record> record = try_read_record(path, language, notify);
        if (!record) {
            continue;
        }
        const Game& game = record->game;
        const std::size_t move_count = game.moves().size();
        list.paths.push_back(path);
        rows.push_back({std::to_string(list.paths.size()), format_save_time(*record),
                        format_players(*record, language), get_rule_label(game.rule(), language),
                        translate(move_count == 1 ? text::one_move : text::move_count, language,
                                  {std::to_string(move_count)}),
                        path == repository.get_acquired_file()
                            ? translate(text::listed_current, language)
                            : format_game_state(game, language)});
        if (rows.size() == max_listed_game_count) {
            break;
        }
    }
    list.rows = format_table_rows(rows, "><<<><");
    return list;
}

ReadResult acquire_game(GameRepository& repository, const fs::path& path, Language language) {
    const auto acquire = [&] {
        std::optional<ReadResult> result = repository.acquire_file(path);
        if (!result) {
            throw UserError(text::game_in_use);
        }
        return std::move(*result);
    };
    return read_with_user_errors(platform::to_utf8(path), language, acquire);
}

std::optional<ReadResult> acquire_latest_game(GameRepository& repository, Language language,
                                              const NoticeHandler& notify) {
    std::optional<fs::path> selected_path;
    bool is_any_in_use = false;
    for (const fs::path& path : repository.list_newest_first(GameFilter::unfinished)) {
        if (path == repository.get_acquired_file()) {
            continue;
        }
        if (repository.is_in_use(path)) {
            is_any_in_use = true;
            continue;
        }
        const std::optional<Record> record = try_read_record(path, language, notify);
        if (record && !record->game.is_over() && !has_only_computer_moves(*record)) {
            selected_path = path;
            break;
        }
        if (record && !record->game.is_over() && !selected_path) {
            selected_path = path; // unless an older game has a move by the user
        }
    }
    if (!selected_path) {
        notify(
            translate(is_any_in_use ? text::all_games_in_use : text::nothing_to_resume, language));
        return std::nullopt;
    }
    try {
        return acquire_game(repository, *selected_path, language);
    } catch (const UserError& error) { // another process has acquired it meanwhile
        notify(error.format_message(language));
        return std::nullopt;
    }
}

} // namespace gomoku
