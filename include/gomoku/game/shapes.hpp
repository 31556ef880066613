// Classifies the shape that a move makes on one line. All bots and the Renju rule use it.
#pragma once

#include "gomoku/game/rules.hpp"

namespace gomoku {

// From weakest to strongest. X is ours, O is the opponent's or the edge of the board.
enum class Shape {
    dead,        //  OXXX.O    no space for five
    overline,    //  XXXXXX    too long, where exactly five are needed
    one,         //  OX....
    open_one,    //  ..X...
    two,         //  OXX...
    open_two,    //  .X.X..    can become an open three
    three,       //  OXX.X.    can become a four
    open_three,  //  .XX.X.    can become an open four
    four,        //  OXX.XX    one point makes five
    double_four, //  X.XXX.X   two points make five
    open_four,   //  .XXXX.    both ends make five
    five,        //  XXXXX
};

// Returns the shape that `stone` would make on `point`, along `direction`.
Shape shape_at(const Board& board, Point point, Direction direction, Stone stone, Rule rule);

} // namespace gomoku
