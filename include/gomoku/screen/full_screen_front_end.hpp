// The FrontEnd that uses the whole terminal window, with the mouse and the keyboard.
#pragma once

#include "gomoku/screen/display.hpp"
#include "gomoku/screen/game_clocks.hpp"
#include "gomoku/screen/input_controller.hpp"
#include "gomoku/screen/screen_state.hpp"
#include "gomoku/ui/front_end.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::screen {

class FullScreenFrontEnd : public FrontEnd {
public:
    void open_terminal() override;
    // Restores the terminal, then prints the last position and the notices, so that they remain.
    void close_terminal() override;

    bool is_full_screen() const override { return true; }
    bool is_interactive() const override { return true; }

    // These only change the state. The next wait or task draws the frame, so a message that is
    // shown before open_terminal() appears in the first frame.
    void show_board(const ViewModel& model) override;
    void show_message(MessageKind kind, const std::string& text) override;
    void clear_messages() override;
    void show_menu(const Menu& menu) override;

    void flush_board() override;

    // Requires an open terminal. options.timeout counts from the last show_board() or timeout.
    InputEvent wait_for_event(const ViewModel& model, const WaitOptions& options) override;
    void post_wakeup() override;
    std::optional<std::string> read_answer(const std::string& question) override;
    bool run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) override;

private:
    // The objects that exist only while the terminal is open.
    struct OpenTerminal {
        OpenTerminal(const ViewModel& model, ScreenState& state) : input_controller(model, state) {}

        InputController input_controller;
        Display display;
    };

    void remove_status_message();
    std::optional<Clock::time_point> get_deadline(const WaitOptions& options) const;
    bool has_pending_event() const { return pending_event_ || terminal_->display.is_closed(); }
    InputEvent pop_pending_event();
    void wake_display();
    void process_events(std::optional<Clock::time_point> deadline);
    bool handle_queued_events();
    void render_frame();
    std::optional<Clock::time_point> get_next_flash_change() const;

    ViewModel model_; // the latest one received
    ScreenState state_;
    GameClocks clocks_;
    std::optional<OpenTerminal> terminal_;
    std::mutex terminal_mutex_; // held to create or destroy terminal_, and by other threads
    std::atomic<bool> has_wakeup_{false};
    std::optional<InputEvent> pending_event_; // the next result of wait_for_event()
    bool has_board_ = false;                  // show_board() was called on the open terminal
    bool is_stop_requested_ = false;
    bool rings_bell_ = false;
    std::vector<std::string> notices_;
    std::vector<std::string> status_lines_; // of the last MessageKind::status
    Clock::time_point step_time_;           // of the last show_board() or timeout
    Clock::time_point flash_end_time_;
};

} // namespace gomoku::screen
