// Owns one game with its Swap2 state, its players and its undo history. No other code changes them.
//
// Players are assigned by color. Until a Swap2 opening is complete, the colors are exchanged after
// each stone and choice, so that the player who is to act always has the color that is to move.
#pragma once

#include "gomoku/app/settings.hpp"
#include "gomoku/game/game.hpp"
#include "gomoku/game/swap2.hpp"
#include "gomoku/records/record.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {

// Returns a number that no other game or puzzle of this process has.
int allocate_game_id();

HumanSide to_human_side(Stone color);

class GameController {
public:
    // Starts on an empty board.
    GameController(const GameSettings& settings, bool uses_swap2);

    const Game& get_game() const { return game_; }
    // std::nullopt unless this game opens with Swap2.
    const std::optional<Swap2>& get_swap2() const { return swap2_; }
    bool is_in_swap2_opening() const;
    // Changes when another game replaces this one.
    int get_game_id() const { return game_id_; }

    // --- Players. A network peer is a level named `network_peer_level`.

    HumanSide get_human_side() const { return human_side_; }
    const std::string& get_level() const { return level_; }
    bool is_human(Stone color) const;
    bool has_one_human() const { return is_human(Stone::black) != is_human(Stone::white); }
    bool is_human_to_move() const { return is_human(game_.to_move()); }
    PlayerAssignment get_player_assignment() const;

    void set_human_side(HumanSide human_side) { human_side_ = human_side; }
    void set_level(std::string level) { level_ = std::move(level); }
    // Keeps the current level unless `players` names one that the computer has.
    void set_player_assignment(const PlayerAssignment& players);
    // Reads the human side as a Swap2 role, Black for the opener, and converts it to a color.
    void convert_role_to_color();

    // --- Another game

    // The player who opened the previous Swap2 game opens this one too.
    void start_game(Rule rule, int board_size);
    void load_game(const Game& game, const std::optional<Swap2>& swap2);
    // A new game also uses Swap2 if the previous one did, until this turns it off.
    void set_swap2_for_new_games(bool uses_swap2);

    // --- The same game

    // `point` must be legal, and `choice` available.
    void play_move(Point point);
    void apply_choice(Swap2Choice choice);
    // There must be a human player. Against the computer, the human resigns whoever is to move.
    void resign_game();
    // Both step over the computer's turns, and return false if there is nothing to do.
    bool undo_turn();
    bool redo_turn();
    // Copies a state that was decided elsewhere. The human side does not change.
    void set_state(const Game& game, const std::optional<Swap2>& swap2);

private:
    // In a Swap2 game, a turn may be a choice or one of several stones, so Game::undo() is not
    // enough.
    struct Snapshot {
        Game game;
        Swap2 swap2;
    };
    struct UndoEntry {
        Snapshot before;
        Snapshot after;
    };

    static bool undo_swap2_step(Snapshot& snapshot);
    bool undo_swap2_turn(const Swap2& swap2);
    bool can_redo_swap2_turn() const;
    bool skips_turn(const Game& game) const;
    void restore_snapshot(const Snapshot& snapshot);
    void set_swap2(const Swap2& swap2);
    void update_swap2();
    void exchange_colors();

    Game game_;
    std::optional<Swap2> swap2_;
    int game_id_ = 0;
    HumanSide human_side_;
    std::string level_;
    bool always_uses_swap2_;
    bool next_game_uses_swap2_;
    std::vector<UndoEntry> undo_history_; // the next to redo is last
};

} // namespace gomoku
