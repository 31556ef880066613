// Interprets the properties on a game's main line.
#include "gomoku/records/presets.hpp"
#include "gomoku/records/record_error.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/records/sgf_scanner.hpp"
#include "gomoku/records/sgf_text.hpp"
#include "gomoku/records/swap2_property.hpp"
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

using Token = SgfScanner::Token;

constexpr Point legacy_pass = {19, 19}; // "tt", on boards too small to have that point

// Uppercase letters would mean lines 27 to 52, which no Gomoku board has, so case is ignored.
Point parse_sgf_point(std::string_view value, std::size_t offset) {
    const std::string text = to_lowercase(trim_whitespace(value));
    if (text.size() != 2 || !is_lowercase(text[0]) || !is_lowercase(text[1])) {
        throw RecordError(RecordErrorCode::invalid_point, value, offset);
    }
    return {text[1] - 'a', text[0] - 'a'};
}

class MainLineBuilder {
public:
    explicit MainLineBuilder(const std::string& charset_label) {
        parsed_.record.charset = charset_label;
    }

    void start_node();
    void add_value(const SgfScanner& scanner);
    ParsedRecord build_record();

private:
    bool add_stones(std::string_view name, const std::string& value, std::size_t offset);
    bool add_game_property(std::string_view name, const std::string& value, std::size_t offset);
    bool add_player_property(std::string_view name, const std::string& value);
    void add_move(Stone stone, const std::string& value, std::size_t offset);
    void add_setup(Stone stone, std::string_view value, std::size_t offset);

    ParsedRecord parsed_;
    // Buffered until the node ends, since the node's move may be its last property.
    Annotation node_annotation_;
    bool is_name_appended_ = false; // whether the annotation has the current property's name
    PlayerAssignment players_;
    bool is_practice_ = false;
    std::string rated_level_;
    std::string game_id_;
    bool has_format_marker_ = false;
    bool is_labeled_gomoku_ = false;
};

void append_comment(Annotation& annotation, const std::string& comment) {
    annotation.comment += annotation.comment.empty() || comment.empty() ? "" : "\n";
    annotation.comment += comment;
}

void MainLineBuilder::start_node() {
    if (node_annotation_.comment.empty() && node_annotation_.other_properties.empty()) {
        return;
    }
    std::vector<Annotation>& annotations = parsed_.record.annotations;
    annotations.resize(parsed_.moves.size() + 1);
    append_comment(annotations.back(), node_annotation_.comment);
    annotations.back().other_properties += node_annotation_.other_properties;
    node_annotation_ = Annotation();
}

void MainLineBuilder::add_value(const SgfScanner& scanner) {
    const std::string_view name = scanner.get_name();
    const std::string value = scanner.get_value();
    if (scanner.is_first_value()) {
        is_name_appended_ = false;
    }
    if (name == "C") {
        append_comment(node_annotation_, value);
    } else if (name == "XS" && parse_swap2_value(value)) {
        parsed_.record.swap2 = parse_swap2_value(value);
    } else if (!add_stones(name, value, scanner.get_offset()) &&
               !add_game_property(name, value, scanner.get_offset()) &&
               !add_player_property(name, value)) {
        node_annotation_.other_properties += is_name_appended_ ? "" : name;
        is_name_appended_ = true;
        node_annotation_.other_properties += format_sgf_value(value);
    }
}

bool MainLineBuilder::add_stones(std::string_view name, const std::string& value,
                                 std::size_t offset) {
    if (name == "B" || name == "W") {
        add_move(name == "B" ? Stone::black : Stone::white, value, offset);
    } else if (name == "AB" || name == "AW") {
        add_setup(name == "AB" ? Stone::black : Stone::white, value, offset);
    } else if (name == "AE") {
        add_setup(Stone::none, value, offset);
    } else if (name != "PL") {
        return false;
    } else if (parsed_.moves.empty()) {
        parsed_.first_to_move = parse_sgf_color(value);
    }
    return true;
}

bool MainLineBuilder::add_game_property(std::string_view name, const std::string& value,
                                        std::size_t offset) {
    Record& record = parsed_.record;
    if (name == "GM") {
        const std::int64_t game_type = parse_integer(value).value_or(1);
        is_labeled_gomoku_ = game_type == 4 || game_type == 5; // ZJRenju writes 5
        if (game_type != 1 && !is_labeled_gomoku_) {
            throw RecordError(RecordErrorCode::unsupported_game, value, offset);
        }
    } else if (name == "SZ") {
        const std::size_t colon = value.find_first_of(":x");
        const std::string height = colon == std::string::npos ? value : value.substr(colon + 1);
        parsed_.size = parse_board_size(value.substr(0, colon), height, offset);
    } else if (name == "RU") {
        set_rule(parsed_, decode_text(value, record.charset).value_or(value));
    } else if (name == "RE") {
        parsed_.result = parse_sgf_result(decode_text(value, record.charset).value_or(value));
        record.result_text = value;
    } else if (name == "PB" || name == "PW") {
        (name == "PB" ? record.black_name : record.white_name) = value;
    } else if (name == "EV" || name == "DT") {
        (name == "EV" ? record.event : record.date) = value;
    } else {
        return name == "FF" || name == "AP" || name == "CA"; // the writer regenerates these
    }
    return true;
}

