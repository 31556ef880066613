#include "gomoku/records/parsed_record.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/game/rule_names.hpp"
#include "gomoku/game/win_scan.hpp"
#include "gomoku/records/go_detection.hpp"
#include "gomoku/records/record_error.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

struct RuleKeyword {
    std::string_view keyword;
    Rule rule;
};

// The first keyword that the text contains applies. Renju is often named after its opening rule.
constexpr RuleKeyword rule_keywords[] = {
    {"renju", Rule::renju},       {"yamaguchi", Rule::renju}, {"soosyrv", Rule::renju},
    {"taraguchi", Rule::renju},   {"free", Rule::freestyle},  {"fastgame", Rule::freestyle},
    {"standard", Rule::standard}, {"无禁", Rule::freestyle},  {"有禁", Rule::renju},
    {"连珠", Rule::renju},
};

// A Gomocup rule number is a sum of these flags.
constexpr std::int64_t exactly_five_bit = 1;
constexpr std::int64_t continuous_bit = 2; // unsupported
constexpr std::int64_t renju_bit = 4;
constexpr std::int64_t caro_bit = 8; // unsupported

RecordError make_stone_error(RecordErrorCode error_code, const ParsedStone& parsed_stone,
                             std::size_t move_number) {
    const Point point = parsed_stone.point;
    const bool has_letter = point.column >= 0 && point.column <= 'z' - 'a';
    const std::string name =
        has_letter ? point_name(point)
                   : std::to_string(point.column + 1) + "," + std::to_string(point.row + 1);
    return RecordError(error_code, name, parsed_stone.offset, move_number);
}

Game build_start_position(const ParsedRecord& parsed, Rule rule) {
    Board board(parsed.size.value_or(Board::default_size));
    int black_surplus = 0;
    for (const ParsedStone& parsed_stone : parsed.setup) {
        if (!board.contains(parsed_stone.point)) {
            throw make_stone_error(RecordErrorCode::out_of_bounds, parsed_stone, 0);
        }
        board.set(parsed_stone.point, parsed_stone.stone);
        black_surplus += parsed_stone.stone == Stone::black ? 1 : 0;
        black_surplus -= parsed_stone.stone == Stone::white ? 1 : 0;
    }
    Stone first_mover =
        parsed.first_to_move.value_or(black_surplus > 0 ? Stone::white : Stone::black);
    if (!parsed.moves.empty() && parsed.moves.front().stone != Stone::none) {
        first_mover = parsed.moves.front().stone;
    }
    Game game(board, rule, first_mover);
    if (const Stone winner = find_winner(board, rule); winner != Stone::none) {
        game.declare_result({Ending::adjudication, winner});
    }
    return game;
}

std::optional<RecordErrorCode> find_move_error(const Game& game, const ParsedStone& move) {
    switch (validate_move(game, move.point)) {
    case MoveError::out_of_bounds: return RecordErrorCode::out_of_bounds;
    case MoveError::occupied: return RecordErrorCode::occupied;
    case MoveError::game_over: return RecordErrorCode::move_after_end;
    case MoveError::none: break;
    }
    if (move.stone != Stone::none && move.stone != game.to_move()) {
        return RecordErrorCode::out_of_turn;
    }
    return std::nullopt;
}

// Stops before the first move that cannot be played.
Game play_valid_prefix(const ParsedRecord& parsed, Rule rule) {
    Game game = build_start_position(parsed, rule);
    for (const ParsedStone& move : parsed.moves) {
        if (find_move_error(game, move)) {
            break;
        }
        game.play(move.point);
    }
    return game;
}

bool is_caro(std::string_view rule_text) {
    const std::int64_t code = parse_integer(rule_text).value_or(0);
    return (code > 0 && (code & caro_bit) != 0) ||
           to_lowercase(rule_text).find("caro") != std::string::npos;
}

