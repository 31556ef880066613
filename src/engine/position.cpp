#include "gomoku/engine/position.hpp"

#include "gomoku/game/renju.hpp"

#include <array>
#include <cstdint>

namespace gomoku::engine {
namespace {

// The low bit of each point within `radius` of the center of a line segment, except the center.
constexpr LineBits make_radius_mask(int radius) {
    LineBits mask = 0;
    for (int distance = 1; distance <= radius; ++distance) {
        mask |= LineBits{1} << (2 * (line_radius - distance));
        mask |= LineBits{1} << (2 * (line_radius + distance));
    }
    return mask;
}

LineBits get_empty_mask(LineBits line) {
    return ~(line | line >> 1U);
}

// The offset from the center of the lowest point in `mask`.
int get_lowest_offset(LineBits mask) {
    return platform::count_trailing_zeros(mask) / 2 - line_radius;
}

} // namespace

Position::Position(const Game& game)
    : tables_(&PatternTables::get_instance(game.rule())),
      geometry_(&Geometry::get_instance(game.board().size(), game.rule())), rule_(game.rule()),
      board_(game.board()), side_to_move_(to_side(game.to_move())),
      neighbor_mask_(make_radius_mask(geometry_->pattern_radius)), lines_(geometry_->empty_lines) {
    for (Cell cell = 0; cell < board_.size() * board_.size(); ++cell) {
        free_cells_.insert(cell);
        if (!board_.is_free(to_point(cell))) {
            toggle_stone(to_side(board_.at(to_point(cell))), cell);
        }
    }
    for (const Cell cell : free_cells_) {
        for (int direction = 0; direction < direction_count; ++direction) {
            patterns_[cell][direction] = tables_->get_patterns(extract_line(cell, direction));
            threat_codes_[cell].set_direction(direction, patterns_[cell][direction]);
        }
        threats_[cell] = compute_threats(cell);
        update_threat_counts(cell, 1);
    }
}

void Position::make_move(Cell cell) {
    if (move_count_ == history_.size()) {
        history_.emplace_back();
    }
    UndoRecord& undo_record = history_[move_count_++];
    undo_record.cell = cell;
    update_threat_counts(cell, -1);
    toggle_stone(side_to_move_, cell);
    board_.set(to_point(cell), to_stone(side_to_move_));
    refresh_lines(undo_record);
    refresh_threats(undo_record);
    side_to_move_ = get_opponent(side_to_move_);
}

// A cell's patterns are not updated while it is occupied, so they are valid again afterward.
void Position::unmake_move() {
    const UndoRecord& undo_record = history_[--move_count_];
    side_to_move_ = get_opponent(side_to_move_);
    for (int index = 0; index < undo_record.threat_change_count; ++index) {
        set_threats(undo_record.threat_changes[index].cell,
                    undo_record.threat_changes[index].threats);
    }
    for (int index = 0; index < undo_record.line_change_count; ++index) {
        const LineChange& change = undo_record.line_changes[index];
        patterns_[change.cell][change.direction] = change.patterns;
        threat_codes_[change.cell] = change.threat_codes;
    }
    board_.set(to_point(undo_record.cell), Stone::none);
    toggle_stone(side_to_move_, undo_record.cell);
    update_threat_counts(undo_record.cell, 1);
}

inline void Position::toggle_stone(Side side, Cell cell) {
    const Geometry::CellGeometry& cell_geometry = geometry_->cells[cell];
    for (int direction = 0; direction < direction_count; ++direction) {
        lines_[cell_geometry.line_index[direction]] ^=
            LineBits(side + 1) << (2 * line_radius + cell_geometry.shift[direction]);
    }
    free_cells_.toggle(cell);
    stones_[side].toggle(cell);
    keys_[side] ^= get_stone_key(side, cell);
}

// The hottest loop of the search. Branches on patterns would be unpredictable, so every cell is
// appended to threat_changes, and the count advances only if its threat codes changed.
inline void Position::refresh_lines(UndoRecord& undo_record) {
    const Geometry::CellGeometry cell_geometry = geometry_->cells[undo_record.cell];
    const PatternTables& tables = *tables_;
    int change_count = 0;
    int candidate_count = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const LineBits line = lines_[cell_geometry.line_index[direction]];
        const int shift = cell_geometry.shift[direction];
        const int stride = geometry_->strides[direction];
        const Cell center = undo_record.cell;
        LineBits mask = get_empty_mask(line >> shift) & neighbor_mask_;
        for (; mask != 0; mask &= mask - 1) {
            const int offset = get_lowest_offset(mask);
            const Cell cell = center + offset * stride;
            const PatternPair patterns = tables.get_patterns(line >> (shift + 2 * offset));
            const ThreatCodesPair before = threat_codes_[cell];
            ThreatCodesPair after = before;
            after.set_direction(direction, patterns);
            undo_record.line_changes[change_count++] = {static_cast<std::int16_t>(cell),
                                                        static_cast<std::int16_t>(direction),
                                                        patterns_[cell][direction], before};
            patterns_[cell][direction] = patterns;
            threat_codes_[cell] = after;
            undo_record.threat_changes[candidate_count].cell = cell;
            candidate_count += after == before ? 0 : 1;
        }
    }
    undo_record.line_change_count = change_count;
    undo_record.threat_change_count = candidate_count;
}

