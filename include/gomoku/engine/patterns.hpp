// Lookup tables that cache the results of shape_at().
//
// For one side, a half-line is determined by which of the next five points hold its stones, up to
// the first blocked point. That gives 63 half-lines, and 63 x 63 lines.
#pragma once

#include "gomoku/engine/cells.hpp"
#include "gomoku/game/shapes.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace gomoku::engine {

// The threat that a stone on a cell would make, over all four of its lines.
enum class Threat : std::uint8_t {
    none,
    forbidden,             // Renju: an overline or a double four. Double threes need detect_foul().
    double_three,          // two open threes
    four,                  // only a four
    four_and_closed_three, // a four and a closed three, so another four can follow
    four_and_open_three,   // a four and an open three
    winning_four,          // an open four, or two fours
    five,
};
constexpr int threat_count = 8;

// A line segment, with two bits per point: 0 empty, 1 black, 2 white, 3 off the board.
using LineBits = std::uint64_t;
constexpr int line_radius = win_length; // points on either side that can change a shape

// The pattern that one side would make on one line by playing a cell.
class Pattern {
public:
    explicit Pattern(unsigned bits = 0) : bits_(static_cast<std::uint16_t>(bits)) {}
    Pattern(int index, Shape shape);

    // The zero-based index within one side's table.
    int get_index() const { return bits_ >> 4; }
    // Three bits: 0 up to an open two, else the shape. Four codes determine a Threat.
    unsigned get_threat_code() const { return bits_ & threat_code_mask; }
    // True for a two or a stronger shape.
    bool is_connected() const { return (bits_ & connected_bit) != 0; }
    bool makes_four() const { return get_threat_code() >= to_threat_code(Shape::four); }

    static constexpr unsigned to_threat_code(Shape shape) {
        if (shape == Shape::overline) {
            return 1;
        }
        return shape < Shape::three ? 0 : 2U + unsigned(shape) - unsigned(Shape::three);
    }

private:
    friend class PatternPair;
    static constexpr unsigned threat_code_mask = 7;
    static constexpr unsigned connected_bit = 8;

    std::uint16_t bits_;
};

// Black's and White's patterns on one line, packed into one word so that both update together.
class PatternPair {
public:
    PatternPair() = default;
    PatternPair(Pattern black_pattern, Pattern white_pattern)
        : bits_(black_pattern.bits_ | std::uint32_t{white_pattern.bits_} << 16U) {}

    Pattern operator[](Side side) const { return Pattern(bits_ >> (16 * side)); }
    std::uint32_t get_threat_codes() const {
        return bits_ & duplicate_for_both_sides(Pattern::threat_code_mask);
    }
    // Nonzero if either side's pattern is connected.
    std::uint32_t get_connected_bits() const {
        return bits_ & duplicate_for_both_sides(Pattern::connected_bit);
    }

    static constexpr std::uint32_t duplicate_for_both_sides(std::uint32_t bits) {
        return bits | bits << 16U;
    }

private:
    std::uint32_t bits_ = 0;
};

// The packed Pattern::get_threat_code() values of a cell's four lines.
using ThreatCodes = std::uint16_t;

class ThreatCodesPair {
public:
    ThreatCodes get_side_value(Side side) const {
        return static_cast<ThreatCodes>(bits_ >> (16 * side));
    }
    void set_direction(int direction, PatternPair patterns) {
        const int shift = 3 * direction;
        bits_ = (bits_ & ~(PatternPair::duplicate_for_both_sides(7) << shift)) |
                patterns.get_threat_codes() << shift;
    }
    bool operator==(ThreatCodesPair other) const { return bits_ == other.bits_; }

private:
    std::uint32_t bits_ = 0;
};

int count_lines(ThreatCodes threat_codes, Shape shape);

// A layout is the arrangement of stones within four points of a cell, up to reflection.
constexpr int layout_count = 31 * 32 / 2;
constexpr int shape_count = static_cast<int>(Shape::five) + 1;

struct PatternInfo {
    int layout;
    Shape shape;
};

class PatternTables {
public:
    // Initialized on first use.
    static const PatternTables& get_instance(Rule rule);

    // Both sides' patterns for the point at index line_radius of `line`.
    PatternPair get_patterns(LineBits line) const {
        const std::uint32_t half_indices =
            backward_halves_[line & 1023U] + forward_halves_[line >> 12U & 1023U];
        return {patterns_[black][half_indices & 0xFFFFU], patterns_[white][half_indices >> 16U]};
    }
    Threat get_threat(Side side, ThreatCodes threat_codes) const {
        return threats_[side][threat_codes];
    }
    // Indexed by Pattern::get_index().
    const std::vector<PatternInfo>& get_pattern_infos(Side side) const {
        return pattern_infos_[side];
    }

private:
    explicit PatternTables(Rule rule);
    void fill_patterns(Side side, Rule rule);

    // Black's index is in the low 16 bits and White's in the high, so one addition gives both.
    std::array<std::uint32_t, 1024> backward_halves_{};
    std::array<std::uint32_t, 1024> forward_halves_{};
    std::array<Pattern, 64 * 64> patterns_[2];
    std::array<Threat, 1 << 12> threats_[2] = {};
    std::vector<PatternInfo> pattern_infos_[2];
};

} // namespace gomoku::engine
