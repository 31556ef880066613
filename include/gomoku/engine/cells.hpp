// The engine's representation of points and colors: small integers that index arrays directly.
#pragma once

#include "gomoku/game/board.hpp"
#include "gomoku/platform/cpu.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace gomoku::engine {

// row * size + column
using Cell = int;
constexpr int max_cell_count = Board::max_size * Board::max_size;
constexpr Cell no_cell = max_cell_count;

constexpr int direction_count = 4;

enum Side { black, white };
constexpr Side both_sides[] = {black, white};

constexpr Side get_opponent(Side side) {
    return static_cast<Side>(side ^ 1);
}

constexpr Side to_side(Stone stone) {
    return stone == Stone::black ? black : white;
}

constexpr Stone to_stone(Side side) {
    return side == black ? Stone::black : Stone::white;
}

// A bitboard: a set of cells, with one bit for each.
class CellSet {
public:
    bool contains(Cell cell) const { return (get_word(cell) & get_bit_mask(cell)) != 0; }
    void insert(Cell cell) { get_word(cell) |= get_bit_mask(cell); }
    void erase(Cell cell) { get_word(cell) &= ~get_bit_mask(cell); }
    void set(Cell cell, bool is_member) {
        get_word(cell) =
            (get_word(cell) & ~get_bit_mask(cell)) | get_bit_mask(cell) * std::uint64_t{is_member};
    }
    void toggle(Cell cell) { get_word(cell) ^= get_bit_mask(cell); }

    CellSet& operator|=(const CellSet& other) {
        for (int index = 0; index < word_count; ++index) {
            words_[index] |= other.words_[index];
        }
        return *this;
    }
    CellSet& operator&=(const CellSet& other) {
        for (int index = 0; index < word_count; ++index) {
            words_[index] &= other.words_[index];
        }
        return *this;
    }
    CellSet& operator^=(const CellSet& other) {
        for (int index = 0; index < word_count; ++index) {
            words_[index] ^= other.words_[index];
        }
        return *this;
    }
    friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend CellSet operator^(CellSet left, const CellSet& right) { return left ^= right; }
    CellSet subtract(const CellSet& removed) const { return *this ^ (*this & removed); }
    bool operator==(const CellSet& other) const { return words_ == other.words_; }

    // Iterates over the cells in ascending order.
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : words_(set.words_.data()), bits_(words_[0]) {
            skip_empty_words();
        }
        Cell operator*() const { return index_ * 64 + platform::count_trailing_zeros(bits_); }
        void operator++() {
            bits_ &= bits_ - 1;
            skip_empty_words();
        }
        bool operator!=(std::nullptr_t /*end*/) const { return bits_ != 0; }

    private:
        void skip_empty_words() {
            while (bits_ == 0 && ++index_ < word_count) {
                bits_ = words_[index_];
            }
        }

        const std::uint64_t* words_;
        std::uint64_t bits_;
        int index_ = 0;
    };
    Iterator begin() const { return Iterator(*this); }
    static std::nullptr_t end() { return nullptr; }
    bool empty() const { return !(begin() != end()); }
    // The set must not be empty.
    Cell front() const { return *begin(); }

private:
    static constexpr int word_count = no_cell / 64 + 1; // no_cell is a valid index too

    static std::uint64_t get_bit_mask(Cell cell) { return std::uint64_t{1} << (cell & 63); }
    std::uint64_t& get_word(Cell cell) { return words_[cell >> 6]; }
    std::uint64_t get_word(Cell cell) const { return words_[cell >> 6]; }

    std::array<std::uint64_t, word_count> words_{};
};

} // namespace gomoku::engine
