// A front end without a terminal. It records what is shown, and runs tasks on the calling thread.
#pragma once

#include "gomoku/ui/front_end.hpp"

#include <atomic>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::test {

class FakeFrontEnd : public FrontEnd {
public:
    // Set by the test.
    bool full_screen = false;
    bool interactive = false;
    bool cancels_tasks = false;
    std::deque<InputEvent> events; // after the last one, the input ends
    std::deque<std::string> answers;

    // Recorded. Each message ends with a newline.
    std::vector<ViewModel> boards;
    std::string messages;
    std::string notices;
    Menu menu;
    bool is_terminal_open = false;
    std::atomic<bool> has_wakeup{false};

    void open_terminal() override { is_terminal_open = true; }
    void close_terminal() override { is_terminal_open = false; }
    bool is_full_screen() const override { return full_screen; }
    bool is_interactive() const override { return interactive; }
    void show_board(const ViewModel& model) override { boards.push_back(model); }
    void show_menu(const Menu& shown_menu) override { menu = shown_menu; }
    void post_wakeup() override { has_wakeup = true; }

    void show_message(MessageKind kind, const std::string& text) override {
        (kind == MessageKind::notice ? notices : messages) += text + "\n";
    }

    InputEvent wait_for_event(const ViewModel& /*model*/, const WaitOptions& options) override {
        if (options.timeout) {
            return {EventType::timeout};
        }
        return take_front(events).value_or(InputEvent{EventType::end_of_input});
    }

    std::optional<std::string> read_answer(const std::string& question) override {
        show_message(MessageKind::info, question);
        return take_front(answers);
    }

    bool run_task(TaskKind /*kind*/, const std::function<void(TaskControl&)>& task) override {
        TaskControl control;
        control.stop_flag = cancels_tasks;
        control.report_progress = [](const std::string& /*line*/) {};
        task(control);
        return !cancels_tasks;
    }

private:
    template <typename Item> static std::optional<Item> take_front(std::deque<Item>& queue) {
        if (queue.empty()) {
            return std::nullopt;
        }
        Item item = std::move(queue.front());
        queue.pop_front();
        return item;
    }
};

} // namespace gomoku::test
