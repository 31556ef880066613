#include "gomoku/engine/tactics.hpp"

#include <optional>

namespace gomoku::engine {
namespace {

// A forbidden cell counts too: the other side's next stone may make it a legal four.
bool can_make_four(const Position& position, Side side) {
    return position.get_threat_count(side, Threat::four) +
               position.get_threat_count(side, Threat::four_and_closed_three) +
               position.get_threat_count(side, Threat::four_and_open_three) +
               position.get_threat_count(side, Threat::winning_four) +
               position.get_threat_count(side, Threat::forbidden) >
           0;
}

bool has_forbidden_moves(const Position& position, Side side) {
    return position.get_rule() == Rule::renju && side == black;
}

// The game is drawn when Black has no legal move, so with few quiet cells left, a threat may not
// lead to five.
bool may_black_run_out_of_moves(const Position& position) {
    constexpr int min_quiet_cell_count = 6;
    return position.get_rule() == Rule::renju &&
           position.get_threat_count(black, Threat::none) < min_quiet_cell_count;
}

bool has_legal_move(const Position& position) {
    for (const Cell cell : position.get_free_cells()) {
        if (!position.is_forbidden(position.get_side_to_move(), cell)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<ScoredMove> find_immediate_result(const Position& position, int ply) {
    const Side us = position.get_side_to_move();
    const Side them = get_opponent(us);
    if (position.get_threat_count(us, Threat::five) > 0) {
        return ScoredMove{make_win_score(ply + 1),
                          position.get_threat_cells(us, Threat::five).front()};
    }
    if (position.get_threat_count(them, Threat::five) > 0) {
        const Cell block = position.get_threat_cells(them, Threat::five).front();
        if (position.is_forbidden(us, block)) {
            return ScoredMove{has_legal_move(position) ? make_loss_score(ply + 2) : 0, no_cell};
        }
        if (position.get_threat_count(them, Threat::five) > 1) {
            return ScoredMove{make_loss_score(ply + 2), block};
        }
        return std::nullopt;
    }
    if (may_black_run_out_of_moves(position)) {
        return std::nullopt;
    }
    if (position.get_threat_count(us, Threat::winning_four) > 0) {
        for (const Cell cell : position.get_threat_cells(us, Threat::winning_four)) {
            if (!position.is_forbidden(us, cell)) {
                return ScoredMove{make_win_score(ply + 3), cell};
            }
        }
    }
    // One stone stops only one of two threats, unless it gains a tempo by making a four.
    for (const Threat threat : {Threat::four_and_open_three, Threat::double_three}) {
        if (position.get_threat_count(us, threat) > 0 && !has_forbidden_moves(position, us) &&
            !can_make_four(position, them)) {
            return ScoredMove{make_win_score(ply + 5),
                              position.get_threat_cells(us, threat).front()};
        }
    }
    return std::nullopt;
}

CellSet get_four_cells(const Position& position, Side side) {
    return position.get_threat_cells(side, Threat::four) |
           position.get_threat_cells(side, Threat::four_and_closed_three) |
           position.get_threat_cells(side, Threat::four_and_open_three) |
           position.get_threat_cells(side, Threat::winning_four);
}

std::optional<CellSet> find_forced_replies(const Position& position) {
    const Side them = get_opponent(position.get_side_to_move());
    if (position.get_threat_count(them, Threat::winning_four) == 0 ||
        may_black_run_out_of_moves(position)) {
        return std::nullopt;
    }
    std::optional<CellSet> replies;
    for (const Cell cell : position.get_threat_cells(them, Threat::winning_four)) {
        // A distant stone can make a double three forbidden, so such a threat is not forcing.
        if (!position.may_be_forbidden(them, cell)) {
            const CellSet defenses = position.find_defenses(them, cell);
            replies = replies ? *replies & defenses : defenses;
        }
    }
    if (replies) {
        *replies |= get_four_cells(position, position.get_side_to_move());
    }
    return replies;
}

std::optional<ScoredMove> VcfSearch::search_attacks(const CellSet& candidate_cells, int ply) {
    const Side us = position_.get_side_to_move();
    // A four without a follow-up cannot win, unless Black's only block may be forbidden.
    const bool may_block_be_forbidden =
        has_forbidden_moves(position_, get_opponent(us)) &&
        position_.get_threat_count(black, Threat::forbidden) +
                position_.get_threat_count(black, Threat::double_three) >
            0;
    for (const Threat threat :
         {Threat::four_and_open_three, Threat::four_and_closed_three, Threat::four}) {
        if (position_.get_threat_count(us, threat) == 0 ||
            (threat == Threat::four && !may_block_be_forbidden)) {
            continue;
        }
        for (const Cell four : position_.get_threat_cells(us, threat) & candidate_cells) {
            if (const std::optional<Score> score = try_four(four, ply)) {
                return ScoredMove{*score, four};
            }
        }
    }
    return std::nullopt;
}

std::optional<Score> VcfSearch::try_four(Cell four, int ply) {
    if (node_count_ >= node_limit_ || position_.is_forbidden(position_.get_side_to_move(), four)) {
        return std::nullopt;
    }
    const Side us = position_.get_side_to_move();
    std::optional<Score> score;
    position_.make_move(four);
    ++node_count_;
    if (const std::optional<ScoredMove> result = find_immediate_result(position_, ply + 1)) {
        score = is_loss(result->score) ? std::optional(-result->score) : std::nullopt;
    } else {
        position_.make_move(position_.get_threat_cells(us, Threat::five).front());
        ++node_count_;
        score = search_after_block(four, ply + 2);
        position_.unmake_move();
    }
    position_.unmake_move();
    return score;
}

std::optional<Score> VcfSearch::search_after_block(Cell four, int ply) {
    if (const std::optional<ScoredMove> result = find_immediate_result(position_, ply)) {
        return is_win(result->score) ? std::optional(result->score) : std::nullopt;
    }
    const Side us = position_.get_side_to_move();
    if (position_.get_threat_count(get_opponent(us), Threat::five) > 0) {
        // The block made a counter-four. The attack continues only if blocking it makes a four.
        const Cell block = position_.get_threat_cells(get_opponent(us), Threat::five).front();
        return position_.get_threat(us, block) >= Threat::four ? try_four(block, ply)
                                                               : std::nullopt;
    }
    // Only fours on a line through the previous four can extend the sequence.
    const std::optional<ScoredMove> win = search_attacks(position_.get_neighborhood(four), ply);
    return win ? std::optional(win->score) : std::nullopt;
}

} // namespace gomoku::engine
