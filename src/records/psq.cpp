#include "gomoku/records/psq.hpp"

#include "gomoku/records/presets.hpp"
#include "gomoku/records/record_error.hpp"
#include "gomoku/records/unread_moves.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

constexpr std::string_view signature = "piskvorky";
constexpr std::string_view separators = ",; \t"; // a spreadsheet may have replaced the commas
constexpr std::string_view unknown_name = "?";
// Piskvork treats a name line without this prefix as the path of an engine.
constexpr std::string_view human_prefix = "homo-";

// Iterates over the non-empty lines, trimmed of whitespace and separators.
class LineCursor {
public:
    explicit LineCursor(std::string_view text) : text_(text) {}

    std::optional<std::string_view> read_line() {
        constexpr std::string_view padding = ",; \t\r\n\x1A"; // DOS ends a file with Ctrl-Z
        start_ = text_.find_first_not_of(padding, end_);
        if (start_ == std::string_view::npos) {
            return std::nullopt;
        }
        end_ = std::min(text_.find_first_of("\r\n", start_), text_.size());
        const std::string_view line = text_.substr(start_, end_ - start_);
        return line.substr(0, line.find_last_not_of(padding) + 1);
    }
    std::size_t get_offset() const { return start_; }

private:
    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
};

// Returns the leading fields of `line`. No valid line has more than `max_field_count`.
std::vector<std::string_view> split_fields(std::string_view line, std::string_view delimiters) {
    constexpr std::size_t max_field_count = 6;
    std::vector<std::string_view> fields;
    std::size_t start = line.find_first_not_of(delimiters);
    while (start != std::string_view::npos && fields.size() < max_field_count) {
        const std::size_t end = line.find_first_of(delimiters, start);
        fields.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(delimiters, end);
    }
    return fields;
}

std::optional<Point> parse_move(std::string_view line) {
    const std::vector<std::string_view> fields = split_fields(line, separators);
    // In "9,,12" the row is missing, and the time must not be parsed as the row.
    const bool lacks_row = fields.size() == 2 && std::count(line.begin(), line.end(), ',') > 1;
    if (fields.size() < 2 || fields.size() > 3 || lacks_row ||
        !std::all_of(fields.begin(), fields.end(), parse_integer)) {
        return std::nullopt;
    }
    const auto parse_coordinate = [](std::string_view field) {
        constexpr std::int64_t max_coordinate = 9999;
        return static_cast<int>(
                   std::clamp(parse_integer(field).value_or(0), -max_coordinate, max_coordinate)) -
               1;
    };
    return Point{parse_coordinate(fields[1]), parse_coordinate(fields[0])};
}

std::optional<std::int64_t> parse_time_ms(std::string_view move) {
    const std::vector<std::string_view> fields = split_fields(move, separators);
    return fields.size() == 3 ? parse_integer(fields[2]) : std::nullopt;
}

bool is_human_name(std::string_view line) {
    return to_lowercase(line.substr(0, human_prefix.size())) == human_prefix;
}

// Whether `line` starts with a number and a separator, as a move does.
bool starts_like_move(std::string_view line) {
    const std::size_t comma = line.find_first_of(",;\t");
    return comma != std::string_view::npos && parse_integer(line.substr(0, comma));
}

// Detects lines such as "x,7,95", "9.7.95" or "9,7,95 good": those that start with two integers, or
// have several numbers and at most one letter. A first number of three or more digits is not a
// coordinate.
bool is_damaged_move(std::string_view line) {
    const std::vector<std::string_view> fields = split_fields(line, separators);
    if (fields.size() >= 2 && parse_integer(fields[0]) && parse_integer(fields[1])) {
        return true;
    }
    std::string digits(line);
    std::replace_if(digits.begin(), digits.end(), [](char byte) { return !is_digit(byte); }, ' ');
    const std::vector<std::string_view> numbers = split_fields(digits, " ");
    return numbers.size() >= 2 && numbers[0].size() <= 2 &&
           std::count_if(line.begin(), line.end(), is_letter) <= 1;
}

// Whether `line` is a single number that is not a status. A status is at most 0, or 15 (timeout).
bool is_truncated_move(std::string_view line) {
    constexpr std::int64_t timeout_status = 15;
    const std::int64_t number = parse_integer(line).value_or(0);
    return number > 0 && number != timeout_status;
}

// Parses a line such as "1,Renju". The number is 0 for a draw, or else the winning engine, 1 or 2,
// which does not imply its color.
bool read_league(std::string_view line, ParsedRecord& parsed) {
    const std::vector<std::string_view> fields = split_fields(line, separators);
    if (!starts_like_move(line) || fields.size() < 2 || parse_integer(fields[1])) {
        return false;
    }
    set_rule(parsed, line.substr(line.find_first_not_of(separators, fields[0].size())));
    if (fields[0] == "0") {
        parsed.result = {Ending::adjudication, Stone::none};
    }
    return true;
}

using MoveTimes = std::vector<std::optional<std::int64_t>>;

