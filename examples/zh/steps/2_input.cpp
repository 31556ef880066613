// 五子棋：整个游戏只有这一个文件，用 g++ 直接编译，不需要任何选项。
#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>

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

struct Point {
    int row;
    int column;
};

struct Board {
    int cells[board_size][board_size]; // cells[行][列]，都从 0 数起
};

const int off_board = -1; // 点在棋盘外时，get_stone 返回这个值

int get_stone(const Board& board, Point point) {
    if (point.row < 0 || point.row >= board_size) {
        return off_board;
    }
    if (point.column < 0 || point.column >= board_size) {
        return off_board;
    }
    return board.cells[point.row][point.column];
}

// point 必须在棋盘内。
void set_stone(Board& board, Point point, int stone) {
    board.cells[point.row][point.column] = stone;
}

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

// ---------- 2. 输入 ----------

// 显示提示语 prompt，返回下一行输入。遇到 "quit" 或输入结束就退出程序。
std::string read_line(const std::string& prompt) {
    std::cout << prompt << " > ";
    std::string line;
    std::getline(std::cin, line);
    line.erase(line.find_last_not_of(" \t\r") + 1); // 去掉行尾的空白字符
    if (std::cin.fail() || line == "quit") {
        std::cout << '\n';
        std::exit(0);
    }
    return line;
}

// 如果 text 是 "8 8" 或 "8,8" 这样的行号和列号，就写入 point 并返回 true。
bool parse_point(std::string text, Point& point) {
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream stream(text);
    int row = 0;
    int column = 0;
    stream >> row >> column;
    if (stream.fail() || !stream.eof()) { // 不是两个数，或者后面还有别的内容
        return false;
    }
    if (row < 1 || row > board_size || column < 1 || column > board_size) {
        return false;
    }
    point.row = row - 1;
    point.column = column - 1;
    return true;
}

// 反复询问，直到玩家输入一个空位。
Point read_move(const Board& board) {
    while (true) {
        const std::string line = read_line("请落子（行 列，退出输入 quit）");
        Point point = {0, 0};
        if (!parse_point(line, point)) {
            std::cout << "请用英文输入法输入两个 1 到 " << board_size << " 的整数，例如 8 8。\n";
        } else if (get_stone(board, point) != no_stone) {
            std::cout << "这里已经有棋子了。\n";
        } else {
            return point;
        }
    }
}

int main() {
    Board board = {};
    while (true) {
        print_board(board);
        const Point point = read_move(board);
        set_stone(board, point, black);
    }
}
