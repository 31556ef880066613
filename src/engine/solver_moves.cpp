#include "gomoku/engine/solver_moves.hpp"

#include "gomoku/engine/tactics.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace gomoku::engine {
namespace {

// Move ordering weights for one line, indexed by get_threat_code(): none, overline, three,
// open three, four, double four, open four, five.
constexpr int own_line_weights[] = {0, 0, 3, 14, 30, 200, 200, 10'000};
constexpr int opponent_line_weights[] = {0, 0, 2, 6, 6, 40, 40, 1000};

// With at most this many free cells, the obligation to move can itself lose (zugzwang).
constexpr int max_zugzwang_cell_count = 24;

int compute_move_weight(const Position& position, Cell cell) {
    const Side side = position.get_side_to_move();
    int weight = 0;
    for (const PatternPair patterns : position.get_patterns(cell)) {
        weight += own_line_weights[patterns[side].get_threat_code()] +
                  opponent_line_weights[patterns[get_opponent(side)].get_threat_code()] +
                  (patterns.get_connected_bits() != 0 ? 1 : 0);
    }
    return weight;
}

// True for a three or a stronger shape.
bool makes_three(Pattern pattern) {
    return pattern.get_threat_code() >= Pattern::to_threat_code(Shape::three);
}

int count_three_lines(const Position& position, Side side, Cell cell) {
    int line_count = 0;
    for (const PatternPair patterns : position.get_patterns(cell)) {
        line_count += makes_three(patterns[side]) ? 1 : 0;
    }
    return line_count;
}

bool makes_two(const Position& position, Side side, Cell cell) {
    const CellPatterns& lines = position.get_patterns(cell);
    return std::any_of(lines.begin(), lines.end(),
                       [side](PatternPair patterns) { return patterns[side].is_connected(); });
}

bool is_zugzwang_possible(const Position& position) {
    const Board& board = position.get_board();
    return board.size() * board.size() - board.stones() <= max_zugzwang_cell_count;
}

// Renju's rule is recursive, so a distant stone can change whether a point is forbidden. That
// can complete a win in 2: Black's open four becomes legal, or the block of White's four illegal.
bool can_foul_decide(const Position& position) {
    if (position.get_rule() != Rule::renju) {
        return false;
    }
    if (position.get_side_to_move() == black) {
        return position.get_threat_count(black, Threat::winning_four) +
                   position.get_threat_count(black, Threat::forbidden) >
               0;
    }
    return !get_four_cells(position, white).empty() && has_foul_candidate(position);
}

// True if the side to move makes a three at `cell` on a line that contains one of `fours`.
bool crosses_four(const Position& position, Cell cell, const CellSet& fours) {
    for (int direction = 0; direction < direction_count; ++direction) {
        if (!makes_three(position.get_patterns(cell)[direction][position.get_side_to_move()])) {
            continue;
        }
        for (int offset = 1 - win_length; offset < win_length; ++offset) {
            const Point point = step(position.to_point(cell), directions[direction], offset);
            if (position.get_board().contains(point) && fours.contains(position.to_cell(point))) {
                return true;
            }
        }
    }
    return false;
}

// The second move of a win in 3 is a winning four, so the first makes at least a three. One stone
// stops all threats on one line, unless they cross a four, or Renju restricts the defender.
CellSet generate_threats(const Position& position) {
    const Side side = position.get_side_to_move();
    const CellSet fours = get_four_cells(position, side);
    const bool has_fours = !fours.empty();
    const int min_line_count = position.get_rule() == Rule::renju && side == white ? 1 : 2;
    CellSet threats = fours;
    for (const Cell cell : position.get_free_cells()) {
        if (position.has_threat_code(side, cell) &&
            (count_three_lines(position, side, cell) >= min_line_count ||
             (has_fours && crosses_four(position, cell, fours)))) {
            threats.insert(cell);
        }
    }
    return threats;
}

// The first move of a win in 4 is part of a five that has an existing stone, or it blocks a line
// on which the defender could make a four within two moves.
CellSet generate_connected_moves(const Position& position) {
    const Side side = position.get_side_to_move();
    CellSet moves;
    for (const Cell cell : position.get_free_cells()) {
        moves.set(cell, makes_two(position, side, cell) ||
                            count_three_lines(position, get_opponent(side), cell) > 0);
    }
    return moves;
}

} // namespace

bool has_foul_candidate(const Position& position) {
    const CellSet cells = position.get_threat_cells(black, Threat::forbidden) |
                          position.get_threat_cells(black, Threat::double_three) |
                          get_four_cells(position, black);
    for (const Cell cell : cells) {
        if (position.may_be_forbidden(black, cell)) {
            return true;
        }
    }
    return false;
}

std::optional<Cell> find_best_move(const Position& position, const CellSet& cells) {
    std::optional<Cell> best_move;
    int best_weight = -1;
    for (const Cell cell : cells) {
        const int weight = compute_move_weight(position, cell);
        if (weight > best_weight && !position.is_forbidden(position.get_side_to_move(), cell)) {
            best_move = cell;
            best_weight = weight;
        }
    }
    return best_move;
}

std::vector<Cell> order_legal_moves(const Position& position, const CellSet& cells) {
    std::vector<std::pair<int, Cell>> sort_keys;
    for (const Cell cell : cells) {
        if (!position.is_forbidden(position.get_side_to_move(), cell)) {
            sort_keys.emplace_back(-compute_move_weight(position, cell), cell);
        }
    }
    std::sort(sort_keys.begin(), sort_keys.end());
    std::vector<Cell> moves;
    moves.reserve(sort_keys.size());
    for (const auto& [negated_weight, cell] : sort_keys) {
        moves.push_back(cell);
    }
    return moves;
}

CellSet generate_attacks(const Position& position, int move_count) {
    CellSet moves = position.get_free_cells();
    if (!is_zugzwang_possible(position)) {
        if (move_count == 3 && !can_foul_decide(position)) {
            moves = generate_threats(position);
        } else if (move_count == 4 && position.get_rule() != Rule::renju) {
            moves = generate_connected_moves(position);
        }
    }
    const std::optional<CellSet> replies = find_forced_replies(position);
    return replies ? moves & *replies : moves;
}

std::vector<Cell> generate_defenses(const Position& position) {
    const CellSet& blocks =
        position.get_threat_cells(get_opponent(position.get_side_to_move()), Threat::five);
    const std::vector<Cell> replies = order_legal_moves(
        position, blocks.empty() ? find_forced_replies(position).value_or(CellSet()) : blocks);
    return replies.empty() ? order_legal_moves(position, position.get_free_cells()) : replies;
}

} // namespace gomoku::engine
