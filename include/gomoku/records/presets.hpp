// Presets are the leading moves that a tournament chose for the players. SGF marks them with a
// comment, and .psq with their thinking times.
#pragma once

#include "gomoku/records/record.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

// Removes the marker from the comments of the leading moves that have it, and returns their count.
std::size_t remove_preset_markers(std::vector<Annotation>& annotations);

// Returns `comment` with the marker as its first line.
std::string add_preset_marker(const std::string& comment);

// `times_ms` has the thinking time of each move, where the file gives one.
std::size_t count_presets(const std::vector<std::optional<std::int64_t>>& times_ms);

// The time to write for move `index` so that count_presets() returns record.preset_move_count.
int get_placeholder_time_ms(const Record& record, std::size_t index);

} // namespace gomoku
