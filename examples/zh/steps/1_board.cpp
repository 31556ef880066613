// 五子棋：整个游戏只有这一个文件，用 g++ 直接编译，不需要任何选项。
#include <iomanip>
#include <iostream>

// 让 Windows 控制台按本程序的编码显示中文。sizeof("棋") 在 UTF-8 下是 4，在 GBK 下是 3。
#ifdef _WIN32
extern "C" __declspec(dllimport) int __stdcall SetConsoleOutputCP(unsigned code_page);
const int is_console_ready = SetConsoleOutputCP(sizeof("棋") == 4 ? 65001 : 936);
#endif

// ---------- 1. 棋盘 ----------

const int board_size = 15;

// 一个格子的三种取值：空、黑子、白子。
const int no_stone = 0;
const int black = 1;
const int white = 2;

struct Board {
    int cells[board_size][board_size]; // cells[行][列]，都从 0 数起
};

char get_symbol(int stone) {
    if (stone == no_stone) {
        return '.';
    }
    return stone == black ? 'X' : 'O';
}

// 屏幕上的行号和列号按玩家的习惯，从 1 数起。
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
    Board board = {}; // 每个格子都初始化为 0，也就是 no_stone
    board.cells[7][7] = black;
    board.cells[7][8] = white;
    print_board(board);
}
