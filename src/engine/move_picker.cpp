#include "gomoku/engine/move_picker.hpp"

#include "gomoku/engine/parameters.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>

namespace gomoku::engine {
namespace {

constexpr int max_history_score = 1024;
constexpr int likely_logit_range = 5 * logit_scale; // below the maximum logit
constexpr int unconnected_negative_log_probability = 12 * logit_scale;

// exp_table[n] is 65536 * exp(-n / logit_scale).
constexpr auto exp_table = [] {
    static_assert(logit_scale == 32);
    constexpr std::int64_t step_factor = 63520; // exp(-1 / 32)
    std::array<int, likely_logit_range + 1> table{65536};
    for (std::size_t index = 1; index < table.size(); ++index) {
        table[index] = static_cast<int>(table[index - 1] * step_factor / 65536);
    }
    return table;
}();

// logit_scale * log(sum / 65536)
int compute_scaled_log(int sum) {
    constexpr int scaled_log_two = 22; // logit_scale * log(2)
    int result = 0;
    for (; sum >= 2 * exp_table[0]; sum /= 2) {
        result += scaled_log_two;
    }
    return result + scaled_log_two * (sum - exp_table[0]) / exp_table[0];
}

// Ties are broken by cell, so that the search does not depend on the library's algorithms.
bool has_higher_logit(PolicyMove left, PolicyMove right) {
    return left.logit * max_cell_count - left.cell > right.logit * max_cell_count - right.cell;
}

int compute_history_delta(int depth) {
    return std::min(depth, max_history_score / 4);
}

std::array<Key, 2> compute_win_keys(const Position& position) {
    const Key stones_key = position.get_side_key(position.get_side_to_move());
    return {stones_key ^ hash_splitmix64(~static_cast<Key>(position.get_last_move())), stones_key};
}

} // namespace

int MoveHistory::get_bonus(Side side, Cell cell) const {
    return history_[side][cell] * max_history_bonus / max_history_score;
}

void MoveHistory::reward_move(Side side, Cell cell, int depth) {
    adjust_history(side, cell, compute_history_delta(depth));
}

void MoveHistory::penalize_move(Side side, Cell cell, int depth) {
    adjust_history(side, cell, -compute_history_delta(depth));
}

// History gravity: an update shrinks as the value approaches max_history_score.
void MoveHistory::adjust_history(Side side, Cell cell, int change) {
    history_[side][cell] += change - history_[side][cell] * std::abs(change) / max_history_score;
}

void MoveHistory::store_winning_move(const Position& position, Cell move) {
    for (const Key key : compute_win_keys(position)) {
        wins_[key % wins_.size()] = {static_cast<std::uint32_t>(key >> 32U), move};
    }
}

Cell MoveHistory::probe_winning_move(const Position& position) const {
    for (const Key key : compute_win_keys(position)) {
        const WinEntry& win = wins_[key % wins_.size()];
        if (win.key_check == key >> 32U && position.get_free_cells().contains(win.move)) {
            return win.move;
        }
    }
    return no_cell;
}

std::optional<PickedMove> MovePicker::pick_next_move() {
    const Position& position = context_.position;
    std::optional<PickedMove> move = pick_pseudo_legal_move();
    while (move && position.is_forbidden(position.get_side_to_move(), move->cell)) {
        move = pick_pseudo_legal_move();
    }
    return move;
}

std::optional<PickedMove> MovePicker::pick_pseudo_legal_move() {
    if (stage_ == Stage::hash_move) {
        stage_ = Stage::compute_policy;
        if (remaining_.contains(hash_move_)) {
            return PickedMove{hash_move_, 0};
        }
    }
    if (stage_ == Stage::compute_policy) {
        stage_ = Stage::policy_moves;
        score_connected_cells();
    }
    MoveList& list = context_.move_list;
    while (next_index_ < list.size) {
        PolicyMove* const first = list.begin() + next_index_;
        PolicyMove* const last =
            next_index_ < likely_move_count_ ? list.begin() + likely_move_count_ : list.end();
        std::iter_swap(first, std::min_element(first, last, has_higher_logit));
        ++next_index_;
        if (first->cell != hash_move_) {
            return PickedMove{first->cell, log_sum_exp_ - first->logit};
        }
    }
    // Unconnected cells are reached only to prove that no defense exists.
    if (remaining_.empty()) {
        return std::nullopt;
    }
    const Cell cell = remaining_.front();
    remaining_.erase(cell);
    return PickedMove{cell, unconnected_negative_log_probability};
}

void MovePicker::score_connected_cells() {
    MoveList& list = context_.move_list;
    const CellSet connected = remaining_ & context_.evaluator.get_connected_cells();
    remaining_ ^= connected;
    remaining_.erase(hash_move_);
    context_.evaluator.compute_policy(connected, list);
    if (list.size == 0) {
        return;
    }
    int max_logit = std::numeric_limits<int>::min();
    for (PolicyMove& move : list) {
        move.logit += context_.history.get_bonus(context_.position.get_side_to_move(), move.cell);
        max_logit = std::max(max_logit, move.logit);
    }
    // A branchless partition, because the condition is unpredictable.
    PolicyMove* likely_end = list.begin();
    for (PolicyMove& move : list) {
        const bool is_likely = max_logit - move.logit <= likely_logit_range;
        std::swap(move, *likely_end);
        likely_end += int(is_likely);
    }
    likely_move_count_ = static_cast<int>(likely_end - list.begin());
    int sum = 0;
    for (int index = 0; index < likely_move_count_; ++index) {
        sum += exp_table[max_logit - list.moves[index].logit];
    }
    log_sum_exp_ = max_logit + compute_scaled_log(sum);
}

} // namespace gomoku::engine
