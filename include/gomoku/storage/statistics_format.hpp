// The table of the user's results against the computer.
#pragma once

#include "gomoku/records/game_repository.hpp"
#include "gomoku/storage/game_loader.hpp"

#include <string>

namespace gomoku {

// Reads every saved game. A damaged file is reported to `notify` and skipped.
std::string format_statistics(const GameRepository& repository, Language language,
                              const NoticeHandler& notify);

} // namespace gomoku
