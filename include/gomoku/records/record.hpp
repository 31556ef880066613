// A game and its metadata. Its strings may contain any bytes: pass them through
// platform::sanitize_text() before displaying them.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/game/swap2.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

// The annotation of one position.
struct Annotation {
    std::string comment;
    std::string other_properties; // uninterpreted SGF, such as labels, serialized for output
};

// The level that a network peer is stored as.
constexpr const char* network_peer_level = "friend";

// The players of a game that was played in this program, for resuming and for the statistics.
struct PlayerAssignment {
    bool is_black_human = true;
    bool is_white_human = false;
    std::string level; // the computer's level

    bool is_human(Stone stone) const {
        return stone == Stone::black ? is_black_human : is_white_human;
    }
    bool operator==(const PlayerAssignment& other) const {
        return is_black_human == other.is_black_human && is_white_human == other.is_white_human &&
               level == other.level;
    }
};

struct Record {
    // The final position. Game::declare_result() sets a result that the board does not show.
    Game game;
    std::string black_name;
    std::string white_name;
    std::string event;
    std::string date;
    std::string result_text; // SGF's RE, such as "B+Time"; kept while it matches the game's result
    std::string charset = "UTF-8"; // of all strings here; empty if the source declared none
    // annotations[n] describes the position after n moves. It may be shorter than the game.
    std::vector<Annotation> annotations;
    std::size_t preset_move_count = 0; // leading moves that a tournament chose, not the players
    bool is_rule_known = true; // false if the source file named none, so game.rule() is assumed
    std::optional<PlayerAssignment> players;
    std::int64_t saved_at = 0;  // Unix time in milliseconds, if `players` is set
    std::optional<Swap2> swap2; // set if the game opened with Swap2
    bool is_practice = false;   // unrated: the statistics exclude it
    std::string rated_level;    // the weakest level that played; if empty, players->level applies
    std::string game_id;        // shared by all copies of a game, so that it is counted once
};

// Returns `game` after its first `move_count` moves. The final position includes the result.
Game get_position_after(const Game& game, std::size_t move_count);

// Returns the color that played game.moves()[index].
Stone get_mover(const Game& game, std::size_t index);

// Whether `game` starts on an empty board with Black to move, as .psq and move strings require.
bool has_default_start(const Game& game);

// True if no human has moved: the game was watched, or abandoned after the computer's opening.
bool has_only_computer_moves(const Record& record);

// Returns the local date as YYYY-MM-DD, for Record::date.
std::string get_current_date();

} // namespace gomoku
