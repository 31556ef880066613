#include "gomoku/play/replay_format.hpp"

#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

constexpr std::size_t max_text_bytes = 10000;

// Makes a file's text safe to show, and truncates it before it can flood the terminal.
std::string sanitize_file_text(std::string_view bytes) {
    std::vector<std::string> lines;
    for (std::string_view rest = trim_whitespace(bytes.substr(0, max_text_bytes)); !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        lines.push_back(platform::sanitize_text(rest.substr(0, end)));
        rest = trim_whitespace(rest.substr(end));
    }
    return join_strings(lines, "\n") + (bytes.size() > max_text_bytes ? "..." : "");
}

} // namespace

std::string format_replay_introduction(const Game& game, Language language) {
    std::string outcome;
    if (game.is_over()) {
        outcome =
            translate(text::replay_outcome, language, {format_result(game.result(), language)}) +
            " ";
    }
    return outcome + translate(text::replay_keys, language);
}

std::string format_replay_caption(const Record& record,
                                  const std::optional<ReplayVariation>& variation,
                                  std::size_t move_index, Language language) {
    const Record& shown = variation ? variation->record : record;
    std::string caption =
        translate(variation ? text::variation_position : text::replay_position, language,
                  {std::to_string(move_index), std::to_string(shown.game.moves().size())});
    for (const Stone color : {Stone::black, Stone::white}) {
        const std::string name =
            sanitize_file_text(color == Stone::black ? shown.black_name : shown.white_name);
        if (!name.empty()) {
            caption += "  " + translate(text::replay_player, language,
                                        {get_color_name(color, language), name});
        }
    }
    if (move_index == 0 && !trim_whitespace(record.date).empty()) {
        caption += "  " + sanitize_file_text(record.date);
    }
    const bool is_in_game = !variation || move_index <= variation->start_index;
    if (is_in_game && move_index >= 1 && move_index <= record.preset_move_count) {
        caption += "\n" + translate(text::preset_move, language);
    }
    if (move_index < shown.annotations.size()) {
        const std::string& comment = shown.annotations[move_index].comment;
        caption += trim_whitespace(comment).empty() ? "" : "\n" + sanitize_file_text(comment);
    }
    return caption;
}

} // namespace gomoku
