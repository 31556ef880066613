// 五子棋：整个游戏只有这一个文件，用 g++ 直接编译，不需要任何选项。
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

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

// 反复询问，直到玩家输入 choices 里的某一个字符，然后返回这个字符。
char read_choice(const std::string& prompt, const std::string& choices) {
    while (true) {
        const std::string line = read_line(prompt);
        if (line.size() == 1 && choices.find(line[0]) != std::string::npos) {
            return line[0];
        }
        std::cout << "请输入下列字符之一：" << choices << '\n';
    }
}

// ---------- 3. 胜负判断 ----------

const int win_length = 5;

// 沿四条线各走一步：向右、向下、向右下、向左下。
const int direction_count = 4;
const Point directions[direction_count] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

// 返回从 start 走 distance 步到达的点。distance 为负数表示往反方向走。
Point shift_point(Point start, Point direction, int distance) {
    const Point point = {start.row + direction.row * distance,
                         start.column + direction.column * distance};
    return point;
}

// 如果 point 上的棋子连成了五子，返回 true。从这颗棋子开始向两边数：
//
//     O X X * X X .      后面 2 颗 + 它自己 + 前面 2 颗 = 5
bool is_win(const Board& board, Point point) {
    const int stone = get_stone(board, point);
    for (int index = 0; index < direction_count; ++index) {
        int ahead = 0;
        while (get_stone(board, shift_point(point, directions[index], ahead + 1)) == stone) {
            ++ahead;
        }
        int behind = 0;
        while (get_stone(board, shift_point(point, directions[index], -behind - 1)) == stone) {
            ++behind;
        }
        if (behind + 1 + ahead >= win_length) {
            return true;
        }
    }
    return false;
}

bool is_full(const Board& board) {
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            if (board.cells[row][column] == no_stone) {
                return false;
            }
        }
    }
    return true;
}

int get_opponent(int stone) {
    return stone == black ? white : black;
}

// ---------- 4. 电脑 AI ----------

// 一条线上连续的 win_length 个点叫作一个窗口。下面两张表给出在窗口里落子的得分，
// 下标是窗口里已有的棋子数。所以 X X . X 这样带空位的棋形和 X X X 同样算三颗。
const int win_score = 10000000; // 比其他分数加起来都大
const int block_score = 100000; // 比所有不足四颗棋子的窗口的分数之和还要大
const int attack_scores[] = {1, 10, 100, 500, win_score};  // 进攻：窗口里是己方的棋子
const int defense_scores[] = {0, 5, 50, 300, block_score}; // 防守：窗口里是对方的棋子

// 返回从 start 开始的窗口对 stone 一方的得分。窗口里必须有空位。
int score_window(const Board& board, Point start, Point direction, int stone) {
    int own_count = 0;
    int opponent_count = 0;
    for (int distance = 0; distance < win_length; ++distance) {
        const int cell = get_stone(board, shift_point(start, direction, distance));
        if (cell == off_board) {
            return 0;
        }
        if (cell == stone) {
            ++own_count;
        } else if (cell != no_stone) {
            ++opponent_count;
        }
    }
    if (own_count > 0 && opponent_count > 0) {
        return 0; // 双方都不可能在这个窗口里连成五子
    }
    return opponent_count > 0 ? defense_scores[opponent_count] : attack_scores[own_count];
}

// 返回包含 point 的所有窗口的得分之和。point 必须是空位。
int score_point(const Board& board, Point point, int stone) {
    int score = 0;
    for (int index = 0; index < direction_count; ++index) {
        for (int distance = 0; distance < win_length; ++distance) {
            const Point start = shift_point(point, directions[index], -distance);
            score += score_window(board, start, directions[index], stone);
        }
    }
    return score;
}

struct ScoredPoint {
    Point point;
    int score;
};

bool has_higher_score(const ScoredPoint& left, const ScoredPoint& right) {
    return left.score > right.score;
}

// 返回所有空位及其对 stone 一方的得分，从高到低排列。
std::vector<ScoredPoint> rank_points(const Board& board, int stone) {
    std::vector<ScoredPoint> ranking;
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Point point = {row, column};
            if (get_stone(board, point) == no_stone) {
                const ScoredPoint scored = {point, score_point(board, point, stone)};
                ranking.push_back(scored);
            }
        }
    }
    std::stable_sort(ranking.begin(), ranking.end(), has_higher_score);
    return ranking;
}

// 每个难度从得分最高的几个点里挑。数字越大，棋力越弱。
const std::size_t top_counts[] = {8, 3, 1};

// 按难度 level（从 1 数起）为 stone 一方选一步棋。棋盘不能是满的。
Point choose_move(const Board& board, int stone, int level) {
    const std::vector<ScoredPoint> ranking = rank_points(board, stone);
    if (ranking[0].score >= block_score) {
        return ranking[0].point; // 不论难度，能连五就连五，该堵就堵
    }
    std::size_t count = std::min(top_counts[level - 1], ranking.size());
    while (count < ranking.size() && ranking[count].score == ranking[count - 1].score) {
        ++count; // 和最后一个候选点同分的点，也有同样的机会
    }
    return ranking[std::rand() % count].point;
}

// ---------- 5. 主循环 ----------

// 下一局棋，电脑执白。返回获胜的一方，和棋则返回 no_stone。
int play_game(int level) {
    Board board = {};
    int stone = black;
    print_board(board);
    while (!is_full(board)) {
        const Point point = stone == black ? read_move(board) : choose_move(board, stone, level);
        set_stone(board, point, stone);
        print_board(board);
        std::cout << get_symbol(stone) << " 下在 " << point.row + 1 << ' ' << point.column + 1
                  << '\n';
        if (is_win(board, point)) {
            std::cout << get_symbol(stone) << " 获胜！\n";
            return stone;
        }
        stone = get_opponent(stone);
    }
    std::cout << "棋盘下满了，和棋。\n";
    return no_stone;
}

int main() {
    std::srand(static_cast<unsigned>(std::time(NULL))); // 换成固定的种子，就能重现同一局棋
    std::cout << "五子棋：先连成五子的一方获胜。你是 X。\n";
    do {
        const char digit = read_choice("难度（1 简单，2 普通，3 困难）", "123");
        play_game(digit - '0'); // 字符 '2' 减去字符 '0' 等于整数 2
    } while (read_choice("再来一局？（y 是，n 否）", "yn") == 'y');
    read_line("按回车键退出"); // 双击运行时，窗口不会一闪而过
}
