// The plain board: prints the board and a prompt, and reads a line.
#pragma once

#include "gomoku/platform/streams.hpp"
#include "gomoku/ui/front_end.hpp"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace gomoku {

// The heading, the board, the last move and the result.
std::string format_position(const ViewModel& model);

// After a double click the window closes with the process, so this waits for Enter.
void keep_window_open(Language language);

class LineFrontEnd : public FrontEnd {
public:
    bool is_full_screen() const override { return false; }
    bool is_interactive() const override;
    void show_board(const ViewModel& model) override;
    void show_message(MessageKind kind, const std::string& text) override;
    void show_menu(const Menu& menu) override;
    InputEvent wait_for_event(const ViewModel& model, const WaitOptions& options) override;
    void post_wakeup() override;
    std::optional<std::string> read_answer(const std::string& question) override;
    bool run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) override;

private:
    // No portable call waits for both a line and a wakeup, so such a line is read on a thread. That
    // thread may still be blocked at exit, so it shares ownership of this state.
    struct ReaderState {
        platform::LineReader reader;
        std::mutex mutex;
        std::condition_variable changed;
        bool has_result = false;
        std::optional<platform::InputLine> line; // std::nullopt at the end of input
        bool has_wakeup = false;
    };

    void start_reading(bool uses_thread);
    std::optional<platform::InputLine> wait_for_line();
    void show_prompt(const std::string& prompt);
    void end_prompt_line();

    std::shared_ptr<ReaderState> state_ = std::make_shared<ReaderState>();
    bool is_reading_ = false;
    std::string open_prompt_; // the last text printed, if that was a prompt
};

} // namespace gomoku
