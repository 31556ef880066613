#include "gomoku/screen/buttons.hpp"

#include <cstddef>
#include <vector>

namespace gomoku::screen {
namespace {

std::vector<Rect> compute_button_areas(const std::vector<Button>& buttons, Rect area,
                                       GlyphWidths widths) {
    std::vector<Rect> areas;
    Position position = {area.x, area.y};
    for (const Button& button : buttons) {
        const int width = widths.get_width(button.label) + 2;
        if (position.x > area.x && position.x + width > area.get_right()) {
            position = {area.x, position.y + 1};
        }
        areas.push_back({position.x, position.y, width, 1});
        position.x += width + 1;
    }
    return areas;
}

} // namespace

std::vector<Button> make_buttons(const std::vector<ButtonSpec>& specs) {
    std::vector<Button> buttons;
    buttons.reserve(specs.size());
    for (const ButtonSpec& spec : specs) {
        buttons.push_back({spec.label, {spec.command}, spec.is_selected});
    }
    return buttons;
}

int draw_buttons(Canvas& canvas, Rect area, const std::vector<Button>& buttons,
                 const Theme& theme) {
    const std::vector<Rect> areas = compute_button_areas(buttons, area, canvas.get_widths());
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        const Button& button = buttons[index];
        const bool has_brackets = theme.palette == Palette::none;
        canvas.write_text({areas[index].x, areas[index].y},
                          has_brackets ? "[" + button.label + "]" : " " + button.label + " ",
                          button.is_selected ? theme.selected_button : theme.button);
        canvas.add_hotspot(areas[index], button.action);
    }
    return areas.empty() ? area.y : areas.back().get_bottom();
}

int count_button_rows(const std::vector<Button>& buttons, int width, GlyphWidths widths) {
    return buttons.empty()
               ? 0
               : compute_button_areas(buttons, {0, 0, width, 0}, widths).back().get_bottom();
}

} // namespace gomoku::screen
