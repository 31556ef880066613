// Full-screen terminal access: raw keyboard input, the mouse, the window size and signals.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::platform {

// Whether standard input and output are both a terminal that supports escape sequences.
bool has_full_screen_terminal();
bool terminal_has_256_colors();
// True on Windows, whose console has bracketed paste only in its versions since 2023.
bool may_paste_without_brackets();
// Returns a prefix of the clipboard's text. Empty except on Windows: elsewhere the terminal pastes.
std::string read_clipboard();

struct WindowSize {
    int columns = 80;
    int rows = 24;

    bool operator==(WindowSize other) const {
        return columns == other.columns && rows == other.rows;
    }
};

struct TerminalInput {
    std::string bytes;         // keys, mouse and focus as xterm encodes them, on every system
    bool needs_redraw = false; // a resize or a suspension has invalidated the screen
    bool is_closed = false;    // Ctrl-C, a termination signal, or a closed window
};

// Enter: alternate screen, no line wrap. Leave: default attributes, line wrap, visible cursor.
constexpr std::string_view enter_screen_sequence = "\x1b[?1049h\x1b[?7l";
constexpr std::string_view leave_screen_sequence = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";
// Mouse buttons (1000) and motion (1003) in SGR format (1006), focus (1004), bracketed paste
// (2004).
constexpr std::string_view enable_reports_sequence =
    "\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?1004h\x1b[?2004h";
constexpr std::string_view disable_reports_sequence =
    "\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1000l";

// While an instance exists, the program uses the alternate screen. The terminal is restored by the
// destructor, on a crash, and during a Ctrl-Z suspension. At most one may exist.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    WindowSize size() const;
    // Uses a single system call, so that a frame appears at once.
    void write(std::string_view text);
    // Blocks until there is an event, post_wakeup() is called, or `timeout` expires.
    TerminalInput wait_for_input(std::optional<std::chrono::milliseconds> timeout);
    // The only thread-safe member function.
    void post_wakeup();
};

} // namespace gomoku::platform