std::optional<Rule> parse_rule_text(std::string_view text) {
    if (const std::optional<std::int64_t> code = parse_integer(text)) {
        if (*code < 0 || *code >= caro_bit ||
            (*code & (continuous_bit | renju_bit)) == continuous_bit) {
            return std::nullopt;
        }
        if ((*code & renju_bit) != 0) {
            return Rule::renju;
        }
        return (*code & exactly_five_bit) != 0 ? Rule::standard : Rule::freestyle;
    }
    const std::string lowercase = to_lowercase(trim_whitespace(text));
    for (const RuleKeyword& entry : rule_keywords) {
        if (lowercase.find(entry.keyword) != std::string::npos) {
            return entry.rule;
        }
    }
    return lowercase == "rif" ? std::optional(Rule::renju) : std::nullopt;
}

// Counts the ends of the winning line that the loser occupies. The last move must have won `game`.
int count_blocked_ends(const Game& game) {
    const Board& board = game.board();
    const Stone winner = game.result().winner;
    const std::vector<Point> line =
        find_winning_line(board, game.moves().back(), winner, game.rule());
    const Direction direction = {line[1].row - line[0].row, line[1].column - line[0].column};
    return (board.holds(step(line.front(), direction, -1), opponent(winner)) ? 1 : 0) +
           (board.holds(step(line.back(), direction, 1), opponent(winner)) ? 1 : 0);
}

// In Caro, a five that is blocked at both ends does not win, and play continues.
bool ends_on_caro_five(const ParsedRecord& parsed, const Game& game) {
    if (game.result().ending != Ending::five || count_blocked_ends(game) < 2) {
        return false;
    }
    const bool play_continues = game.moves().size() < parsed.moves.size();
    return (play_continues && !parsed.rule) || is_caro(parsed.unsupported_rule);
}

// `game` has the longest valid prefix of `parsed.moves`. Throws RecordError if it is incomplete.
void check_all_moves_played(const ParsedRecord& parsed, const Game& game) {
    const std::size_t played_count = game.moves().size();
    if (is_go_game(parsed, game)) {
        throw RecordError(RecordErrorCode::go_game);
    }
    if (ends_on_caro_five(parsed, game)) {
        throw make_stone_error(RecordErrorCode::caro_five, parsed.moves[played_count - 1],
                               played_count);
    }
    if (played_count == parsed.moves.size()) {
        return;
    }
    const ParsedStone& move = parsed.moves[played_count];
    RecordErrorCode error_code =
        find_move_error(game, move).value_or(RecordErrorCode::unknown_format);
    if (error_code == RecordErrorCode::move_after_end && game.result().ending == Ending::foul) {
        error_code = RecordErrorCode::move_after_foul;
    } else if (error_code == RecordErrorCode::move_after_end && !parsed.unsupported_rule.empty()) {
        throw RecordError(RecordErrorCode::unsupported_rule, parsed.unsupported_rule, move.offset,
                          played_count + 1);
    }
    throw make_stone_error(error_code, move, played_count + 1);
}

} // namespace

void set_rule(ParsedRecord& parsed, std::string_view text) {
    parsed.rule = is_caro(text) ? std::nullopt : parse_rule_text(text);
    parsed.unsupported_rule = parsed.rule ? "" : trim_whitespace(text);
}

int parse_board_size(std::string_view width, std::string_view height, std::size_t offset) {
    const std::int64_t size = parse_integer(width).value_or(0);
    if (size < Board::min_size || size > Board::max_size || parse_integer(height) != size) {
        throw RecordError(RecordErrorCode::invalid_board_size,
                          std::string(trim_whitespace(width)) + "x" +
                              std::string(trim_whitespace(height)),
                          offset);
    }
    return static_cast<int>(size);
}

std::vector<Game> play_under_possible_rules(const ParsedRecord& parsed) {
    std::vector<Game> games; // those that reach the most moves
    for (const RuleName& entry : rule_names) {
        if (parsed.rule && entry.rule != parsed.rule) {
            continue;
        }
        Game game = play_valid_prefix(parsed, entry.rule);
        if (!games.empty() && game.moves().size() > games.front().moves().size()) {
            games.clear();
        }
        if (games.empty() || game.moves().size() == games.front().moves().size()) {
            games.push_back(std::move(game));
        }
    }
    check_all_moves_played(parsed, games.front());
    return games;
}

} // namespace gomoku
