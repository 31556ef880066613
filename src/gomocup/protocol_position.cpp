#include "gomoku/gomocup/protocol_position.hpp"

#include "gomoku/game/win_scan.hpp"
#include "gomoku/gomocup/request_parser.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace gomoku::gomocup {

void ProtocolPosition::replace_stones(const IntegerList& stones) {
    ProtocolPosition replacement(size_);
    for (std::size_t index = 0; index + 2 < stones.size(); index += 3) {
        const Point point = parse_coordinates(stones[index], stones[index + 1]);
        const std::int64_t owner = stones[index + 2];
        if (owner != 1 && owner != 2) {
            throw ProtocolError("invalid stone owner " + std::to_string(owner) +
                                ": expected 1 or 2 (continuous games are not supported)");
        }
        replacement.require_empty_point(point);
        replacement.stones_.push_back({point, owner == 1 ? Owner::engine : Owner::opponent});
    }
    *this = replacement;
}

void ProtocolPosition::play_move(Point point, Owner owner) {
    require_empty_point(point);
    set_owner_to_move(owner);
    stones_.push_back({point, owner});
}

void ProtocolPosition::add_engine_move(Point point) {
    stones_.push_back({point, Owner::engine});
    last_engine_move_ = point;
}

void ProtocolPosition::remove_stone(Point point) {
    const auto stone = find_stone(point);
    if (stone == stones_.end()) {
        throw ProtocolError("point " + format_coordinates(point) + " has no stone");
    }
    stones_.erase(stone);
}

std::vector<Point> ProtocolPosition::list_points() const {
    std::vector<Point> points;
    points.reserve(stones_.size());
    for (const OwnedStone& stone : stones_) {
        points.push_back(stone.point);
    }
    return points;
}

Game ProtocolPosition::build_game_for_engine(Rule rule) const {
    const auto engine_stone_count =
        std::count_if(stones_.begin(), stones_.end(),
                      [](const OwnedStone& stone) { return stone.owner == Owner::engine; });
    const Stone color = 2 * static_cast<std::size_t>(engine_stone_count) >= stones_.size()
                            ? Stone::black
                            : Stone::white;
    Board board(size_);
    for (const OwnedStone& stone : stones_) {
        board.set(stone.point, stone.owner == Owner::engine ? color : opponent(color));
    }
    Game game(board, rule, color);
    if (const Stone winner = find_winner(board, rule); winner != Stone::none) {
        game.declare_result({Ending::five, winner});
    }
    return game;
}

void ProtocolPosition::pass_turn_to_engine() {
    if (!stones_.empty() && stones_.back().owner == Owner::engine &&
        stones_.back().point == last_engine_move_) {
        swap_owners();
    } else {
        set_owner_to_move(Owner::engine);
    }
}

Game ProtocolPosition::build_game_for_next_player(Rule rule) const {
    ProtocolPosition copy = *this;
    copy.pass_turn_to_engine();
    return copy.build_game_for_engine(rule);
}

std::vector<ProtocolPosition::OwnedStone>::const_iterator
ProtocolPosition::find_stone(Point point) const {
    return std::find_if(stones_.begin(), stones_.end(),
                        [&](const OwnedStone& stone) { return stone.point == point; });
}

void ProtocolPosition::require_empty_point(Point point) const {
    if (!Board(size_).contains(point)) {
        throw ProtocolError("point " + format_coordinates(point) +
                            " is out of bounds: expected x and y from 0 to " +
                            std::to_string(size_ - 1));
    }
    if (find_stone(point) != stones_.end()) {
        throw ProtocolError("point " + format_coordinates(point) + " is occupied");
    }
}

// If the stones do not alternate, they do not imply the side to move, so no owner changes.
void ProtocolPosition::set_owner_to_move(Owner owner) {
    const auto has_same_owner = [](const OwnedStone& first, const OwnedStone& second) {
        return first.owner == second.owner;
    };
    if (stones_.empty() || stones_.back().owner != owner ||
        std::adjacent_find(stones_.begin(), stones_.end(), has_same_owner) != stones_.end()) {
        return;
    }
    swap_owners();
}

void ProtocolPosition::swap_owners() {
    for (OwnedStone& stone : stones_) {
        stone.owner = stone.owner == Owner::engine ? Owner::opponent : Owner::engine;
    }
}

} // namespace gomoku::gomocup
