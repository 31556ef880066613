// The search's board representation. Both sides' patterns on every free cell are updated
// incrementally, so a move only rescans its four lines.
#pragma once

#include "gomoku/engine/geometry.hpp"
#include "gomoku/game/game.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gomoku::engine {

// A Zobrist key: the XOR of one random number for each stone.
using Key = std::uint64_t;

// The SplitMix64 finalizer: a 64-bit integer hash.
constexpr Key hash_splitmix64(Key number) {
    number += 0x9E3779B97F4A7C15U;
    number = (number ^ number >> 30U) * 0xBF58476D1CE4E5B9U;
    number = (number ^ number >> 27U) * 0x94D049BB133111EBU;
    return number ^ number >> 31U;
}

// Indexed by direction, then by side.
using CellPatterns = std::array<PatternPair, direction_count>;

class Position {
public:
    explicit Position(const Game& game);

    // `cell` must be free. Moves are unmade in reverse order.
    void make_move(Cell cell);
    void unmake_move();

    Rule get_rule() const { return rule_; }
    const Board& get_board() const { return board_; }
    Side get_side_to_move() const { return side_to_move_; }
    // The last move made by make_move(), or no_cell.
    Cell get_last_move() const {
        return move_count_ == 0 ? no_cell : history_[move_count_ - 1].cell;
    }
    // The move before get_last_move(), or no_cell.
    Cell get_previous_own_move() const {
        return move_count_ < 2 ? no_cell : history_[move_count_ - 2].cell;
    }
    Cell to_cell(Point point) const { return point.row * board_.size() + point.column; }
    Point to_point(Cell cell) const { return geometry_->cells[cell].point; }

    Key get_key() const {
        return keys_[black] ^ keys_[white] ^ (side_to_move_ == white ? side_to_move_key : 0);
    }
    Key get_key_after(Cell cell) const {
        return get_key() ^ side_to_move_key ^ get_stone_key(side_to_move_, cell);
    }
    Key get_side_key(Side side) const { return keys_[side]; }

    const CellSet& get_free_cells() const { return free_cells_; }
    const CellSet& get_stones(Side side) const { return stones_[side]; }
    // The cells whose patterns a stone on `cell` can change, including `cell`.
    const CellSet& get_neighborhood(Cell cell) const { return geometry_->neighborhoods[cell]; }

    // These require a free cell.
    const CellPatterns& get_patterns(Cell cell) const { return patterns_[cell]; }
    bool has_threat_code(Side side, Cell cell) const {
        return threat_codes_[cell].get_side_value(side) != 0;
    }
    Threat get_threat(Side side, Cell cell) const { return threats_[cell][side]; }
    int get_threat_count(Side side, Threat threat) const {
        return threat_counts_[side][int(threat)];
    }
    const CellSet& get_threat_cells(Side side, Threat threat) const {
        return threat_cells_[side][int(threat)];
    }

    // Exact: it applies Renju's recursive double-three rule.
    bool is_forbidden(Side side, Cell cell) const {
        return may_be_forbidden(side, cell) && is_foul(cell);
    }
    // False for every cell that is legal regardless of the stones on other lines.
    bool may_be_forbidden(Side side, Cell cell) const {
        return rule_ == Rule::renju && side == black && get_threat(black, cell) != Threat::none &&
               (get_threat(black, cell) == Threat::forbidden ||
                count_lines(threat_codes_[cell].get_side_value(black), Shape::open_three) >= 2);
    }

    // The cells on which an opposing stone would prevent `side`'s winning four on `cell`.
    CellSet find_defenses(Side side, Cell cell) const;

private:
    static constexpr Key side_to_move_key = hash_splitmix64(0);
    static constexpr Key get_stone_key(Side side, Cell cell) {
        return hash_splitmix64(1 + 2 * cell + side);
    }

    // The state that make_move() overwrote, which unmake_move() restores.
    struct LineChange {
        std::int16_t cell;
        std::int16_t direction;
        PatternPair patterns;
        ThreatCodesPair threat_codes;
    };
    struct ThreatChange {
        Cell cell;
        std::array<Threat, 2> threats;
    };
    struct UndoRecord {
        Cell cell;
        int line_change_count = 0;
        int threat_change_count = 0;
        LineChange line_changes[2 * line_radius * direction_count];
        ThreatChange threat_changes[2 * line_radius * direction_count];
    };

    void toggle_stone(Side side, Cell cell);
    void refresh_lines(UndoRecord& undo_record);
    void refresh_threats(UndoRecord& undo_record);
    std::array<Threat, 2> compute_threats(Cell cell) const;
    void set_threats(Cell cell, std::array<Threat, 2> threats);
    void update_threat_counts(Cell cell, int delta);
    LineBits extract_line(Cell cell, int direction) const;
    bool is_foul(Cell cell) const;

    const PatternTables* tables_;
    const Geometry* geometry_;
    Rule rule_;
    Board board_;
    Side side_to_move_;
    LineBits neighbor_mask_; // the points of extract_line() that a stone can affect

    Geometry::Lines lines_;
    std::array<CellPatterns, max_cell_count> patterns_{};
    std::array<ThreatCodesPair, max_cell_count> threat_codes_{};
    std::array<std::array<Threat, 2>, max_cell_count> threats_{};
    CellSet free_cells_;
    CellSet stones_[2];
    CellSet threat_cells_[2][threat_count];
    int threat_counts_[2][threat_count] = {};
    Key keys_[2] = {};
    std::vector<UndoRecord> history_; // never shrinks, so make_move() need not clear a record
    std::size_t move_count_ = 0;
};

} // namespace gomoku::engine
