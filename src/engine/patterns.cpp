#include "gomoku/engine/patterns.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gomoku::engine {
namespace {

// A half-line has one bit per point, outward from the cell, set for an own stone, and then a
// sentinel bit: ". X O" is binary 110, and five empty points are 100000.
using HalfLine = unsigned;
constexpr HalfLine half_line_count = 64;

HalfLine encode_half_line(unsigned line, Side side, bool is_backward) {
    HalfLine half = 0;
    int length = 0;
    for (; length < line_radius; ++length) {
        const unsigned content =
            line >> (2 * (is_backward ? line_radius - 1 - length : length)) & 3U;
        if (content == side + 1U) {
            half |= 1U << length;
        } else if (content != 0) {
            break;
        }
    }
    return half | 1U << length;
}

void place_half_line(Board& board, HalfLine half, int sign, Stone stone) {
    for (int distance = 1; distance <= line_radius; ++distance, half >>= 1U) {
        const Stone content = (half & 1U) != 0 ? stone : Stone::none;
        board.set({0, line_radius + sign * distance}, half > 1 ? content : opponent(stone));
    }
}

int compute_layout_index(HalfLine backward_half, HalfLine forward_half) {
    // Drops the fifth point, if any, and maps the 31 remaining half-lines to indices from 0.
    const auto to_layout_half = [](HalfLine half) {
        return (half < 32 ? half : 16 + half % 16) - 1;
    };
    const HalfLine low = std::min(to_layout_half(backward_half), to_layout_half(forward_half));
    const HalfLine high = std::max(to_layout_half(backward_half), to_layout_half(forward_half));
    return static_cast<int>(high * (high + 1) / 2 + low);
}

Threat classify_threat(ThreatCodes threat_codes, bool has_forbidden_moves) {
    const auto count_shape = [&](Shape shape) { return count_lines(threat_codes, shape); };
    const int four_count = count_shape(Shape::four) + count_shape(Shape::open_four) +
                           2 * count_shape(Shape::double_four);
    if (count_shape(Shape::five) > 0) {
        return Threat::five;
    }
    if (has_forbidden_moves && (count_shape(Shape::overline) > 0 || four_count >= 2)) {
        return Threat::forbidden;
    }
    if (four_count >= 2 || count_shape(Shape::open_four) > 0) {
        return Threat::winning_four;
    }
    if (four_count == 0) {
        return count_shape(Shape::open_three) >= 2 ? Threat::double_three : Threat::none;
    }
    if (count_shape(Shape::open_three) > 0) {
        return Threat::four_and_open_three;
    }
    return count_shape(Shape::three) > 0 ? Threat::four_and_closed_three : Threat::four;
}

} // namespace

Pattern::Pattern(int index, Shape shape)
    : bits_(static_cast<std::uint16_t>(static_cast<unsigned>(index) << 4U |
                                       (shape >= Shape::two ? connected_bit : 0U) |
                                       to_threat_code(shape))) {}

int count_lines(ThreatCodes threat_codes, Shape shape) {
    int line_count = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        line_count +=
            (threat_codes >> (3 * direction) & 7) == int(Pattern::to_threat_code(shape)) ? 1 : 0;
    }
    return line_count;
}

const PatternTables& PatternTables::get_instance(Rule rule) {
    if (rule == Rule::freestyle) {
        static const PatternTables freestyle(rule);
        return freestyle;
    }
    if (rule == Rule::standard) {
        static const PatternTables standard(rule);
        return standard;
    }
    static const PatternTables renju(rule);
    return renju;
}

PatternTables::PatternTables(Rule rule) {
    for (const Side side : both_sides) {
        for (unsigned line = 0; line < backward_halves_.size(); ++line) {
            backward_halves_[line] += half_line_count * encode_half_line(line, side, true)
                                      << (16 * side);
            forward_halves_[line] += encode_half_line(line, side, false) << (16 * side);
        }
        for (std::size_t threat_codes = 0; threat_codes < threats_[side].size(); ++threat_codes) {
            threats_[side][threat_codes] = classify_threat(static_cast<ThreatCodes>(threat_codes),
                                                           rule == Rule::renju && side == black);
        }
        fill_patterns(side, rule);
    }
}

void PatternTables::fill_patterns(Side side, Rule rule) {
    std::vector<int> pattern_indices(layout_count * shape_count, -1);
    Board board(2 * line_radius + 1);
    for (HalfLine backward_half = 1; backward_half < half_line_count; ++backward_half) {
        place_half_line(board, backward_half, -1, to_stone(side));
        for (HalfLine forward_half = 1; forward_half < half_line_count; ++forward_half) {
            place_half_line(board, forward_half, 1, to_stone(side));
            const Shape shape = shape_at(board, {0, line_radius}, {0, 1}, to_stone(side), rule);
            const int layout = compute_layout_index(backward_half, forward_half);
            int& index = pattern_indices[layout * shape_count + static_cast<int>(shape)];
            if (index < 0) {
                index = static_cast<int>(pattern_infos_[side].size());
                pattern_infos_[side].push_back({layout, shape});
            }
            patterns_[side][backward_half * half_line_count + forward_half] = Pattern(index, shape);
        }
    }
}

} // namespace gomoku::engine
