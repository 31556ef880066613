#include "gomoku/ui/board_text.hpp"

#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

constexpr char black_symbol = 'X';
constexpr char white_symbol = 'O';
constexpr char empty_symbol = '.';
constexpr std::size_t terminal_width = 80;

// The text of each point, by row and column.
using Grid = std::vector<std::vector<std::string>>;

std::string& get_cell(Grid& grid, Point point) {
    return grid[static_cast<std::size_t>(point.row)][static_cast<std::size_t>(point.column)];
}

Grid make_grid(const Board& board) {
    Grid grid(static_cast<std::size_t>(board.size()));
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            grid[static_cast<std::size_t>(row)].push_back(
                {' ', get_stone_symbol(board.at({row, column})), ' '});
        }
    }
    return grid;
}

void add_brackets(std::string& text, char left, char right) {
    text.front() = left;
    text.back() = right;
}

void add_marks(Grid& grid, const BoardMarks& marks) {
    for (const Point point : marks.stones) {
        std::string& text = get_cell(grid, point);
        const bool is_numbered = text.back() >= '0' && text.back() <= '9';
        add_brackets(text, '<', is_numbered ? text.back() : '>');
    }
    if (marks.hint) {
        get_cell(grid, *marks.hint) = " ? ";
    }
}

// Column numbers go above the board and column letters below. Row numbers go on the left, and
// also on the right if they fit.
std::string format_grid(const Grid& grid, std::size_t cell_width) {
    constexpr std::size_t label_width = 3;
    const bool has_right_labels = grid.size() * cell_width + 2 * label_width <= terminal_width;
    std::string numbers = "   ";
    std::string letters = "   ";
    std::string rows;
    for (std::size_t index = 0; index < grid.size(); ++index) {
        const std::string label = pad_left(std::to_string(index + 1), 2);
        numbers += pad_right(label, cell_width);
        letters += pad_right({' ', static_cast<char>('a' + index)}, cell_width);
        rows += label + " ";
        for (const std::string& text : grid[index]) {
            rows += pad_right(text, cell_width);
        }
        rows += has_right_labels ? " " + std::to_string(index + 1) + "\n" : "\n";
    }
    numbers.erase(numbers.find_last_not_of(' ') + 1);
    letters.erase(letters.find_last_not_of(' ') + 1);
    return numbers + "\n" + rows + letters + "\n";
}

} // namespace

char get_stone_symbol(Stone stone) {
    if (stone == Stone::none) {
        return empty_symbol;
    }
    return stone == Stone::black ? black_symbol : white_symbol;
}

std::vector<Point> find_winning_stones(const Game& game) {
    if (game.result().ending != Ending::five) {
        return {};
    }
    return find_winning_line(game.board(), game.moves().back(), game.result().winner, game.rule());
}

std::string format_board(const Game& game, const BoardMarks& marks) {
    Grid grid = make_grid(game.board());
    if (!game.moves().empty()) {
        add_brackets(get_cell(grid, game.moves().back()), '(', ')');
    }
    add_marks(grid, marks);
    for (const Point point : find_winning_stones(game)) {
        add_brackets(get_cell(grid, point), '[', ']');
    }
    return format_grid(grid, 3);
}

std::string format_numbered_board(const Game& game, const BoardMarks& marks) {
    Grid grid = make_grid(game.board());
    std::size_t cell_width = 3;
    int number = 0;
    for (const Point move : game.moves()) {
        std::string& text = get_cell(grid, move);
        text = std::string{' ', get_stone_symbol(game.board().at(move))} + std::to_string(++number);
        cell_width = std::max(cell_width, text.size());
    }
    add_marks(grid, marks);
    return format_grid(grid, cell_width);
}

} // namespace gomoku
