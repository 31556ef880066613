// Readers skip the text around a game, such as a title or a trailer. These functions recognize
// moves in such text, so that a damaged file is rejected and never opens as a shorter game.
#pragma once

#include "gomoku/records/parsed_record.hpp"

#include <cstddef>
#include <string_view>

namespace gomoku {

// In bytes: enough for a full board with any spacing.
constexpr std::size_t max_move_string_length = 100 * ParsedRecord::max_move_count;

// Whether `line` has an SGF move, is a move string of several moves, or is a .psq move with a time.
bool contains_moves(std::string_view line);

// Throws RecordError if a line of `text` between the offsets `begin` and `end` contains moves.
void reject_unread_moves(std::string_view text, std::size_t begin, std::size_t end);

} // namespace gomoku
