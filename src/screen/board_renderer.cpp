// Draws the board. Every mark has a distinct shape, so none depends on color:
//
//     [┼] the cursor    (●) the last move    *●* the winning line    ? the hint    × forbidden
//     <●=●> the highlighted stones, to which a message refers
//
// If a terminal draws a stone two columns wide, there is no free column beside it, and its glyph
// changes instead: ■ under the cursor, ◆ for the last move, ★ in the winning line, and ▲ if it is
// highlighted.
#include "gomoku/game/notation.hpp"
#include "gomoku/screen/frame_renderer.hpp"
#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::screen {
namespace {

bool is_star_point(Point point, int size) {
    const int inset = size >= 12 ? 3 : 2;
    const auto is_corner_line = [&](int line) { return line == inset || line == size - 1 - inset; };
    const auto is_middle_line = [&](int line) { return size % 2 == 1 && line == size / 2; };
    const auto is_star_line = [&](int line) {
        return is_corner_line(line) || is_middle_line(line);
    };
    if (size >= 19) {
        return is_star_line(point.row) && is_star_line(point.column);
    }
    return (is_middle_line(point.row) && is_middle_line(point.column)) ||
           (size >= 9 && is_corner_line(point.row) && is_corner_line(point.column));
}

char32_t get_grid_glyph(Point point, int size) {
    constexpr std::u32string_view glyphs[] = {U"┌┬┐", U"├┼┤", U"└┴┘"};
    const auto get_glyph_index = [&](int line) {
        return (line > 0 ? 1 : 0) + (line == size - 1 ? 1 : 0);
    };
    return glyphs[get_glyph_index(point.row)][get_glyph_index(point.column)];
}

class BoardRenderer {
public:
    BoardRenderer(Canvas& canvas, const ViewModel& model, const ScreenState& state)
        : canvas_(canvas), model_(model), state_(state), game_(model.game),
          board_size_(game_.board().size()), layout_(get_layout(model, state)),
          theme_(get_theme(state.palette)), winning_stones_(find_winning_stones(game_)) {}

    void draw_board() {
        canvas_.fill_area(layout_.board, theme_.grid);
        for (int line = 0; line < board_size_; ++line) {
            draw_labels(line);
        }
        for (int row = 0; row < board_size_; ++row) {
            for (int column = 0; column < board_size_; ++column) {
                draw_grid({row, column});
            }
        }
        for (int row = 0; row < board_size_; ++row) {
            for (int column = 0; column < board_size_; ++column) {
                draw_stone({row, column});
            }
        }
        draw_marks();
        if (model_.shows_cursor) {
            draw_cursor();
        }
    }

private:
    bool is_last_move(Point point) const {
        return !game_.moves().empty() && game_.moves().back() == point;
    }
    bool is_winning_stone(Point point) const { return is_one_of(point, winning_stones_); }
    bool is_highlighted(Point point) const { return is_one_of(point, model_.marks.stones); }
    // The winning line is lit except during a flash. A new stone is lit only during a flash.
    bool is_lit(Point point) const {
        return winning_stones_.empty() ? state_.is_flashing && is_last_move(point)
                                       : !state_.is_flashing && is_winning_stone(point);
    }
    // True if the column on each side of a point is free for a mark.
    bool has_free_side_columns() const {
        return state_.widths.are_all_narrow() && !model_.shows_move_numbers;
    }

    // Numbers go above and on both sides, and letters below, as on the plain board.
    void draw_labels(int line) {
        const Position position = layout_.to_position({line, line});
        const Rect board = layout_.board;
        const std::string number = std::to_string(line + 1);
        canvas_.write_text({board.x + 1, position.y}, pad_left(number, 2), theme_.label);
        canvas_.write_text({board.get_right() - 3, position.y}, number, theme_.label);
        canvas_.put_character({position.x, board.get_bottom() - 1},
                              U'a' + static_cast<char32_t>(line), theme_.label);
        const int y = layout_.first_point.y - 1;
        const bool uses_upper_row = line >= 9 && line % 2 == 0;
        if (!uses_upper_row || y > board.y) {
            canvas_.write_text({position.x, uses_upper_row ? y - 1 : y}, number, theme_.label);
        }
    }

    void draw_grid(Point point) {
        const Position position = layout_.to_position(point);
        const int end =
            is_star_point(point, board_size_)
                ? canvas_.put_character(position, state_.star_glyph, theme_.star)
                : canvas_.put_character(position, get_grid_glyph(point, board_size_), theme_.grid);
        if (end == position.x + 1 && point.column < board_size_ - 1) {
            canvas_.put_character({end, position.y}, U'─', theme_.grid);
        }
        if (model_.key_bindings.empty()) {
            canvas_.add_hotspot({position.x, position.y, 2, 1}, {point_name(point)});
        }
    }

    // Empty unless move numbers are on. A point is two columns wide, so only the last 100 moves
    // are numbered, with their last two digits. The winning line keeps its mark instead.
    std::string format_move_number(Point point) const {
        const std::vector<Point>& moves = game_.moves();
        const auto iterator = std::find(moves.begin(), moves.end(), point);
        if (!model_.shows_move_numbers || iterator == moves.end() || moves.end() - iterator > 100 ||
            is_winning_stone(point)) {
            return "";
        }
        const std::string number = std::to_string(iterator - moves.begin() + 1);
        return pad_right(number.substr(number.size() > 2 ? 1 : 0), 2);
    }

