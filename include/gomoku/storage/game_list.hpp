// Selection among the saved games: the list that `load` shows, and the one that `resume` takes.
#pragma once

#include "gomoku/records/game_repository.hpp"
#include "gomoku/storage/game_loader.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

struct GameList {
    std::vector<std::filesystem::path> paths; // the newest first; the list numbers them from 1
    std::vector<std::string> rows;            // one line of a table for each path
};

GameList list_recent_games(const GameRepository& repository, Language language,
                           const NoticeHandler& notify);

// Acquires a saved game and reads it. Throws UserError, and then holds the same file as before.
ReadResult acquire_game(GameRepository& repository, const std::filesystem::path& path,
                        Language language);

// Acquires the latest unfinished game that no process is playing. If there is none, it passes the
// reason to `notify`.
std::optional<ReadResult> acquire_latest_game(GameRepository& repository, Language language,
                                              const NoticeHandler& notify);

} // namespace gomoku
