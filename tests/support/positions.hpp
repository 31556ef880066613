// Positions for tests, from diagrams or move strings.
#pragma once

#include "gomoku/game/game.hpp"

#include <random>
#include <string>
#include <vector>

namespace gomoku::test {

// Rows of X (Black), O (White), . (empty) and * (an empty point of interest), from the top left
// corner of the board. Spaces are ignored, and the rest of the board is empty.
struct BoardDiagram {
    explicit BoardDiagram(const std::vector<std::string>& rows, int size = Board::default_size);

    Board board;
    std::vector<Point> marks; // the points marked *, in reading order
};

Game make_game(const std::string& moves, Rule rule = Rule::freestyle,
               int size = Board::default_size);

// Returns a legal move, usually near an earlier one so that shapes form. `game` must not be over.
Point pick_random_move(const Game& game, std::mt19937& random_engine);

} // namespace gomoku::test
