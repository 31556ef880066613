#include "gomoku/records/record_reader.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/records/charsets.hpp"
#include "gomoku/records/psq.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/swap2_property.hpp"
#include "gomoku/records/unread_moves.hpp"
#include "gomoku/util/strings.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

// In UTF-16, every second byte of ASCII text is zero.
bool is_utf16(std::string_view bytes) {
    const auto is_zero = [&](std::size_t offset) { return bytes[offset] == '\0'; };
    return bytes.size() >= 4 && is_zero(0) != is_zero(1) && is_zero(0) == is_zero(2) &&
           is_zero(1) == is_zero(3);
}

bool has_same_outcome(Result left, Result right) {
    return (left.ending == Ending::none) == (right.ending == Ending::none) &&
           left.winner == right.winner;
}

// Chooses among the games that the same moves give under different rules: the first that agrees
// with `declared_result`, on the board or by being unfinished, and else the first.
const Game& select_game(const std::vector<Game>& games, Result declared_result) {
    if (games.front().is_over()) {
        for (const Result expected : {declared_result, Result()}) {
            for (const Game& game : games) {
                if (has_same_outcome(game.result(), expected)) {
                    return game;
                }
            }
        }
    }
    return games.front();
}

// Returns an empty list if all `games` have the same outcome.
std::vector<RuleResult> list_conflicting_results(const std::vector<Game>& games) {
    std::vector<RuleResult> results;
    bool has_conflict = false;
    for (const Game& game : games) {
        results.push_back({game.rule(), game.result()});
        has_conflict = has_conflict || !has_same_outcome(game.result(), games.front().result());
    }
    return has_conflict ? results : std::vector<RuleResult>();
}

enum class Origin { file, typed };

ReadResult build_read_result(ParsedRecord parsed, const ReadOptions& options, Origin origin) {
    if (options.game_number > parsed.game_count) {
        throw RecordError(RecordErrorCode::no_such_game, std::to_string(parsed.game_count));
    }
    parsed.rule = parsed.rule ? parsed.rule : options.rule;
    parsed.size = parsed.size ? parsed.size : options.size;
    std::vector<Game> games = play_under_possible_rules(parsed);
    if (origin == Origin::typed) {
        games.resize(1);
    }
    Record& record = parsed.record;
    record.game = select_game(games, parsed.result);
    if (!record.game.is_over()) {
        record.game.declare_result(parsed.result);
    }
    record.is_rule_known = parsed.rule || origin == Origin::typed;
    reconcile_swap2_with_game(record);
    const bool has_declared_result = parsed.result.ending != Ending::none;
    return {std::move(record),
            !parsed.rule,
            parsed.has_variations,
            parsed.has_times,
            parsed.game_count,
            has_declared_result ? std::vector<RuleResult>() : list_conflicting_results(games)};
}

ParsedRecord make_parsed_record(const std::vector<Point>& moves) {
    ParsedRecord parsed;
    for (const Point move : moves) {
        parsed.moves.push_back({move, Stone::none, std::nullopt});
    }
    return parsed;
}

// `charset_label` is empty unless the file had a byte-order mark.
ParsedRecord read_any_format(std::string_view text, std::string_view charset_label,
                             const ReadOptions& options) {
    if (trim_whitespace(text).empty()) {
        throw RecordError(RecordErrorCode::empty);
    }
    if (is_utf16(text)) {
        throw RecordError(RecordErrorCode::utf16);
    }
    if (std::optional<ParsedRecord> parsed = read_psq(text)) {
        parsed->record.charset = charset_label;
        return std::move(*parsed);
    }
    const std::optional<std::vector<Point>> moves =
        text.size() <= max_move_string_length ? parse_move_string(text) : std::nullopt;
    if (moves && !moves->empty()) {
        return make_parsed_record(*moves);
    }
    return read_sgf(text, options.game_number, charset_label);
}

} // namespace

ReadResult read_moves(const std::vector<Point>& moves, const ReadOptions& options) {
    return build_read_result(make_parsed_record(moves), options, Origin::typed);
}

ReadResult read_record(std::string_view bytes, const ReadOptions& options) {
    const std::optional<std::string> decoded = decode_by_byte_order_mark(bytes);
    const std::string_view text = decoded ? std::string_view(*decoded) : bytes;
    try {
        return build_read_result(read_any_format(text, decoded ? utf8_label : "", options), options,
                                 Origin::file);
    } catch (RecordError& error) {
        error.line_number = error.offset ? get_line_number(text, *error.offset) : 0;
        throw;
    }
}

ReadResult read_record_file(const std::filesystem::path& path, const ReadOptions& options) {
    return read_record(platform::read_file(path, max_record_megabytes * 1024 * 1024), options);
}

} // namespace gomoku
