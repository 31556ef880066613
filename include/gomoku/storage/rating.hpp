// Decides, change by change, whether a game is rated and under which level. A rated game:
//
//   - starts on the empty board, with or without Swap2, and is never copied or branched;
//   - has the user on one side and the computer on the other, the same throughout;
//   - has no move by a level that an option weakens.
//
// It counts under the weakest level that took part. Autosave applies the first rule.
#pragma once

#include "gomoku/app/options.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku {

// Updates `is_practice`, `rated_level` and `game_id` of `record`, which has players and otherwise
// holds the values of `previous`, the same game before the change. `options` adjusts the levels.
void update_rating(Record& record, const Record& previous, const EngineOptions& options);

} // namespace gomoku
