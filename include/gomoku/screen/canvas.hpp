// One frame: the window as a grid of character cells, with its clickable areas.
#pragma once

#include "gomoku/platform/terminal.hpp"
#include "gomoku/screen/input_decoder.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::screen {

using platform::WindowSize;

// An index into the terminal's palette: 0 to 15 work everywhere, and up to 255 in most terminals.
using Color = short;
constexpr Color default_color = -1; // the terminal's default, for a light or a dark theme

enum class Emphasis : char { none, bold, faint, underlined, reversed, reversed_underlined };

struct Style {
    Color foreground = default_color;
    Color background = default_color;
    Emphasis emphasis = Emphasis::none;

    bool operator==(Style other) const {
        return foreground == other.foreground && background == other.background &&
               emphasis == other.emphasis;
    }
};

// The column counts of East Asian Ambiguous characters, which Unicode leaves to the terminal.
// Terminals with a Chinese locale often use two.
struct GlyphWidths {
    int line_width = 1;  // ┼ ─
    int shape_width = 1; // ● ○ and other symbols

    bool are_all_narrow() const { return line_width == 1 && shape_width == 1; }
    int get_width(char32_t character) const;
    int get_width(std::string_view text) const;
};

// gomoku::wrap_text() with a terminal's `widths`.
std::vector<std::string> wrap_text(const std::string& text, int width, GlyphWidths widths);

// The effect of a click: `key` is pressed if it is set, or else `line` is submitted.
struct ClickAction {
    std::string line;
    InputType key = InputType::none;

    bool operator==(const ClickAction& other) const {
        return line == other.line && key == other.key;
    }
};

struct Cell {
    static constexpr char32_t continuation = 0; // the second cell of a wide character

    char32_t character = U' ';
    Style style;

    bool operator==(const Cell& other) const {
        return character == other.character && style == other.style;
    }
};

// Drawing is clipped to the window.
class Canvas {
public:
    explicit Canvas(WindowSize size = {0, 0}, GlyphWidths widths = {});

    WindowSize size() const { return size_; }
    GlyphWidths get_widths() const { return widths_; }
    const Cell& at(Position position) const {
        return cells_[position.y * size_.columns + position.x];
    }
    bool has_same_cells(const Canvas& other) const { return cells_ == other.cells_; }

    // Both return the next free column. write_text() replaces control characters.
    int put_character(Position position, char32_t character, Style style = {});
    int write_text(Position position, std::string_view text, Style style = {});
    // Wraps `text`, and drops the lines that overflow `area`. Returns the next free row.
    int write_wrapped(Rect area, const std::string& text, Style style = {});
    void fill_area(Rect area, Style style = {});

    // A later hotspot takes precedence over an earlier one.
    void add_hotspot(Rect area, ClickAction action);
    ClickAction find_action_at(Position position) const;

    // The characters without styles, one line per row.
    std::string to_text() const;

    std::optional<Position> caret; // std::nullopt hides it

private:
    struct Hotspot {
        Rect area;
        ClickAction action;
    };

    Cell& get_cell(Position position) { return cells_[position.y * size_.columns + position.x]; }
    void clear_wide_cell(Position position);

    WindowSize size_;
    GlyphWidths widths_;
    std::vector<Cell> cells_;
    std::vector<Hotspot> hotspots_;
};

} // namespace gomoku::screen
