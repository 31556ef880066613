// A position as the protocol describes it: each stone has an owner instead of a color, and the
// order and the counts of the stones are arbitrary.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/gomocup/codec.hpp"

#include <optional>
#include <vector>

namespace gomoku::gomocup {

enum class Owner { engine, opponent };

// An invalid modification throws ProtocolError and leaves the position unchanged.
class ProtocolPosition {
public:
    explicit ProtocolPosition(int size) : size_(size) {}

    int size() const { return size_; }
    bool is_empty() const { return stones_.empty(); }
    // In the order in which they were received.
    std::vector<Point> list_points() const;

    // `stones` has three numbers per stone: x, y and the owner.
    void replace_stones(const IntegerList& stones);
    // After YXBOARD or TAKEBACK, the same owner may appear to move twice in succession. The players
    // have then swapped colors, so the owners of all stones are swapped.
    void play_move(Point point, Owner owner);
    // Adds the engine's move for build_game_for_engine(). Never swaps the owners.
    void add_engine_move(Point point);
    void remove_stone(Point point);
    // Swaps the owners, if necessary, so that the engine is to move.
    void pass_turn_to_engine();

    // The engine is to move. It is Black unless the opponent has more stones.
    Game build_game_for_engine(Rule rule) const;
    // The side to move follows from the engine's last move, or else from the order of the stones.
    Game build_game_for_next_player(Rule rule) const;

private:
    struct OwnedStone {
        Point point;
        Owner owner;
    };

    std::vector<OwnedStone>::const_iterator find_stone(Point point) const;
    void require_empty_point(Point point) const;
    void set_owner_to_move(Owner owner);
    void swap_owners();

    int size_;
    std::vector<OwnedStone> stones_;
    std::optional<Point> last_engine_move_;
};

} // namespace gomoku::gomocup
