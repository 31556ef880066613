#include "gomoku/screen/layout.hpp"

#include <algorithm>

namespace gomoku::screen {
namespace {

constexpr int default_width = 80;
constexpr int side_margin = 4; // on each side of the grid, for the row numbers
constexpr int gutter_width = 2;
constexpr int min_panel_width = 28;
constexpr int max_panel_width = 40;
constexpr int min_panel_height = 14;
constexpr int default_panel_height = 18;
constexpr int size_warning_height = 5;
constexpr int rows_above_moves = 7;
constexpr int rows_below_moves = 4;
constexpr int min_bottom_height = 2; // a message and the input line
constexpr int max_bottom_height = 5;

int get_board_width(int board_size) {
    return 2 * board_size - 1 + 2 * side_margin;
}

// Includes a row of labels above and below.
int get_board_height(int board_size) {
    return board_size + 2;
}

} // namespace

WindowSize get_min_window_size(int board_size) {
    return {std::min(default_width, get_board_width(board_size) + gutter_width + min_panel_width),
            std::max(get_board_height(board_size), min_panel_height) + min_bottom_height};
}

Layout compute_layout(WindowSize window, int board_size) {
    const WindowSize min_size = get_min_window_size(board_size);
    const int board_width = get_board_width(board_size);
    // Two-digit column numbers would touch, so they alternate between two rows if the height
    // allows.
    const bool is_staggered =
        board_size > 9 && window.rows > get_board_height(board_size) + min_bottom_height;
    const int board_height = get_board_height(board_size) + (is_staggered ? 1 : 0);

    // The content is centered in a large window.
    const int width = std::min(
        window.columns, std::max(default_width, board_width + gutter_width + max_panel_width + 1));
    const int height =
        std::min(window.rows, std::max(board_height, default_panel_height) + max_bottom_height);
    const int x = (window.columns - width) / 2;
    const int y = (window.rows - height + 1) / 2;

    Layout layout;
    layout.window = window;
    layout.fits_window = window.columns >= min_size.columns && window.rows >= min_size.rows;
    const int top_height =
        layout.fits_window ? std::max({board_height, min_panel_height, height - max_bottom_height})
                           : std::clamp(height - min_bottom_height, 0, size_warning_height);
    layout.top = {x, y, width, top_height};
    layout.board = {x + (width > min_size.columns ? 1 : 0), y, board_width, board_height};
    layout.first_point = {layout.board.x + side_margin, y + (is_staggered ? 2 : 1)};
    const int panel_x = layout.board.get_right() + gutter_width;
    layout.panel = {panel_x, y, std::min(max_panel_width, layout.top.get_right() - panel_x),
                    top_height};
    layout.input = {x + 1, y + height - 1, width - 1, 1};
    layout.messages = {x + 1, layout.top.get_bottom(), width - 1,
                       layout.input.y - layout.top.get_bottom()};
    if (layout.fits_window && height - top_height < max_bottom_height) {
        layout.message_overflow = {panel_x, y + rows_above_moves, layout.panel.width,
                                   top_height - rows_above_moves - rows_below_moves};
    }
    return layout;
}

} // namespace gomoku::screen
