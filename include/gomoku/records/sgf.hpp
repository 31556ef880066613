// SGF, the Smart Game Format, in which games are saved: see docs/internals/saved-game-format.md.
#pragma once

#include "gomoku/records/parsed_record.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

// Reads the main line of the 1-based `game_number` of a collection. Without `game_number`, it reads
// the first game, and validates and counts the others. A non-empty `charset_label` overrides every
// CA property. Throws RecordError.
ParsedRecord read_sgf(std::string_view text, std::optional<std::size_t> game_number,
                      std::string_view charset_label);

// Parses "B" or "W", case-insensitively.
std::optional<Stone> parse_sgf_color(std::string_view text);

// Parses a value of RE. RE does not distinguish a five from other wins, so they are adjudicated.
Result parse_sgf_result(std::string_view value);

// An alternative line that branches after the first `start_index` moves of the game.
struct Variation {
    std::size_t start_index = 0;
    std::vector<Point> moves;
    std::string comment; // attached to the first move
};

// Serializes one game, with a trailing line break. Concatenated games form a collection.
std::string write_sgf(const Record& record, const std::vector<Variation>& variations = {});

// Returns "[text]", escaped so that no text can be parsed as a move.
std::string format_sgf_value(std::string_view text);

} // namespace gomoku
