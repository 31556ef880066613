#include "gomoku/ui/line_front_end.hpp"

#include "gomoku/messages/game.hpp"
#include "gomoku/platform/environment.hpp"
#include "gomoku/platform/interrupt.hpp"
#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/line_task_runner.hpp"

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds interrupt_poll_interval{20};

// Output that nobody watches needs no delay. Ctrl-C ends the delay rather than the program.
EventType sleep_until_timeout(std::chrono::milliseconds timeout) {
    if (timeout.count() == 0 || !platform::is_terminal(platform::Stream::output)) {
        return EventType::timeout;
    }
    std::atomic<bool> is_interrupted{false};
    const platform::InterruptGuard guard(is_interrupted);
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    while (!is_interrupted && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(interrupt_poll_interval);
    }
    return is_interrupted ? EventType::interrupt : EventType::timeout;
}

} // namespace

std::string format_position(const ViewModel& model) {
    const Game& game = model.game;
    std::string text = "\n" + model.heading + "\n";
    text += model.shows_move_numbers ? format_numbered_board(game, model.marks)
                                     : format_board(game, model.marks);
    if (!game.moves().empty()) {
        text += format_last_move(game, model.language) + "\n";
    }
    if (game.is_over()) {
        text += format_result(game.result(), model.language) + "\n";
    }
    return text;
}

void keep_window_open(Language language) {
    if (platform::will_window_close_on_exit()) {
        platform::print(translate(text::press_enter, language));
        platform::LineReader().read_line();
    }
}

bool LineFrontEnd::is_interactive() const {
    return platform::is_terminal(platform::Stream::input);
}

void LineFrontEnd::show_board(const ViewModel& model) {
    end_prompt_line();
    platform::print(format_position(model));
}

void LineFrontEnd::show_message(MessageKind kind, const std::string& text) {
    end_prompt_line();
    (kind == MessageKind::notice ? platform::print_error : platform::print)(text + "\n");
}

void LineFrontEnd::show_menu(const Menu& menu) {
    for (const MenuRow& row : menu) {
        show_message(MessageKind::info, row.text);
    }
}

InputEvent LineFrontEnd::wait_for_event(const ViewModel& model, const WaitOptions& options) {
    if (options.timeout) {
        return {sleep_until_timeout(*options.timeout)};
    }
    const bool accepts_line =
        options.input_policy == InputPolicy::any ||
        (options.input_policy == InputPolicy::interactive_only && is_interactive());
    if (accepts_line) {
        show_prompt(model.prompt);
        start_reading(options.accepts_wakeup);
    }
    {
        std::unique_lock lock(state_->mutex);
        state_->changed.wait(
            lock, [&] { return state_->has_wakeup || (accepts_line && state_->has_result); });
        if (std::exchange(state_->has_wakeup, false)) {
            return {EventType::wakeup};
        }
    }
    const std::optional<platform::InputLine> line = wait_for_line();
    if (!line) {
        end_prompt_line();
        return {EventType::end_of_input};
    }
    open_prompt_.clear(); // the terminal has echoed Enter
    if (line->is_too_long) {
        show_message(MessageKind::info,
                     translate(text::line_too_long, model.language,
                               {std::to_string(platform::LineReader::default_max_length)}));
        return {EventType::wakeup};
    }
    return {EventType::line, line->text};
}

void LineFrontEnd::post_wakeup() {
    const std::lock_guard lock(state_->mutex);
    state_->has_wakeup = true;
    state_->changed.notify_one();
}

std::optional<std::string> LineFrontEnd::read_answer(const std::string& question) {
    show_prompt(question + " ");
    open_prompt_.clear();
    start_reading(false);
    const std::optional<platform::InputLine> line = wait_for_line();
    return line ? std::optional(line->text) : std::nullopt;
}

bool LineFrontEnd::run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) {
    return LineTaskRunner().run_task(kind, task);
}

// Does nothing while an earlier read is still in progress or its line has not been taken.
void LineFrontEnd::start_reading(bool uses_thread) {
    if (std::exchange(is_reading_, true)) {
        return;
    }
    const auto read_line = [state = state_] {
        std::optional<platform::InputLine> line = state->reader.read_line();
        const std::lock_guard lock(state->mutex);
        state->line = std::move(line);
        state->has_result = true;
        state->changed.notify_one();
    };
    if (uses_thread) {
        std::thread(read_line).detach();
    } else {
        read_line();
    }
}

// Blocks until the read that start_reading() began is complete.
std::optional<platform::InputLine> LineFrontEnd::wait_for_line() {
    std::unique_lock lock(state_->mutex);
    state_->changed.wait(lock, [&] { return state_->has_result; });
    state_->has_result = is_reading_ = false;
    return state_->line;
}

// Without a terminal, no echo of Enter ends the prompt's line.
void LineFrontEnd::show_prompt(const std::string& prompt) {
    if (prompt != open_prompt_) {
        end_prompt_line();
        platform::print(prompt + (is_interactive() ? "" : "\n"));
        open_prompt_ = prompt;
    }
}

void LineFrontEnd::end_prompt_line() {
    if (!open_prompt_.empty() && is_interactive()) {
        platform::print("\n");
    }
    open_prompt_.clear();
}

} // namespace gomoku
