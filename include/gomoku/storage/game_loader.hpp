// Turns a GAME argument, which is a file or a move string, into a game.
#pragma once

#include "gomoku/messages/message.hpp"
#include "gomoku/records/record_reader.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

using NoticeHandler = std::function<void(const std::string& notice)>;
// Prints to standard error.
void print_notice(const std::string& notice);

// Returns std::nullopt if `source` is no move string. A file outranks the moves that its name
// spells.
std::optional<std::vector<Point>> try_parse_move_string(const std::string& source);

// Throws UserError.
ReadResult load_record(const std::string& source, const ReadOptions& options, Language language,
                       const NoticeHandler& notify = print_notice);

// Reports a rule or a size in `options` that differs from that of `game`.
void warn_about_ignored_options(const Game& game, const ReadOptions& options, Language language,
                                const NoticeHandler& notify);

} // namespace gomoku
