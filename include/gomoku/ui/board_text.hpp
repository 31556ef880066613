// The board as ASCII text.
#pragma once

#include "gomoku/game/game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {

// The points that a message refers to: stones, shown as <X>, and a suggested move, shown as ?.
struct BoardMarks {
    std::vector<Point> stones;
    std::optional<Point> hint;
};

char get_stone_symbol(Stone stone);

// The stones that won the game, if any did.
std::vector<Point> find_winning_stones(const Game& game);

// The last move is shown as (X) and the winning row as [X].
std::string format_board(const Game& game, const BoardMarks& marks = {});

// Each stone is followed by the number of the move that placed it: X1, O2.
std::string format_numbered_board(const Game& game, const BoardMarks& marks = {});

} // namespace gomoku
