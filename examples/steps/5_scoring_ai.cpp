// Gomoku: five in a row, in one file. It builds with g++ and no options.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

// ---------- 1. The board ----------

const int board_size = 15;

// The values that a cell can hold.
const int no_stone = 0;
const int black = 1;
const int white = 2;

struct Point {
    int row;
    int column;
};

struct Board {
    int cells[board_size][board_size]; // cells[row][column], both counted from 0
};

const int off_board = -1; // what get_stone returns for a point outside the board

int get_stone(const Board& board, Point point) {
    if (point.row < 0 || point.row >= board_size) {
        return off_board;
    }
    if (point.column < 0 || point.column >= board_size) {
        return off_board;
    }
    return board.cells[point.row][point.column];
}

// point must be on the board.
void set_stone(Board& board, Point point, int stone) {
    board.cells[point.row][point.column] = stone;
}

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

// ---------- 2. Input ----------

// Prints prompt and returns the next line. "quit" or the end of input exits the program.
std::string read_line(const std::string& prompt) {
    std::cout << prompt << " > ";
    std::string line;
    std::getline(std::cin, line);
    line.erase(line.find_last_not_of(" \t\r") + 1); // removes trailing whitespace
    if (std::cin.fail() || line == "quit") {
        std::cout << '\n';
        std::exit(0);
    }
    return line;
}

// Returns true, and sets point, if text is a row and a column such as "8 8" or "8,8".
bool parse_point(std::string text, Point& point) {
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream stream(text);
    int row = 0;
    int column = 0;
    stream >> row >> column;
    if (stream.fail() || !stream.eof()) { // not two numbers, or more text after them
        return false;
    }
    if (row < 1 || row > board_size || column < 1 || column > board_size) {
        return false;
    }
    point.row = row - 1;
    point.column = column - 1;
    return true;
}

// Asks until the player types a free point.
Point read_move(const Board& board) {
    while (true) {
        const std::string line = read_line("Your move (row column, or quit)");
        Point point = {0, 0};
        if (!parse_point(line, point)) {
            std::cout << "Type two numbers from 1 to " << board_size << ", such as 8 8.\n";
        } else if (get_stone(board, point) != no_stone) {
            std::cout << "That point is taken.\n";
        } else {
            return point;
        }
    }
}

// ---------- 3. The win check ----------

const int win_length = 5;

// One step along each of the four lines: right, down, down-right and down-left.
const int direction_count = 4;
const Point directions[direction_count] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

// Returns the point that is distance steps from start. A negative distance goes backward.
Point shift_point(Point start, Point direction, int distance) {
    const Point point = {start.row + direction.row * distance,
                         start.column + direction.column * distance};
    return point;
}

// Returns true if the stone at point is part of a winning line. Counts outward from it:
//
//     O X X * X X .      2 behind + the stone itself + 2 ahead = 5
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

// ---------- 4. The AI ----------

// A window is win_length points in a line. These tables give the score for playing in one, by
// the number of stones that it already holds. A gapped shape such as X X . X counts like X X X.
const int win_score = 10000000; // more than any sum of the other scores
const int block_score = 100000; // more than any sum of the scores for three stones or fewer
const int attack_scores[] = {1, 10, 100, 500, win_score};  // the stones are our own
const int defense_scores[] = {0, 5, 50, 300, block_score}; // the stones are the opponent's

// Returns the score, for stone, of the window that begins at start. It must have a free point.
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
        return 0; // neither side can fill this window
    }
    return opponent_count > 0 ? defense_scores[opponent_count] : attack_scores[own_count];
}

// Returns the sum of the scores of all windows that contain point, which must be free.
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

// Returns every free point with its score for stone, best first.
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

void print_score_map(const Board& board, int stone) {
    for (int row = 0; row < board_size; ++row) {
        for (int column = 0; column < board_size; ++column) {
            const Point point = {row, column};
            if (get_stone(board, point) == no_stone) {
                std::cout << ' ' << std::setw(4) << score_point(board, point, stone);
            } else {
                std::cout << ' ' << std::setw(4) << get_symbol(get_stone(board, point));
            }
        }
        std::cout << '\n';
    }
}

// Returns the best point for white. The board must not be full.
Point choose_move(const Board& board) {
    print_score_map(board, white);
    return rank_points(board, white)[0].point;
}

// ---------- 5. The main loop ----------

// Plays one game, with the computer as white. Returns the winner, or no_stone for a draw.
int play_game() {
    Board board = {};
    int stone = black;
    print_board(board);
    while (!is_full(board)) {
        const Point point = stone == black ? read_move(board) : choose_move(board);
        set_stone(board, point, stone);
        print_board(board);
        std::cout << get_symbol(stone) << " played " << point.row + 1 << ' ' << point.column + 1
                  << '\n';
        if (is_win(board, point)) {
            std::cout << get_symbol(stone) << " wins!\n";
            return stone;
        }
        stone = get_opponent(stone);
    }
    std::cout << "The board is full: a draw.\n";
    return no_stone;
}

int main() {
    std::srand(static_cast<unsigned>(std::time(NULL))); // a fixed seed repeats the same game
    play_game();
}
