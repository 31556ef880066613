// Gomoku: five in a row, in one file. It builds with g++ and no options.
#include <iomanip>
#include <iostream>

// ---------- 1. The board ----------

const int board_size = 15;

// The values that a cell can hold.
const int no_stone = 0;
const int black = 1;
const int white = 2;

struct Board {
    int cells[board_size][board_size]; // cells[row][column], both counted from 0
};

char get_symbol(int stone) {
    if (stone == no_stone) {
        return '.';
    }
    return stone == black ? 'X' : 'O';
}

// Rows and columns are numbered from 1 on screen, as players count them.
void print_board(const Board& board) {
    std::cout << "\n  ";
    for (int column = 0; column < board_size; ++column) {
        std::cout << std::setw(3) << column + 1;
    }
    std::cout << '\n';
    for (int row = 0; row < board_size; ++row) {
        std::cout << std::setw(2) << row + 1;
        for (int column = 0; column < board_size; ++column) {
            std::cout << "  " << get_symbol(board.cells[row][column]);
        }
        std::cout << '\n';
    }
}

int main() {
    Board board = {}; // every cell starts as 0, which is no_stone
    board.cells[7][7] = black;
    board.cells[7][8] = white;
    print_board(board);
}
