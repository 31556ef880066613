#include "gomoku/storage/rating.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/records/game_repository.hpp"

#include <cstddef>
#include <optional>
#include <string>

namespace gomoku {
namespace {

// A lone stone on the center does not start the game, since any player would put it there. The
// computer places it as soon as the program starts, before the user can choose a level or a side.
bool is_start_position(const Board& board) {
    return board.stones() == 0 ||
           (board.stones() == 1 && board.holds(board.centre(), Stone::black));
}

// True in a start position and for the move that leaves it, unless `redo` can restore more moves.
bool is_game_start(const Game& game, const Game& previous) {
    const bool is_next_move = game.board().stones() == previous.board().stones() + 1;
    return (is_start_position(game.board()) ||
            (is_start_position(previous.board()) && is_next_move)) &&
           !Game(game).redo();
}

// Compares roles rather than colors, which change during a Swap2 opening.
bool has_same_sides(const Record& record, const Record& previous) {
    const auto is_human = [](const Record& version, Swap2Role role) {
        const Stone color = version.swap2.value_or(Swap2()).get_color(role);
        return version.players && version.players->is_human(color);
    };
    return is_human(record, Swap2Role::opener) == is_human(previous, Swap2Role::opener) &&
           is_human(record, Swap2Role::chooser) == is_human(previous, Swap2Role::chooser);
}

// Counts moves and Swap2 choices.
std::size_t count_actions(const Record& record) {
    return record.game.moves().size() + (record.swap2 ? record.swap2->get_choices().size() : 0);
}

void include_level(Record& record, const std::string& level, const EngineOptions& options) {
    const std::optional<std::string> weaker_level =
        record.rated_level.empty() ? level : find_weaker_level(record.rated_level, level);
    record.rated_level = weaker_level.value_or(record.rated_level);
    record.is_practice = record.is_practice || !weaker_level || is_level_weakened(level, options);
}

} // namespace

void update_rating(Record& record, const Record& previous, const EngineOptions& options) {
    constexpr std::size_t game_id_length = 12;
    const std::string level = record.players.value().level;
    if (is_game_start(record.game, previous.game)) {
        record.is_practice = false;
        record.rated_level.clear();
        record.game_id.clear();
    } else if (previous.players) {
        // In a network game the protocol assigns the sides.
        const bool is_side_change =
            level != network_peer_level && !has_same_sides(record, previous);
        record.is_practice = record.is_practice || is_side_change;
        if (previous.game_id.empty()) { // written by a version without XI and XW
            record.rated_level = previous.players->level;
        }
    }
    if (record.game_id.empty()) {
        record.game_id = make_random_id(game_id_length);
    }
    if (count_actions(record) > count_actions(previous)) {
        include_level(record, level, options);
    }
}

} // namespace gomoku