    // Marks a stone within its own two columns: `shape` replaces a wide glyph, and `suffix` follows
    // a narrow one.
    void draw_compact_mark(Point point, char32_t shape, char32_t suffix, Style style) {
        const Position position = layout_.to_position(point);
        const Cell stone = canvas_.at(position);
        if (state_.widths.get_width(stone.character) == 2) {
            canvas_.put_character(position, shape, stone.style);
        } else {
            canvas_.put_character({position.x + 1, position.y}, suffix, style);
        }
    }

    void draw_stone(Point point) {
        if (game_.board().is_free(point)) {
            return;
        }
        const StoneStyle& stone_style = theme_.get_stone_style(game_.board().at(point));
        const Position position = layout_.to_position(point);
        if (const std::string number = format_move_number(point); !number.empty()) {
            Style style = stone_style.numbered[point.column % 2];
            style.foreground = is_last_move(point) ? theme_.flash.background : style.foreground;
            canvas_.write_text(position, number, is_lit(point) ? theme_.flash : style);
            return;
        }
        if (theme_.palette == Palette::none && has_free_side_columns()) {
            draw_side_marks(point, U' ', U' ', {}); // separates the letter from the grid
        }
        const Style lit_style = {stone_style.style.foreground, theme_.flash.background,
                                 theme_.flash.emphasis};
        canvas_.put_character(position, stone_style.glyph,
                              is_lit(point) ? lit_style : stone_style.style);
    }

    void draw_side_marks(Point point, char32_t left, char32_t right, Style style) {
        const Position position = layout_.to_position(point);
        canvas_.put_character({position.x - 1, position.y}, left, style);
        canvas_.put_character({position.x + 1, position.y}, right, style);
    }

    void draw_stone_mark(Point point) {
        const Style style = is_lit(point) ? theme_.flash : theme_.alert;
        const bool is_winning = is_winning_stone(point);
        if (has_free_side_columns()) {
            draw_side_marks(point, is_winning ? U'*' : U'(', is_winning ? U'*' : U')', style);
        } else if (format_move_number(point).empty()) {
            draw_compact_mark(point, is_winning ? U'★' : U'◆', is_winning ? U'*' : U')', style);
        }
    }

    void draw_highlight(Point point) {
        const Position position = layout_.to_position(point);
        const Cell cell = canvas_.at(position);
        if (const std::string number = format_move_number(point); !number.empty()) {
            const Style stone_style = theme_.get_stone_style(game_.board().at(point)).style;
            canvas_.write_text(
                position, number,
                {stone_style.foreground, theme_.highlight.background, Emphasis::underlined});
            return;
        }
        canvas_.put_character(
            position, cell.character,
            {cell.style.foreground, theme_.highlight.background, cell.style.emphasis});
        if (has_free_side_columns()) {
            draw_side_marks(point, is_highlighted({point.row, point.column - 1}) ? U'=' : U'<',
                            is_highlighted({point.row, point.column + 1}) ? U'=' : U'>',
                            theme_.highlight);
        } else if (!game_.board().is_free(point)) {
            draw_compact_mark(point, U'▲', U'>', theme_.highlight);
        }
    }

    void draw_marks() {
        for (const Point point : state_.forbidden_points) {
            canvas_.put_character(layout_.to_position(point), theme_.forbidden_glyph, theme_.alert);
        }
        if (!game_.moves().empty()) {
            draw_stone_mark(game_.moves().back());
        }
        for (const Point point : model_.marks.stones) {
            if (!is_winning_stone(point)) {
                draw_highlight(point);
            }
        }
        for (const Point point : winning_stones_) {
            draw_stone_mark(point);
        }
        if (model_.marks.hint) {
            canvas_.write_text(layout_.to_position(*model_.marks.hint), "? ", theme_.hint);
            if (has_free_side_columns()) {
                draw_side_marks(*model_.marks.hint, U' ', U' ', theme_.hint);
            }
        }
    }

    void draw_cursor() {
        const Point point = state_.cursor;
        const Position position = layout_.to_position(point);
        const Style style = model_.marks.hint == point ? theme_.hint : theme_.cursor;
        if (has_free_side_columns()) {
            draw_side_marks(point, U'[', U']', style);
        } else if (game_.board().is_free(point)) {
            canvas_.write_text(position, "[]", style);
        } else if (const std::string number = format_move_number(point); !number.empty()) {
            Style underlined = canvas_.at(position).style;
            underlined.emphasis = underlined.emphasis == Emphasis::reversed
                                      ? Emphasis::reversed_underlined
                                      : Emphasis::underlined;
            canvas_.write_text(position, number, underlined);
        } else {
            draw_compact_mark(point, U'■', U']', style);
        }
    }

    Canvas& canvas_;
    const ViewModel& model_;
    const ScreenState& state_;
    const Game& game_;
    int board_size_;
    Layout layout_;
    const Theme& theme_;
    std::vector<Point> winning_stones_;
};

} // namespace

void draw_board(Canvas& canvas, const ViewModel& model, const ScreenState& state) {
    BoardRenderer(canvas, model, state).draw_board();
}

} // namespace gomoku::screen
