// A parsed game whose moves have not been validated. The reader of each format produces one, so all
// formats share the validation.
#pragma once

#include "gomoku/records/record.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

struct ParsedStone {
    Point point;
    // For a move, Stone::none means the side to move. In a setup, it clears the point.
    Stone stone = Stone::none;
    std::optional<std::size_t> offset; // in the source text
};

struct ParsedRecord {
    // One more than the largest board holds. Readers stop at this count, since validation must
    // fail.
    static constexpr std::size_t max_move_count = Board::max_size * Board::max_size + 1;

    Record record; // all fields except `game`
    std::optional<int> size;
    std::optional<Rule> rule;
    std::string unsupported_rule; // verbatim, if the file names an unknown rule
    std::vector<ParsedStone> setup;
    std::optional<Stone> first_to_move;
    std::vector<ParsedStone> moves;
    Result result;          // applies only if the moves leave the game unfinished
    bool may_be_go = false; // many Gomoku programs label their games as Go
    bool has_variations = false;
    bool has_times = false;
    std::size_t game_count = 1;
};

// Sets `rule` or `unsupported_rule` from a file's name for the rule, or its Gomocup number.
void set_rule(ParsedRecord& parsed, std::string_view text);

// Throws RecordError unless `width` equals `height` and is a supported size.
int parse_board_size(std::string_view width, std::string_view height, std::size_t offset);

// Plays the moves under each rule that `parsed` allows, in the order of Rule. Returns the games in
// which every move is playable, at least one, without `parsed.result`. Throws RecordError.
std::vector<Game> play_under_possible_rules(const ParsedRecord& parsed);

} // namespace gomoku