// Reads the moves and returns their times. Leaves `lines` before the first other line.
MoveTimes read_move_lines(LineCursor& lines, ParsedRecord& parsed) {
    MoveTimes times_ms;
    for (LineCursor lookahead = lines; times_ms.size() < ParsedRecord::max_move_count;
         lines = lookahead) {
        const std::string_view line = lookahead.read_line().value_or("");
        const std::optional<Point> move = parse_move(line);
        if (!move) {
            break;
        }
        parsed.moves.push_back({*move, Stone::none, lookahead.get_offset()});
        times_ms.push_back(parse_time_ms(line));
        parsed.has_times = parsed.has_times || times_ms.back() > 0;
    }
    return times_ms;
}

// Returns the first lines after the moves, and the last. Throws RecordError if one has a move.
std::vector<std::string_view> read_trailer(LineCursor lines) {
    constexpr std::size_t max_line_count = 8;
    std::vector<std::string_view> trailer;
    std::size_t trailer_offset = 0;
    while (const std::optional<std::string_view> line = lines.read_line()) {
        trailer_offset = trailer.empty() ? lines.get_offset() : trailer_offset;
        if (trailer.empty() && starts_like_move(*line)) {
            throw RecordError(RecordErrorCode::invalid_point, *line, lines.get_offset());
        }
        if (!is_human_name(*line) && (is_damaged_move(*line) || contains_moves(*line))) {
            throw RecordError(RecordErrorCode::unread_moves, *line, lines.get_offset());
        }
        trailer.resize(std::min(trailer.size(), max_line_count - 1));
        trailer.push_back(*line);
    }
    if (trailer.size() == 1 && is_truncated_move(trailer.front())) {
        throw RecordError(RecordErrorCode::truncated, "", trailer_offset);
    }
    return trailer;
}

// Returns "Ann" for "homo-1 Ann", and an empty name for "homo-1".
std::string_view parse_name(std::string_view line) {
    if (is_human_name(line)) {
        return trim_whitespace(line.substr(std::min(line.find(' '), line.size())));
    }
    return line == unknown_name ? "" : line;
}

// Piskvork reads a name into 256 bytes, and would parse the excess as the next player's engine.
std::string format_name_line(const std::string& name, int player_number) {
    std::size_t length = std::min(name.size(), max_psq_name_length);
    const bool is_utf8_name = is_utf8(name);
    while (is_utf8_name && !is_utf8(std::string_view(name).substr(0, length))) {
        --length;
    }
    std::string line = name.substr(0, length);
    std::replace_if(line.begin(), line.end(), is_whitespace, ' ');
    return std::string(human_prefix) + std::to_string(player_number) + (line.empty() ? "" : " ") +
           line + "\r\n";
}

} // namespace

std::optional<ParsedRecord> read_psq(std::string_view text) {
    LineCursor lines(text);
    const std::string_view header = lines.read_line().value_or("");
    if (to_lowercase(header.substr(0, signature.size())) != signature) {
        return std::nullopt;
    }
    const std::vector<std::string_view> numbers =
        split_fields(header.substr(signature.size()), ",; \t:xX");
    if (numbers.size() < 2) {
        throw RecordError(RecordErrorCode::unexpected_text, header, lines.get_offset());
    }
    constexpr std::size_t header_number_count = 5;
    if (numbers.size() > header_number_count && parse_integer(numbers.back())) {
        const auto offset = static_cast<std::size_t>(numbers.back().data() - text.data());
        throw RecordError(RecordErrorCode::unread_moves, header.substr(offset - lines.get_offset()),
                          offset);
    }
    ParsedRecord parsed;
    parsed.size = parse_board_size(numbers[0], numbers[1], lines.get_offset());
    const MoveTimes times_ms = read_move_lines(lines, parsed);
    if (times_ms.size() == ParsedRecord::max_move_count) {
        return parsed;
    }
    parsed.record.preset_move_count = count_presets(times_ms);
    std::vector<std::string_view> trailer = read_trailer(lines);
    // A last move without its time may be truncated, and may also lack a digit of its row.
    if (trailer.empty() && times_ms.size() >= 2 && !times_ms.back() && times_ms.rbegin()[1]) {
        throw RecordError(RecordErrorCode::truncated, "", parsed.moves.back().offset);
    }
    for (std::size_t index = trailer.size(); index-- > 0;) {
        if (read_league(trailer[index], parsed)) {
            trailer.resize(index);
            break;
        }
    }
    if (trailer.size() >= 2) {
        const std::size_t black_index =
            numbers.size() == header_number_count && numbers[4] == "1" ? 1 : 0;
        parsed.record.black_name = parse_name(trailer[black_index]);
        parsed.record.white_name = parse_name(trailer[1 - black_index]);
    }
    return parsed;
}

std::string write_psq(const Record& record) {
    const std::string size = std::to_string(record.game.board().size());
    // 0:0 makes both players human, so that Piskvork starts no engine on opening the file.
    std::string text = "Piskvorky " + size + "x" + size + ", 0:0, 0\r\n";
    const std::vector<Point>& moves = record.game.moves();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        text += std::to_string(moves[index].column + 1) + "," +
                std::to_string(moves[index].row + 1) + "," +
                std::to_string(get_placeholder_time_ms(record, index)) + "\r\n";
    }
    if (!record.black_name.empty() || !record.white_name.empty()) {
        text += format_name_line(record.black_name, 1) + format_name_line(record.white_name, 2);
    }
    return text + "-1\r\n";
}

} // namespace gomoku
