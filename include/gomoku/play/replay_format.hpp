// The texts under the board of a replay.
#pragma once

#include "gomoku/app/mode_request.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/records/record.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace gomoku {

// The result and the keys, on one line, since the full screen has few rows for messages.
std::string format_replay_introduction(const Game& game, Language language);

// The move number, the players and the comment after `move_index` moves of `variation`, or else of
// `record`.
std::string format_replay_caption(const Record& record,
                                  const std::optional<ReplayVariation>& variation,
                                  std::size_t move_index, Language language);

} // namespace gomoku
