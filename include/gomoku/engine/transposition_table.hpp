// Caches search results by Zobrist key, for positions that recur through other move orders.
#pragma once

#include "gomoku/engine/budget.hpp"
#include "gomoku/engine/position.hpp"
#include "gomoku/engine/score.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace gomoku::engine {

// Whether the stored score is an upper bound, a lower bound or the exact score.
enum class Bound { none, upper, lower, exact };

struct TableEntry {
    Score score = 0;
    Bound bound = Bound::none;
    int depth = 0;
    Cell move = no_cell;
    Score evaluation = 0;

    bool has_lower_bound() const { return bound == Bound::lower || bound == Bound::exact; }
    bool has_upper_bound() const { return bound == Bound::upper || bound == Bound::exact; }
    bool proves_win() const { return is_win(score) && has_lower_bound(); }
    bool proves_loss() const { return is_loss(score) && has_upper_bound(); }
    bool is_proof() const { return proves_win() || proves_loss(); }
};

// Lockless hashing: a slot stores its data and the XOR of the key with that data, so a slot torn by
// concurrent writes matches no key.
class TranspositionTable {
public:
    // Allocates the largest power of two up to max_bytes. Clearing it can be slow, so the table is
    // smaller if `budget` ends first.
    TranspositionTable(std::size_t max_bytes, SearchBudget& budget);

    std::size_t get_byte_count() const { return bucket_count_ * sizeof(Bucket); }
    // Call between searches: entries of older generations are replaced first.
    void increment_generation() { ++generation_; }

    // Proved scores are relative to the root, `ply` plies up, but are stored relative to the node.
    std::optional<TableEntry> probe_entry(Key key, int ply) const;
    void store_entry(Key key, int ply, TableEntry entry);
    void prefetch(Key key) const { platform::prefetch(&get_bucket(key)); }

private:
    struct Slot {
        std::atomic<std::uint64_t> key_xor_data{0};
        std::atomic<std::uint64_t> data{0};
    };
    struct alignas(64) Bucket {
        Slot slots[4];
    };
    struct BucketDeleter {
        void operator()(Bucket* buckets) const { platform::free_table(buckets); }
    };

    Bucket& get_bucket(Key key) const { return buckets_[key & (bucket_count_ - 1)]; }

    std::size_t bucket_count_ = 1;
    std::unique_ptr<Bucket[], BucketDeleter> buckets_;
    std::uint8_t generation_ = 0;
};

} // namespace gomoku::engine
