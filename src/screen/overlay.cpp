#include "gomoku/screen/overlay.hpp"

#include "gomoku/messages/screen.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::screen {
namespace {

constexpr int marker_width = 2; // "> " before the selected row
constexpr int label_width = 10; // before a row's choices

// One screen line. A row of the overlay may wrap to several.
struct OverlayLine {
    int row_index;
    std::string text;
    std::vector<Button> choices;
};

struct OverlayLayout {
    Rect area;
    int left_margin;
    std::vector<OverlayLine> lines;

    // The last row of `area` holds the buttons.
    int count_visible_lines() const { return std::max(1, area.height - 1); }
    int get_max_scroll_offset() const {
        return std::max(0, get_signed_size(lines) - count_visible_lines());
    }
};

std::vector<OverlayLine> wrap_rows(const Overlay& overlay, int width, GlyphWidths widths) {
    std::vector<OverlayLine> lines;
    for (int index = 0; index < get_signed_size(overlay.rows); ++index) {
        const MenuRow& row = overlay.rows[index];
        for (const std::string& text : wrap_text(row.text, width, widths)) {
            lines.push_back({index, text, {}});
        }
        for (const Button& choice : make_buttons(row.choices)) {
            lines.back().choices.push_back(choice);
            if (count_button_rows(lines.back().choices, width - label_width, widths) > 1) {
                lines.back().choices.pop_back();
                lines.push_back({index, "", {choice}});
            }
        }
    }
    return lines;
}

// Text covers only the panel if it is readable there, so that the board stays visible.
OverlayLayout compute_overlay_layout(const Overlay& overlay, const Layout& layout,
                                     GlyphWidths widths) {
    Rect full_area = layout.top;
    // A live menu stays open after a command, so it leaves one row for the reply.
    full_area.height += layout.messages.height - (overlay.is_live_menu ? 1 : 0);
    if (layout.fits_window && overlay.selected_index < 0) {
        const Rect panel_area = {layout.panel.x, full_area.y,
                                 layout.window.columns - layout.panel.x, full_area.height};
        std::vector<OverlayLine> lines = wrap_rows(overlay, panel_area.width, widths);
        if (lines.size() == overlay.rows.size() || !overlay.is_table) {
            return {panel_area, 0, std::move(lines)};
        }
    }
    return {full_area, marker_width, wrap_rows(overlay, full_area.width - marker_width, widths)};
}

bool is_selectable(const MenuRow& row) {
    return !row.command.empty() || !row.choices.empty();
}

// Selects the next selectable row in the direction of `step`, 1 or -1, and scrolls it into view.
// Returns false if there is none.
bool select_next_row(Overlay& overlay, int step, const OverlayLayout& overlay_layout) {
    for (int row = overlay.selected_index + step; row >= 0 && row < get_signed_size(overlay.rows);
         row += step) {
        if (is_selectable(overlay.rows[row])) {
            overlay.selected_index = row;
            const auto line = std::find_if(
                overlay_layout.lines.begin(), overlay_layout.lines.end(),
                [&](const OverlayLine& candidate) { return candidate.row_index == row; });
            const auto line_index = static_cast<int>(line - overlay_layout.lines.begin());
            overlay.scroll_offset =
                std::clamp(overlay.scroll_offset,
                           line_index - overlay_layout.count_visible_lines() + 1, line_index);
            return true;
        }
    }
    return false;
}

std::string get_adjacent_command(const MenuRow& row, int step) {
    for (int index = 0; index < get_signed_size(row.choices); ++index) {
        if (row.choices[index].is_selected && index + step >= 0 &&
            index + step < get_signed_size(row.choices)) {
            return row.choices[index + step].command;
        }
    }
    return "";
}

void draw_line(Canvas& canvas, Rect area, const OverlayLine& line, const Overlay& overlay,
               const Theme& theme) {
    const bool is_selected = line.row_index == overlay.selected_index;
    const Style style = {default_color, default_color,
                         is_selected ? Emphasis::bold : Emphasis::none};
    canvas.write_text({area.x, area.y}, line.text, style);
    if (is_selected && !line.text.empty()) {
        canvas.put_character({area.x - marker_width, area.y}, U'>', style);
    }
    if (!overlay.rows[line.row_index].command.empty()) {
        canvas.add_hotspot(area, {overlay.rows[line.row_index].command});
    }

    draw_buttons(canvas, {area.x + label_width, area.y, area.width - label_width, 1}, line.choices,
                 theme);
}

} // namespace

