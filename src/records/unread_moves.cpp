#include "gomoku/records/unread_moves.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/records/record_error.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {
namespace {

// Matches a two-letter point as the value of B, W, AB or AW, in any form that the reader accepts.
bool contains_sgf_move(std::string_view line) {
    constexpr std::size_t value_length = std::string_view("[hh]").size();
    for (std::size_t bracket = line.find('['); bracket != std::string_view::npos;
         bracket = line.find('[', bracket + 1)) {
        const std::string_view value = line.substr(bracket, value_length);
        if (value.size() < value_length || !is_letter(value[1]) || !is_letter(value[2]) ||
            value[3] != ']') {
            continue;
        }
        std::size_t name_end = bracket;
        while (name_end > 0 && is_whitespace(line[name_end - 1])) {
            --name_end;
        }
        std::size_t name_start = name_end;
        while (name_start > 0 && is_letter(line[name_start - 1])) {
            --name_start;
        }
        const std::string name = to_lowercase(line.substr(name_start, name_end - name_start));
        for (const std::string_view stone_property : {"b", "w", "ab", "aw", "black", "white"}) {
            if (name == stone_property) {
                return true;
            }
        }
    }
    return false;
}

// One point alone, such as "G1", is as likely to be a title.
bool is_move_sequence(std::string_view line) {
    if (line.size() < 2 || line.size() > max_move_string_length || !is_letter(line[0]) ||
        !is_digit(line[1])) {
        return false;
    }
    const auto moves = parse_move_string(line);
    return moves && moves->size() > 1;
}

bool is_timed_psq_move(std::string_view line) {
    for (int field = 0; field < 2; ++field) {
        const std::size_t comma = line.find(',');
        const std::int64_t coordinate = parse_integer(line.substr(0, comma)).value_or(0);
        if (comma == std::string_view::npos || coordinate < 1 || coordinate > Board::max_size) {
            return false;
        }
        line.remove_prefix(comma + 1);
    }
    return parse_integer(line).has_value();
}

} // namespace

bool contains_moves(std::string_view line) {
    line = trim_whitespace(line);
    return contains_sgf_move(line) || is_move_sequence(line) || is_timed_psq_move(line);
}

void reject_unread_moves(std::string_view text, std::size_t begin, std::size_t end) {
    text = text.substr(0, end);
    while (begin < text.size()) {
        const std::size_t line_end = std::min(text.find_first_of("\r\n", begin), text.size());
        const std::string_view line = text.substr(begin, line_end - begin);
        if (contains_moves(line)) {
            throw RecordError(RecordErrorCode::unread_moves, trim_whitespace(line), begin);
        }
        begin = line_end + 1;
    }
}

} // namespace gomoku
