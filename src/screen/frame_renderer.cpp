#include "gomoku/screen/frame_renderer.hpp"

#include "gomoku/messages/screen.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/describe.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::screen {
namespace {

void draw_size_warning(Canvas& canvas, const ViewModel& model, const Layout& layout,
                       const Theme& theme) {
    const WindowSize min_size = get_min_window_size(model.game.board().size());
    const Language language = model.language;
    Rect area = layout.top;
    area.y = 1 + canvas.write_wrapped(area, translate(text::window_too_small, language,
                                                      {std::to_string(min_size.columns),
                                                       std::to_string(min_size.rows),
                                                       std::to_string(layout.window.columns),
                                                       std::to_string(layout.window.rows)}));
    // If the window cannot be enlarged, the live menu offers a smaller board. The last
    // program button, which exits, is the only other one that is useful.
    if (area.y < layout.top.get_bottom()) {
        std::vector<Button> buttons;
        for (const Button& button : make_buttons(model.program_buttons)) {
            const bool opens_menu =
                model.live_menu && button.action.line == model.live_menu->command;
            if (opens_menu || button.action.line == model.program_buttons.back().command) {
                buttons.push_back(button);
            }
        }
        draw_buttons(canvas, area, buttons, theme);
    }
}

// Returns the first area in which all messages fit, or std::nullopt.
std::optional<Rect> find_message_area(const ScreenState& state, const Layout& layout) {
    for (const Rect area : {layout.messages, layout.message_overflow}) {
        int row_count = 0;
        for (const std::string& message : state.messages) {
            row_count += get_signed_size(wrap_text(message, area.width, state.widths));
        }
        if (row_count <= area.height) {
            return area;
        }
    }
    return std::nullopt;
}

// The latest message is at the bottom.
void draw_messages(Canvas& canvas, const std::vector<std::string>& messages, Rect area) {
    canvas.fill_area(area);
    int y = area.get_bottom();
    for (auto message = messages.rbegin(); message != messages.rend() && y > area.y; ++message) {
        const int top = std::max(
            area.y, y - get_signed_size(wrap_text(*message, area.width, canvas.get_widths())));
        canvas.write_wrapped({area.x, top, area.width, y - top}, *message);
        y = top;
    }
}

const Message& get_key_help(const ViewModel& model, const ScreenState& state,
                            const Layout& layout) {
    if (state.shows_selection_help) {
        return text::keys_to_select;
    }
    if (state.overlay) {
        return text::keys_in_overlay;
    }
    if (state.is_prompting) {
        return text::keys_to_answer;
    }
    if (state.is_task_running() && !model.is_pausable) {
        return text::keys_to_stop_search;
    }
    return model.shows_cursor && !layout.fits_window ? text::keys_to_command : model.key_help;
}

void draw_input_line(Canvas& canvas, const ViewModel& model, const ScreenState& state,
                     const Layout& layout) {
    const Rect area = layout.input;
    canvas.fill_area(area);
    const int x = canvas.write_text({area.x, area.y}, "> ");
    // Of a line that is too wide, the end is shown.
    std::size_t start_index = state.input_line.size();
    for (int available_width = area.get_right() - x - 1; start_index > 0; --start_index) {
        available_width -= state.widths.get_width(state.input_line[start_index - 1]);
        if (available_width < 0) {
            break;
        }
    }
    canvas.caret = {
        canvas.write_text({x, area.y}, platform::encode_utf8(state.input_line.substr(start_index))),
        area.y};
    if (state.input_line.empty()) {
        canvas.write_text({x + 2, area.y},
                          translate(get_key_help(model, state, layout), model.language,
                                    {format_point(state.cursor)}),
                          get_theme(state.palette).secondary);
    }
}

} // namespace

std::vector<Point> list_forbidden_points(const Game& game) {
    std::vector<Point> points;
    for (int row = 0; row < game.board().size() && !game.is_over(); ++row) {
        for (int column = 0; column < game.board().size(); ++column) {
            if (game.board().is_free({row, column}) && !game.is_legal({row, column})) {
                points.push_back({row, column});
            }
        }
    }
    return points;
}

Layout get_layout(const ViewModel& model, const ScreenState& state) {
    return compute_layout(state.window, model.game.board().size());
}

void open_overlay_for_long_messages(ScreenState& state, const Layout& layout) {
    const bool overflows =
        !find_message_area(state, layout) && (layout.fits_window || state.messages.size() > 1);
    if (!state.overlay && overflows) {
        state.overlay = make_overlay(state.messages);
        state.overlay->is_table = state.has_table;
        state.messages.clear();
    }
}

Canvas draw_frame(const ViewModel& model, const ScreenState& state) {
    Canvas canvas(state.window, state.widths);
    const Layout layout = get_layout(model, state);
    const Theme& theme = get_theme(state.palette);
    if (layout.fits_window) {
        draw_board(canvas, model, state);
        draw_panel(canvas, model, state);
    } else {
        draw_size_warning(canvas, model, layout, theme);
    }
    draw_messages(canvas, state.messages,
                  state.overlay ? layout.messages
                                : find_message_area(state, layout).value_or(layout.messages));
    if (state.overlay) {
        draw_overlay(canvas, *state.overlay, layout, theme, model.language);
    }

    draw_input_line(canvas, model, state, layout);
    return canvas;
}

} // namespace gomoku::screen