Overlay make_overlay(const std::vector<std::string>& text_lines, const Menu& menu) {
    Overlay overlay;
    for (const std::string& text : text_lines) {
        overlay.rows.push_back({text});
    }
    for (const MenuRow& row : menu) {
        if (overlay.selected_index < 0 && is_selectable(row)) {
            overlay.selected_index = get_signed_size(overlay.rows);
        }
        overlay.rows.push_back(row);
    }
    return overlay;
}

std::string apply_overlay_key(Overlay& overlay, InputType key, const Layout& layout,
                              GlyphWidths widths) {
    const OverlayLayout overlay_layout = compute_overlay_layout(overlay, layout, widths);
    overlay.scroll_offset = std::min(overlay.scroll_offset, overlay_layout.get_max_scroll_offset());
    const bool has_selection =
        overlay.selected_index >= 0 && overlay.selected_index < get_signed_size(overlay.rows);
    const MenuRow selected_row = has_selection ? overlay.rows[overlay.selected_index] : MenuRow();
    int scroll_delta = 0;
    switch (key) {
    case InputType::enter: return selected_row.command;
    case InputType::left: return get_adjacent_command(selected_row, -1);
    case InputType::right: return get_adjacent_command(selected_row, 1);
    case InputType::up: scroll_delta = select_next_row(overlay, -1, overlay_layout) ? 0 : -1; break;
    case InputType::down: scroll_delta = select_next_row(overlay, 1, overlay_layout) ? 0 : 1; break;
    case InputType::wheel_up: scroll_delta = -3; break;
    case InputType::wheel_down: scroll_delta = 3; break;
    case InputType::page_up: scroll_delta = -overlay_layout.count_visible_lines(); break;
    case InputType::space:
    case InputType::page_down: scroll_delta = overlay_layout.count_visible_lines(); break;
    case InputType::home: scroll_delta = -get_signed_size(overlay_layout.lines); break;
    case InputType::end: scroll_delta = get_signed_size(overlay_layout.lines); break;
    default: break;
    }
    overlay.scroll_offset =
        std::clamp(overlay.scroll_offset + scroll_delta, 0, overlay_layout.get_max_scroll_offset());
    return "";
}

void draw_overlay(Canvas& canvas, const Overlay& overlay, const Layout& layout, const Theme& theme,
                  Language language) {
    const OverlayLayout overlay_layout =
        compute_overlay_layout(overlay, layout, canvas.get_widths());
    Rect area = overlay_layout.area;
    // A click outside the overlay closes it, and has no other effect.
    canvas.add_hotspot({0, 0, layout.window.columns, layout.window.rows}, {"", InputType::escape});
    canvas.add_hotspot(area, {});
    canvas.fill_area(area);
    area.x += overlay_layout.left_margin;
    area.width -= overlay_layout.left_margin;
    const int first_index = std::min(overlay.scroll_offset, overlay_layout.get_max_scroll_offset());
    const int line_count = std::min(overlay_layout.count_visible_lines(),
                                    get_signed_size(overlay_layout.lines) - first_index);
    for (int index = 0; index < line_count; ++index) {
        draw_line(canvas, {area.x, area.y + index, area.width, 1},
                  overlay_layout.lines[first_index + index], overlay, theme);
    }
    std::vector<Button> buttons = {
        {translate(text::button_close, language), {"", InputType::escape}}};
    if (overlay_layout.get_max_scroll_offset() > 0) {
        buttons.push_back({translate(text::button_up, language), {"", InputType::page_up}});
        buttons.push_back({translate(text::button_more, language),
                           {"", InputType::page_down},
                           first_index < overlay_layout.get_max_scroll_offset()});
    }
    draw_buttons(canvas, {area.x, area.get_bottom() - 1, area.width, 1}, buttons, theme);
}

} // namespace gomoku::screen
