#include "gomoku/ui/line_task_runner.hpp"

#include "gomoku/platform/interrupt.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace gomoku {

bool LineTaskRunner::run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) {
    // A carriage return rewrites the line on any terminal, with no escape sequence.
    const bool is_terminal = platform::is_terminal(platform::Stream::error);
    std::size_t width = 0;
    TaskControl control;
    control.report_progress = [&](const std::string& line) {
        if (is_terminal) {
            width = std::max(width, get_display_width(line));
            platform::print_error("\r" + pad_right(line, width));
        }
    };
    std::optional<platform::InterruptGuard> interrupt_guard;
    if (kind == TaskKind::query) {
        interrupt_guard.emplace(control.stop_flag);
    }
    task(control);
    if (width > 0) {
        constexpr std::size_t interrupt_echo_width = 2; // the terminal may have added "^C"
        platform::print_error("\r" + std::string(width + interrupt_echo_width, ' ') + "\r");
    }
    return true;
}

} // namespace gomoku