// Another program may use the same property names, so they apply only together with XF.
bool MainLineBuilder::add_player_property(std::string_view name, const std::string& value) {
    if (name == "XF") {
        has_format_marker_ = true;
    } else if (name == "XP") {
        players_.is_black_human = value.find('B') != std::string::npos;
        players_.is_white_human = value.find('W') != std::string::npos;
    } else if (name == "XL") {
        players_.level = value;
    } else if (name == "XR") {
        is_practice_ = true;
    } else if (name == "XW") {
        rated_level_ = value;
    } else if (name == "XI") {
        game_id_ = value;
    } else if (name == "XT") {
        parsed_.record.saved_at = parse_integer(value).value_or(0);
    } else {
        return false;
    }
    return true;
}

// A pass is omitted. If play continues after it, the next move is out of turn.
void MainLineBuilder::add_move(Stone stone, const std::string& value, std::size_t offset) {
    if (trim_whitespace(value).empty() || parsed_.moves.size() == ParsedRecord::max_move_count) {
        return;
    }
    const Point point = parse_sgf_point(value, offset);
    if (point != legacy_pass || parsed_.size > legacy_pass.row) {
        parsed_.moves.push_back({point, stone, offset});
    }
}

// The value is a point, or two corners of a rectangle: "aa:cc".
void MainLineBuilder::add_setup(Stone stone, std::string_view value, std::size_t offset) {
    if (trim_whitespace(value).empty()) {
        return;
    }
    if (!parsed_.moves.empty()) {
        throw RecordError(RecordErrorCode::setup_after_move, "", offset);
    }
    // Enough to fill the largest board and change every point several times over.
    constexpr std::size_t max_stone_count = 8 * ParsedRecord::max_move_count;
    if (parsed_.setup.size() > max_stone_count) {
        throw RecordError(RecordErrorCode::too_many_setup_stones, "", offset);
    }
    const std::size_t colon = value.find(':');
    const Point corner = parse_sgf_point(value.substr(0, colon), offset);
    const Point opposite =
        colon == std::string_view::npos ? corner : parse_sgf_point(value.substr(colon + 1), offset);
    for (int row = std::min(corner.row, opposite.row); row <= std::max(corner.row, opposite.row);
         ++row) {
        for (int column = std::min(corner.column, opposite.column);
             column <= std::max(corner.column, opposite.column); ++column) {
            parsed_.setup.push_back({{row, column}, stone, offset});
        }
    }
}

ParsedRecord MainLineBuilder::build_record() {
    start_node();
    parsed_.may_be_go = !is_labeled_gomoku_;
    if (has_format_marker_) {
        parsed_.record.players = players_;
        parsed_.record.is_practice = is_practice_;
        parsed_.record.rated_level = rated_level_;
        parsed_.record.game_id = game_id_;
    }
    decode_record_text(parsed_.record);
    parsed_.record.preset_move_count = remove_preset_markers(parsed_.record.annotations);
    return std::move(parsed_);
}

// Reads to the ")" that ends the current game.
void skip_game(SgfScanner& scanner) {
    for (std::size_t depth = 1; depth > 0;) {
        const Token token = scanner.read_token();
        depth += token == Token::open ? 1 : 0;
        depth -= token == Token::close ? 1 : 0;
    }
}

// Reads the rest of a game after the ")" that ends its main line. Returns whether it has any nodes.
// A move between a ")" and the next "(" belongs to no branch.
bool skip_variations(SgfScanner& scanner, std::size_t depth) {
    bool has_nodes = false;
    bool is_in_branch = false;
    while (depth > 0) {
        const Token token = scanner.read_token();
        if (token == Token::open || token == Token::close) {
            is_in_branch = token == Token::open;
            depth = is_in_branch ? depth + 1 : depth - 1;
        } else if (!is_in_branch && (scanner.get_name() == "B" || scanner.get_name() == "W")) {
            throw RecordError(RecordErrorCode::unread_moves,
                              std::string(scanner.get_name()) +
                                  format_sgf_value(scanner.get_value()),
                              scanner.get_offset());
        }
        has_nodes = has_nodes || token == Token::node;
    }
    return has_nodes;
}

// The main line follows the first branch at each fork, so it is everything before the first ")".
ParsedRecord read_game(SgfScanner& scanner) {
    MainLineBuilder builder(scanner.get_charset_label());
    std::size_t depth = 1;
    for (Token token = scanner.read_token(); token != Token::close; token = scanner.read_token()) {
        if (token == Token::value) {
            builder.add_value(scanner);
        } else {
            builder.start_node();
            depth += token == Token::open ? 1 : 0;
        }
    }
    ParsedRecord parsed = builder.build_record();
    parsed.has_variations = skip_variations(scanner, depth - 1);
    return parsed;
}

} // namespace

ParsedRecord read_sgf(std::string_view text, std::optional<std::size_t> game_number,
                      std::string_view charset_label) {
    SgfScanner scanner(text, charset_label);
    std::optional<ParsedRecord> selected_game;
    std::size_t game_count = 0;
    // A game that is requested by number opens even if a later one is damaged. find_game() comes
    // first because it checks the text after that game.
    while (scanner.find_game() && !(selected_game && game_number)) {
        scanner.start_game();
        if (++game_count == game_number.value_or(1)) {
            selected_game = read_game(scanner);
        } else {
            skip_game(scanner);
        }
    }
    if (!selected_game) {
        throw RecordError(game_count == 0 ? RecordErrorCode::unknown_format
                                          : RecordErrorCode::no_such_game,
                          std::to_string(game_count));
    }
    selected_game->game_count = game_count;
    return std::move(*selected_game);
}

} // namespace gomoku
