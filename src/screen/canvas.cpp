#include "gomoku/screen/canvas.hpp"

#include "gomoku/platform/text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/word_wrap.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku::screen {

int GlyphWidths::get_width(char32_t character) const {
    if (character >= U'─' && character <= U'▟') {
        return line_width;
    }
    const bool is_symbol = character == U'×' || (character >= U'‐' && character <= U'⛿');
    return is_symbol ? shape_width : static_cast<int>(get_display_width(character));
}

int GlyphWidths::get_width(std::string_view text) const {
    int width = 0;
    for (const char32_t character : platform::decode_utf8(text)) {
        width += get_width(character);
    }
    return width;
}

std::vector<std::string> wrap_text(const std::string& text, int width, GlyphWidths widths) {
    return gomoku::wrap_text(text, width,
                             [&](char32_t character) { return widths.get_width(character); });
}

Canvas::Canvas(WindowSize size, GlyphWidths widths)
    : size_(size), widths_(widths), cells_(static_cast<std::size_t>(size.columns) * size.rows) {}

// Half a wide character cannot be shown, so drawing on one half clears the other.
void Canvas::clear_wide_cell(Position position) {
    if (get_cell(position).character == Cell::continuation) {
        get_cell({position.x - 1, position.y}).character = U' ';
    } else if (position.x + 1 < size_.columns &&
               get_cell({position.x + 1, position.y}).character == Cell::continuation) {
        get_cell({position.x + 1, position.y}).character = U' ';
    }
}

int Canvas::put_character(Position position, char32_t character, Style style) {
    const int end = position.x + widths_.get_width(character);
    const Rect window = {0, 0, size_.columns, size_.rows};
    if (window.contains(position) && end <= size_.columns) {
        clear_wide_cell(position);
        clear_wide_cell({end - 1, position.y});
        get_cell({end - 1, position.y}) = {Cell::continuation, style};
        get_cell(position) = {character, style};
    }
    return end;
}

int Canvas::write_text(Position position, std::string_view text, Style style) {
    for (const char32_t character : platform::decode_utf8(platform::sanitize_text(text))) {
        position.x = put_character(position, character, style);
    }
    return position.x;
}

int Canvas::write_wrapped(Rect area, const std::string& text, Style style) {
    int y = area.y;
    for (const std::string& line : wrap_text(text, area.width, widths_)) {
        if (y < area.get_bottom()) {
            write_text({area.x, y++}, line, style);
        }
    }
    return y;
}

void Canvas::fill_area(Rect area, Style style) {
    for (int y = area.y; y < area.get_bottom(); ++y) {
        for (int x = area.x; x < area.get_right(); ++x) {
            put_character({x, y}, U' ', style);
        }
    }
}

void Canvas::add_hotspot(Rect area, ClickAction action) {
    hotspots_.push_back({area, std::move(action)});
}

ClickAction Canvas::find_action_at(Position position) const {
    const auto iterator =
        std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                     [&](const Hotspot& hotspot) { return hotspot.area.contains(position); });
    return iterator == hotspots_.rend() ? ClickAction() : iterator->action;
}

std::string Canvas::to_text() const {
    std::u32string text;
    for (int y = 0; y < size_.rows; ++y) {
        for (int x = 0; x < size_.columns; ++x) {
            text.append(at({x, y}).character == Cell::continuation ? 0 : 1, at({x, y}).character);
        }
        text.erase(text.find_last_not_of(U' ') + 1);
        text += U'\n';
    }
    return platform::encode_utf8(text);
}

} // namespace gomoku::screen
