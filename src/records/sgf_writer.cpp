// Writes version 1 of the stored format. docs/internals/saved-game-format.md specifies it.
#include "gomoku/game/rule_names.hpp"
#include "gomoku/records/charsets.hpp"
#include "gomoku/records/presets.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/swap2_property.hpp"
#include "gomoku/util/strings.hpp"
#include "gomoku/version.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

constexpr std::size_t moves_per_line = 10;

std::string format_color(Stone stone) {
    return stone == Stone::black ? "B" : "W";
}

std::string format_point_value(Point point) {
    return {'[', static_cast<char>('a' + point.column), static_cast<char>('a' + point.row), ']'};
}

// Returns an empty string if `text` is empty.
std::string format_text_property(const std::string& name, const std::string& text) {
    return text.empty() ? "" : name + format_sgf_value(text);
}

std::string format_result(const Record& record) {
    const Result result = record.game.result();
    const Result stored_result = parse_sgf_result(record.result_text);
    // Other programs interpret a draw such as "B+Draw" as a win.
    const bool is_misleading =
        stored_result.winner == Stone::none && record.result_text.find('+') != std::string::npos;
    if (stored_result.ending == result.ending && stored_result.winner == result.winner &&
        !is_misleading) {
        return record.result_text;
    }
    if (result.ending == Ending::none) {
        return "";
    }
    if (result.winner == Stone::none) {
        return "0";
    }
    std::string prefix = format_color(result.winner) + "+";
    if (result.ending == Ending::five) {
        return prefix;
    }
    return prefix + (result.ending == Ending::resignation ? "R" : "F");
}

std::string format_player_properties(const Record& record) {
    if (!record.players) {
        return "";
    }
    const PlayerAssignment& players = *record.players;
    const std::string human_colors =
        std::string(players.is_black_human ? "B" : "") + (players.is_white_human ? "W" : "");
    return "XF[1]XP[" + human_colors + "]" + format_text_property("XL", players.level) + "XT[" +
           std::to_string(record.saved_at) + "]" + (record.is_practice ? "XR[1]" : "") +
           format_text_property("XW", record.rated_level) +
           format_text_property("XI", record.game_id);
}

std::string format_setup_properties(const Game& start) {
    const Board& board = start.board();
    std::string text;
    for (const Stone stone : {Stone::black, Stone::white}) {
        std::string points;
        for (int row = 0; row < board.size(); ++row) {
            for (int column = 0; column < board.size(); ++column) {
                points +=
                    board.holds({row, column}, stone) ? format_point_value({row, column}) : "";
            }
        }
        text += points.empty() ? "" : "A" + format_color(stone) + points;
    }
    if (board.stones() > 0 || start.to_move() == Stone::white) {
        text += "PL[" + format_color(start.to_move()) + "]";
    }
    return text;
}

std::string format_annotation(const Record& record, std::size_t move_count) {
    const Annotation annotation =
        move_count < record.annotations.size() ? record.annotations[move_count] : Annotation();
    const bool is_preset = move_count >= 1 && move_count <= record.preset_move_count;
    return format_text_property("C", is_preset ? add_preset_marker(annotation.comment)
                                               : annotation.comment) +
           annotation.other_properties;
}

// An assumed rule is omitted, unless the game was played under it in this program.
std::string format_rule_property(const Record& record) {
    const bool is_known = record.is_rule_known || record.players;
    return is_known
               ? format_text_property("RU", std::string(get_rule_names(record.game.rule()).name))
               : "";
}

// Text that was not converted keeps its label, or its lack of one. A false UTF-8 label is dropped.
std::string get_charset_label(const Record& record, std::string_view text) {
    if (is_all_ascii(text)) {
        return std::string(utf8_label);
    }
    return record.charset == utf8_label && !is_utf8(text) ? "" : record.charset;
}

std::string format_move_node(const Game& game, std::size_t index, Point move) {
    const Stone first_mover = get_mover(game, 0);
    return ";" + format_color(index % 2 == 0 ? first_mover : opponent(first_mover)) +
           format_point_value(move);
}

// Formats the variations that replace move `index`. One that continues from the game's end would be
// read as the main line, so it branches one move earlier and repeats that move.
std::string format_branches(const Game& game, std::size_t index,
                            const std::vector<Variation>& variations) {
    std::string text;
    for (const Variation& variation : variations) {
        if (std::min(variation.start_index, game.moves().size() - 1) != index) {
            continue;
        }
        text += "\n(" + (variation.start_index > index
                             ? format_move_node(game, index, game.moves()[index])
                             : "");
        for (std::size_t move_index = 0; move_index < variation.moves.size(); ++move_index) {
            text += format_move_node(game, variation.start_index + move_index,
                                     variation.moves[move_index]) +
                    (move_index == 0 ? format_text_property("C", variation.comment) : "");
        }
        text += ")";
    }
    return text;
}

// At a fork the rest of the game is the first branch, so the others come after the game's end.
std::string format_move_nodes(const Record& record, const std::vector<Variation>& variations) {
    const std::vector<Point>& moves = record.game.moves();
    std::string text;
    std::string trailing_branches;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const std::string branches = format_branches(record.game, index, variations);
        if (!branches.empty()) {
            text += "\n(";
            trailing_branches.insert(0, ")" + branches);
        } else if (index % moves_per_line == 0) {
            text += "\n";
        }
        text += format_move_node(record.game, index, moves[index]) +
                format_annotation(record, index + 1);
    }
    return text + trailing_branches;
}

} // namespace

std::string format_sgf_value(std::string_view text) {
    std::string value = "[";
    char previous = ' ';
    bool is_after_bracket = false;
    for (const char byte : text) {
        // After a possible GBK lead byte, SgfScanner looks past a "\]" to decide whether the value
        // ends there. Escaping the next byte shows that it does not.
        const bool looks_like_sgf =
            is_letter(byte) || std::string_view(";()[").find(byte) != std::string_view::npos;
        if (byte == ']' || byte == '\\' || (is_after_bracket && looks_like_sgf)) {
            value += '\\';
        }
        value += byte;
        is_after_bracket =
            (byte == ']' && !is_ascii(previous)) || (is_after_bracket && is_whitespace(byte));
        previous = byte;
    }
    return value + "]";
}

std::string write_sgf(const Record& record, const std::vector<Variation>& variations) {
    const Game& game = record.game;
    std::string body =
        "SZ[" + std::to_string(game.board().size()) + "]" + format_rule_property(record);
    for (const std::string& line :
         {format_text_property("PB", record.black_name) +
              format_text_property("PW", record.white_name) +
              format_text_property("EV", record.event) + format_text_property("DT", record.date) +
              format_text_property("RE", format_result(record)),
          format_player_properties(record) + format_swap2_property(record),
          format_setup_properties(get_position_after(game, 0)), format_annotation(record, 0)}) {
        body += line.empty() ? "" : "\n" + line;
    }
    body += format_move_nodes(record, variations);
    const std::string charset = get_charset_label(record, body);
    return "(;FF[4]GM[4]" + format_text_property("CA", charset) + "AP[Gomoku:" + version + "]" +
           body + ")\n";
}

} // namespace gomoku
