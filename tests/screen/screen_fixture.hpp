// The renderer and the input controller without a terminal: bytes in, lines and frames out.
#pragma once

#include "gomoku/messages/screen.hpp"
#include "gomoku/screen/frame_renderer.hpp"
#include "gomoku/screen/input_controller.hpp"
#include "support/positions.hpp"
#include "support/terminal_text.hpp"

#include <string>
#include <vector>

namespace gomoku::test {

struct ScreenFixture {
    explicit ScreenFixture(const std::string& moves = "", Rule rule = Rule::freestyle,
                           int board_size = Board::default_size) {
        model.game = make_game(moves, rule, board_size);
        model.shows_cursor = !model.game.is_over();
        model.key_help = text::keys_to_move;
        model.live_menu = LiveMenu{"settings", {}};
        set_language(Language::english);
        state.cursor = model.game.board().centre();
        state.forbidden_points = screen::list_forbidden_points(model.game);
    }

    // Fills in the texts of a game against the computer.
    void set_language(Language language) {
        const auto make_button = [&](const Message& label, const std::string& command) {
            return ButtonSpec{translate(label, language), command};
        };
        model.language = language;
        model.status = translate(text::panel_your_move, language);
        model.black_label = translate(text::panel_you, language);
        model.white_label = translate(text::panel_computer, language, {"normal"});
        model.game_buttons = {make_button(text::button_undo, "undo"),
                              make_button(text::button_hint, "hint"),
                              make_button(text::button_replay, "replay")};
        model.program_buttons = {
            make_button(text::button_new, "new"), make_button(text::button_games, "load"),
            make_button(text::button_settings, "settings"), make_button(text::button_quit, "quit")};
    }

    screen::Canvas render_frame() const { return draw_frame(model, state); }
    std::string render_text() const { return render_frame().to_text(); }
    screen::Position get_position(Point point) const {
        return get_layout(model, state).to_position(point);
    }

    // These return the lines that the application would receive.
    std::vector<std::string> send_bytes(const std::string& bytes) {
        return send_events(screen::decode_input(bytes, true).events);
    }
    std::vector<std::string> send_events(const std::vector<screen::TerminalEvent>& events) {
        std::vector<std::string> lines;
        const screen::Canvas frame = render_frame();
        for (const screen::TerminalEvent& event : events) {
            const screen::InputResult result = controller.handle_event(event, frame, now);
            is_stop_requested = is_stop_requested || result.is_stop_requested;
            if (result.event) {
                lines.push_back(result.event->type == EventType::line ? result.event->line
                                                                      : "<end of input>");
            }
        }
        return lines;
    }
    std::vector<std::string> click_position(screen::Position position) {
        return send_bytes(encode_click(position));
    }
    std::vector<std::string> click_text(const std::string& text) {
        return click_position(find_text_position(render_text(), text));
    }

    ViewModel model;
    screen::ScreenState state;
    screen::InputController controller{model, state};
    screen::Clock::time_point now;
    bool is_stop_requested = false;
};

} // namespace gomoku::test
