#include "gomoku/engine/transposition_table.hpp"

#include "gomoku/engine/parameters.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

namespace gomoku::engine {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

// Bits: score 16, evaluation 16, generation 8, bound 2, move 9, depth 13.
std::uint64_t pack_entry(const TableEntry& entry, std::uint8_t generation) {
    return std::uint64_t{static_cast<std::uint16_t>(entry.score)} |
           std::uint64_t{static_cast<std::uint16_t>(entry.evaluation)} << 16U |
           std::uint64_t{generation} << 32U | static_cast<std::uint64_t>(entry.bound) << 40U |
           static_cast<std::uint64_t>(entry.move) << 42U |
           static_cast<std::uint64_t>(entry.depth) << 51U;
}

TableEntry unpack_entry(std::uint64_t data) {
    return {static_cast<std::int16_t>(data), static_cast<Bound>(data >> 40U & 3U),
            static_cast<int>(data >> 51U), static_cast<Cell>(data >> 42U & 511U),
            static_cast<std::int16_t>(data >> 16U)};
}

int get_entry_age(std::uint64_t data, std::uint8_t generation) {
    return static_cast<std::uint8_t>(generation - (data >> 32U));
}

Score shift_proved_score(Score score, int plies) {
    if (!is_proved(score)) {
        return score;
    }
    return score > 0 ? score + plies : score - plies;
}

std::size_t floor_to_power_of_two(std::size_t limit) {
    std::size_t power = 1;
    while (power <= limit / 2) {
        power *= 2;
    }
    return power;
}

// The replacement policy for two entries of the same position: true keeps old_entry.
bool should_keep_entry(const TableEntry& old_entry, const TableEntry& new_entry) {
    if (old_entry.is_proof() || new_entry.is_proof()) {
        return !new_entry.is_proof();
    }
    return new_entry.bound != Bound::exact && old_entry.depth > new_entry.depth + 2 * one_ply;
}

} // namespace

TranspositionTable::TranspositionTable(std::size_t max_bytes, SearchBudget& budget) {
    const std::size_t requested_count = floor_to_power_of_two(max_bytes / sizeof(Bucket));
    buckets_.reset(
        static_cast<Bucket*>(platform::allocate_table(requested_count * sizeof(Bucket))));
    const std::size_t batch_size = std::min<std::size_t>(requested_count, 1 << 12);
    std::size_t cleared_count = 0;
    do {
        std::uninitialized_default_construct_n(&buckets_[cleared_count], batch_size);
        cleared_count += batch_size;
    } while (cleared_count < requested_count && budget.consume_nodes(0));
    bucket_count_ = floor_to_power_of_two(cleared_count);
}

std::optional<TableEntry> TranspositionTable::probe_entry(Key key, int ply) const {
    for (const Slot& slot : get_bucket(key).slots) {
        const std::uint64_t data = slot.data.load(relaxed);
        if ((slot.key_xor_data.load(relaxed) ^ data) == key && data != 0) {
            TableEntry entry = unpack_entry(data);
            entry.score = shift_proved_score(entry.score, -ply);
            return entry;
        }
    }
    return std::nullopt;
}

void TranspositionTable::store_entry(Key key, int ply, TableEntry entry) {
    entry.score = shift_proved_score(entry.score, ply);
    Slot* target_slot = nullptr;
    int min_priority = std::numeric_limits<int>::max();
    for (Slot& slot : get_bucket(key).slots) {
        const std::uint64_t data = slot.data.load(relaxed);
        const TableEntry old_entry = unpack_entry(data);
        if ((slot.key_xor_data.load(relaxed) ^ data) == key && data != 0) {
            if (should_keep_entry(old_entry, entry)) {
                entry = old_entry;
            } else if (entry.move == no_cell) {
                entry.move = old_entry.move;
            }
            target_slot = &slot;
            break;
        }
        const int priority = data == 0
                                 ? std::numeric_limits<int>::min()
                                 : old_entry.depth - 4 * one_ply * get_entry_age(data, generation_);
        if (priority < min_priority) {
            min_priority = priority;
            target_slot = &slot;
        }
    }
    const std::uint64_t data = pack_entry(entry, generation_);
    target_slot->data.store(data, relaxed);
    target_slot->key_xor_data.store(key ^ data, relaxed);
}

} // namespace gomoku::engine
