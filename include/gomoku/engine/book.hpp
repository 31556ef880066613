// The opening book: moves precomputed by deep searches, for the default board size.
#pragma once

#include "gomoku/game/game.hpp"

#include <string_view>
#include <vector>

namespace gomoku::engine {

// A position, in one of its eight symmetries, and its book moves. Both are move strings.
struct BookEntry {
    Rule rule;
    std::string_view moves;
    std::string_view replies;
};

const std::vector<BookEntry>& get_book_entries();

// The symmetries that map `moves`, in any order, to the position of `game`.
std::vector<int> find_matching_symmetries(const Game& game, const std::vector<Point>& moves);

// All book moves for the position of `game`. Empty if it is out of book.
std::vector<Point> find_book_moves(const Game& game);

} // namespace gomoku::engine
