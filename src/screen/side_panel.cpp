// Draws the panel beside the board: the players, the status, the move list and the buttons.
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/screen/frame_renderer.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace gomoku::screen {
namespace {

constexpr Style bold = {default_color, default_color, Emphasis::bold};

// Minutes and seconds, such as "12:05".
std::string format_clock_time(Clock::duration time) {
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(time).count();
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
           std::to_string(seconds % 60);
}

class PanelRenderer {
public:
    PanelRenderer(Canvas& canvas, const ViewModel& model, const ScreenState& state)
        : canvas_(canvas), model_(model), state_(state), game_(model.game),
          theme_(get_theme(state.palette)), area_(get_layout(model, state).panel) {}

    void draw_panel() {
        const int x =
            canvas_.write_text({area_.x, area_.y}, format_message(text::panel_title), bold);
        const std::string rule = get_rule_label(game_.rule(), model_.language);
        const std::string size = std::to_string(game_.board().size());
        canvas_.write_text({x + 2, area_.y}, format_message(text::panel_game, {rule, size}),
                           theme_.secondary);
        draw_player(Stone::black, area_.y + 2);
        draw_player(Stone::white, area_.y + 3);

        const int buttons_top = draw_button_rows();
        const int y = draw_status(get_row_range(area_.y + 5, buttons_top));
        draw_moves(get_row_range(y, buttons_top - 1));
    }

private:
    std::string format_message(const Message& message,
                               const std::vector<std::string>& values = {}) const {
        return translate(message, model_.language, values);
    }
    Rect get_row_range(int top, int bottom) const {
        return {area_.x, top, area_.width, bottom - top};
    }

    void draw_player(Stone color, int y) {
        constexpr int max_row_width = 32;
        const bool is_black = color == Stone::black;
        const Style text_style = !game_.is_over() && game_.to_move() == color ? bold : Style();
        const StoneStyle& stone = theme_.get_stone_style(color);
        int x = area_.x;
        for (const char32_t character : {U' ', stone.glyph, U' '}) {
            x = canvas_.put_character({x, y}, character, stone.style);
        }
        x = canvas_.write_text({x + 1, y}, get_color_name(color, model_.language), text_style);
        canvas_.write_text({x + 1, y}, is_black ? model_.black_label : model_.white_label,
                           theme_.secondary);
        if (model_.shows_clocks) {
            const std::string time = format_clock_time(is_black ? state_.elapsed_times.black
                                                                : state_.elapsed_times.white);
            const int right = area_.x + std::min(area_.width, max_row_width);
            canvas_.write_text({right - get_signed_size(time), y}, time, text_style);
        }
    }

    std::string get_status() const {
        if (state_.activity == Activity::running_query) {
            return format_message(text::panel_running_query);
        }
        if (state_.activity == Activity::searching && !model_.search_status.empty()) {
            return model_.search_status;
        }
        return model_.is_pausable && state_.is_paused ? format_message(text::panel_paused)
                                                      : model_.status;
    }

    // Draws the status, and under it a task's progress or the detail. Returns the next free row.
    int draw_status(Rect area) {
        constexpr int detail_row_count = 2;
        const std::string status = get_status();
        const int y = canvas_.write_wrapped(area, status, bold);
        if (state_.is_task_running()) {
            const bool is_move = state_.activity == Activity::searching;
            const Button stop_button = {
                format_message(is_move ? text::button_move_now : text::button_stop),
                {"", InputType::escape}};
            const int width = canvas_.get_widths().get_width(stop_button.label) + 2;
            const int x = std::min(area.x + canvas_.get_widths().get_width(status) + 2,
                                   area.get_right() - width);
            draw_buttons(canvas_, {x, area.y, width, 1}, {stop_button}, theme_);
        }
        const int bottom = std::min(area.y + 1 + detail_row_count, area.get_bottom());
        canvas_.write_wrapped(get_row_range(y, bottom),
                              state_.progress.empty() ? model_.detail : state_.progress,
                              theme_.secondary);
        return bottom + (area.get_bottom() - bottom > 3 ? 1 : 0);
    }

    // Draws the latest moves, one pair per row, in as many columns as fit in `area`.
    void draw_moves(Rect area) {
        constexpr int column_width = 19;
        const std::vector<Point>& moves = game_.moves();
        const int move_count = get_signed_size(moves);
        const int pair_capacity = std::max(0, area.height) * (area.width / column_width);
        const int first_index = 2 * std::max(0, (move_count + 1) / 2 - pair_capacity);
        for (int index = first_index; index < move_count; ++index) {
            const int pair_index = (index - first_index) / 2;
            const Position position = {area.x + pair_index / area.height * column_width +
                                           index % 2 * 8,
                                       area.y + pair_index % area.height};
            const int x = canvas_.write_text(position, pad_left(std::to_string(index + 1), 3),
                                             theme_.secondary);
            canvas_.write_text({x + 1, position.y}, point_name(moves[index]),
                               index + 1 == move_count ? bold : Style());
        }
    }

    std::vector<Button> make_game_buttons() const {
        const ClickAction space_action = {"", InputType::space};
        std::vector<Button> buttons = make_buttons(model_.game_buttons);
        // The command of a toggle can change between the press and the release, which would cancel
        // the click. The key that is bound to it does not change.
        const auto binding = model_.key_bindings.find(Key::space);
        for (Button& button : buttons) {
            if (binding != model_.key_bindings.end() && button.action.line == binding->second) {
                button.action = space_action;
            }
        }
        if (model_.is_pausable) {
            const Message& label = state_.is_paused ? text::button_resume : text::button_pause;
            buttons.insert(buttons.begin() + std::min(1, get_signed_size(buttons)),
                           {format_message(label), space_action});
        }
        return buttons;
    }

    // Stacks the button groups upward from the bottom of the panel. Returns their top row.
    int draw_button_rows() {
        int y = area_.get_bottom() + 1;
        for (const std::vector<Button>& buttons :
             {make_buttons(model_.program_buttons), make_game_buttons()}) {
            y -= 1 + count_button_rows(buttons, area_.width, canvas_.get_widths());
            draw_buttons(canvas_, get_row_range(y, area_.get_bottom()), buttons, theme_);
        }
        return y;
    }

    Canvas& canvas_;
    const ViewModel& model_;
    const ScreenState& state_;
    const Game& game_;
    const Theme& theme_;
    Rect area_;
};

} // namespace

void draw_panel(Canvas& canvas, const ViewModel& model, const ScreenState& state) {
    PanelRenderer(canvas, model, state).draw_panel();
}

} // namespace gomoku::screen