// Filters the cells whose threat codes changed down to those whose threats changed.
inline void Position::refresh_threats(UndoRecord& undo_record) {
    int change_count = 0;
    for (int index = 0; index < undo_record.threat_change_count; ++index) {
        const Cell cell = undo_record.threat_changes[index].cell;
        const std::array<Threat, 2> threats = compute_threats(cell);
        undo_record.threat_changes[change_count] = {cell, threats_[cell]};
        change_count += int(threats[black] != threats_[cell][black]) |
                        int(threats[white] != threats_[cell][white]);
    }
    undo_record.threat_change_count = change_count;
    for (int index = 0; index < change_count; ++index) {
        const Cell cell = undo_record.threat_changes[index].cell;
        set_threats(cell, compute_threats(cell));
    }
}

inline std::array<Threat, 2> Position::compute_threats(Cell cell) const {
    return {tables_->get_threat(black, threat_codes_[cell].get_side_value(black)),
            tables_->get_threat(white, threat_codes_[cell].get_side_value(white))};
}

inline void Position::set_threats(Cell cell, std::array<Threat, 2> threats) {
    update_threat_counts(cell, -1);
    threats_[cell] = threats;
    update_threat_counts(cell, 1);
}

inline void Position::update_threat_counts(Cell cell, int delta) {
    for (const Side side : both_sides) {
        const int threat_index = static_cast<int>(get_threat(side, cell));
        threat_cells_[side][threat_index].toggle(cell);
        threat_counts_[side][threat_index] += delta;
    }
}

inline LineBits Position::extract_line(Cell cell, int direction) const {
    const Geometry::CellGeometry& cell_geometry = geometry_->cells[cell];
    return lines_[cell_geometry.line_index[direction]] >> cell_geometry.shift[direction];
}

bool Position::is_foul(Cell cell) const {
    return get_threat(black, cell) == Threat::forbidden ||
           detect_foul(board_, to_point(cell), Stone::black, rule_) != Foul::none;
}

CellSet Position::find_defenses(Side side, Cell cell) const {
    CellSet defenses;
    defenses.insert(cell);
    for (int direction = 0; direction < direction_count; ++direction) {
        if (!get_patterns(cell)[direction][side].makes_four()) {
            continue;
        }
        const LineBits line = extract_line(cell, direction);
        LineBits mask = get_empty_mask(line) & make_radius_mask(line_radius - 1);
        for (; mask != 0; mask &= mask - 1) {
            const LineBits blocked = line | LineBits{3} << platform::count_trailing_zeros(mask);
            ThreatCodesPair threat_codes = threat_codes_[cell];
            threat_codes.set_direction(direction, tables_->get_patterns(blocked));
            if (tables_->get_threat(side, threat_codes.get_side_value(side)) !=
                Threat::winning_four) {
                defenses.insert(cell + get_lowest_offset(mask) * geometry_->strides[direction]);
            }
        }
    }
    return defenses;
}

} // namespace gomoku::engine
