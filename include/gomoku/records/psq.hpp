// Piskvork's .psq, in which the Gomocup tournament publishes its games:
//
//     Piskvorky 15x15, 11:11, 0      the size, the players' kinds, and which player had Black
//     8,8,120                        column and row, from 1, and thinking time in ms
//     9,7,95
//     one.exe                        optional: the two players,
//     other.exe
//     -1                             a status,
//     1,Renju                        and a score with the league
#pragma once

#include "gomoku/records/parsed_record.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

// In bytes. write_psq() truncates a longer name.
constexpr std::size_t max_psq_name_length = 240;

// Returns std::nullopt if `text` has no Piskvork header. Throws RecordError.
std::optional<ParsedRecord> read_psq(std::string_view text);

// Writes the size, the names, the moves and the presets. Requires has_default_start(record.game).
std::string write_psq(const Record& record);

} // namespace gomoku
