// The terminal on POSIX systems. Signal handlers set a flag and write to a self-pipe, so that one
// poll() waits for keys, signals and wakeups from other threads.
#ifndef _WIN32
#include "gomoku/platform/terminal.hpp"

#include "gomoku/platform/environment.hpp"
#include "gomoku/platform/streams.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace gomoku::platform {
namespace {

constexpr int deferred_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
constexpr int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGQUIT};

// A signal handler takes no context argument, so its state is global.
struct TerminalState {
    termios saved_mode{};
    std::array<struct sigaction, NSIG> saved_actions{};
    std::array<int, 2> wakeup_pipe{};
    std::array<char, 1 << 16> signal_stack{}; // lets a handler run after a stack overflow
    stack_t saved_stack{};
    std::atomic<bool> is_active{false};
    std::atomic<bool> is_closed{false};
    std::atomic<bool> is_suspend_requested{false};
    std::atomic<bool> was_continued{false};
    std::atomic<bool> was_resized{false};
} state;

void write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t byte_count = ::write(descriptor, text.data(), text.size());
        if (byte_count < 0 && errno == EAGAIN && descriptor == STDOUT_FILENO) {
            pollfd output = {descriptor, POLLOUT, 0}; // another program has left it non-blocking
            poll(&output, 1, -1);
        } else if (byte_count < 0 && errno != EINTR) {
            return;
        }
        text.remove_prefix(byte_count < 0 ? 0 : static_cast<std::size_t>(byte_count));
    }
}

std::string read_available(int descriptor) {
    std::array<char, 4096> bytes{};
    const ssize_t byte_count = ::read(descriptor, bytes.data(), bytes.size());
    return {bytes.data(), byte_count < 0 ? 0 : static_cast<std::size_t>(byte_count)};
}

// Ctrl-C and Ctrl-Z still generate signals. Flow control (Ctrl-S) is disabled.
void enter_full_screen() {
    termios mode = state.saved_mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
    mode.c_iflag &= ~static_cast<tcflag_t>(IXON | ICRNL | INLCR | ISTRIP);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    if (!state.is_active.exchange(true)) {
        write_all(STDOUT_FILENO, enter_screen_sequence);
        write_all(STDOUT_FILENO, enable_reports_sequence);
    }
}

// Async-signal-safe. Discards unread input, so that the shell does not receive mouse reports.
void restore_terminal() {
    if (state.is_active.exchange(false)) {
        write_all(STDOUT_FILENO, disable_reports_sequence);
        write_all(STDOUT_FILENO, leave_screen_sequence);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &state.saved_mode);
    }
}

void restore_and_reraise(int signal) {
    restore_terminal();
    sigaction(signal, &state.saved_actions[signal], nullptr);
    static_cast<void>(raise(signal));
}

void record_signal(int signal) {
    const int saved_errno = errno;
    if (signal == SIGWINCH) {
        state.was_resized = true;
    } else if (signal == SIGTSTP) {
        state.is_suspend_requested = true;
    } else if (signal == SIGCONT) {
        state.was_continued = true;
    } else if (state.is_closed.exchange(true) && signal == SIGINT) {
        restore_and_reraise(signal); // a second Ctrl-C skips the graceful shutdown
    }
    write_all(state.wakeup_pipe[1], "!");
    errno = saved_errno;
}

void install_handler(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    sigemptyset(&action.sa_mask);
    sigaction(signal, &action, &state.saved_actions[signal]);
}

} // namespace

bool has_full_screen_terminal() {
    return is_terminal(Stream::input) && is_terminal(Stream::output) &&
           get_environment_variable("TERM").value_or("dumb") != "dumb";
}

bool terminal_has_256_colors() {
    const std::string name = get_environment_variable("TERM").value_or("");
    return name.find("256") != std::string::npos || name.find("direct") != std::string::npos ||
           get_environment_variable("COLORTERM");
}

bool may_paste_without_brackets() {
    return false;
}

std::string read_clipboard() {
    return "";
}

Terminal::Terminal() {
    if (tcgetattr(STDIN_FILENO, &state.saved_mode) != 0 || pipe(state.wakeup_pipe.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "terminal");
    }
    for (const int descriptor : state.wakeup_pipe) {
        fcntl(descriptor, F_SETFL, O_NONBLOCK);
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    stack_t stack{};
    stack.ss_sp = state.signal_stack.data();
    stack.ss_size = state.signal_stack.size();
    sigaltstack(&stack, &state.saved_stack);
    state.is_closed = false;
    for (const int signal : deferred_signals) {
        install_handler(signal, record_signal);
    }
    for (const int signal : fatal_signals) {
        install_handler(signal, restore_and_reraise);
    }
    enter_full_screen();
}

Terminal::~Terminal() {
    restore_terminal();
    for (const int signal : deferred_signals) {
        sigaction(signal, &state.saved_actions[signal], nullptr);
    }
    for (const int signal : fatal_signals) {
        sigaction(signal, &state.saved_actions[signal], nullptr);
    }
    sigaltstack(&state.saved_stack, nullptr);
    for (const int descriptor : state.wakeup_pipe) {
        close(descriptor);
    }
}

WindowSize Terminal::size() const {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 ||
        window.ws_row == 0) {
        return {}; // a serial line has no size
    }
    return {window.ws_col, window.ws_row};
}

void Terminal::write(std::string_view text) {
    if (state.is_active) {
        write_all(STDOUT_FILENO, text);
    }
}

TerminalInput Terminal::wait_for_input(std::optional<std::chrono::milliseconds> timeout) {
    // After closing, standard input may be at its end, which would make poll() return immediately.
    std::array<pollfd, 2> descriptors = {
        {{state.is_closed ? -1 : STDIN_FILENO, POLLIN, 0}, {state.wakeup_pipe[0], POLLIN, 0}}};
    poll(descriptors.data(), descriptors.size(), timeout ? static_cast<int>(timeout->count()) : -1);
    read_available(state.wakeup_pipe[0]);
    TerminalInput input;
    if (state.is_suspend_requested.exchange(false)) {
        restore_and_reraise(SIGTSTP); // returns after `fg`
        install_handler(SIGTSTP, record_signal);
        state.was_continued = true;
    } else if (descriptors[0].revents != 0) {
        input.bytes = read_available(STDIN_FILENO);
        state.is_closed = state.is_closed || input.bytes.empty();
    }
    if (state.was_continued.exchange(false) && !state.is_closed) {
        enter_full_screen();
        input.needs_redraw = true;
    }
    input.needs_redraw = state.was_resized.exchange(false) || input.needs_redraw;
    input.is_closed = state.is_closed;
    return input;
}

void Terminal::post_wakeup() {
    write_all(state.wakeup_pipe[1], "!");
}

} // namespace gomoku::platform
#endif
