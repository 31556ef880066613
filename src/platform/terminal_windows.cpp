// The terminal on Windows. Output and input are both escape sequences. The input arrives inside
// console records, which also report resizing.
#ifdef _WIN32
#include "gomoku/platform/terminal.hpp"

#include "gomoku/platform/streams.hpp"
#include "gomoku/platform/windows.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>
#include <cwchar>
#include <vector>

namespace gomoku::platform {
namespace {

constexpr DWORD virtual_terminal_mode =
    ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;

// The system's callbacks take no context argument, so their state is global.
struct TerminalState {
    DWORD saved_input_mode = 0;
    DWORD saved_output_mode = 0;
    LPTOP_LEVEL_EXCEPTION_FILTER saved_crash_filter = nullptr;
    void (*saved_abort_handler)(int) = nullptr;
    HANDLE wakeup_event = nullptr; // never closed: a control handler may still be about to set it
    std::wstring pending_high_surrogate;
    std::atomic<bool> is_active{false};
    std::atomic<bool> is_closed{false};
} state;

HANDLE get_input_handle() {
    return GetStdHandle(STD_INPUT_HANDLE);
}

HANDLE get_output_handle() {
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

CONSOLE_SCREEN_BUFFER_INFO get_buffer_info() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    GetConsoleScreenBufferInfo(get_output_handle(), &info);
    return info;
}

// Allocates nothing, since it may follow a crash.
void restore_terminal() {
    if (state.is_active.exchange(false)) {
        for (const std::string_view sequence : {disable_reports_sequence, leave_screen_sequence}) {
            DWORD written_count = 0;
            WriteConsoleA(get_output_handle(), sequence.data(), static_cast<DWORD>(sequence.size()),
                          &written_count, nullptr);
        }
        FlushConsoleInputBuffer(get_input_handle());
        // Quick Edit is restored only together with ENABLE_EXTENDED_FLAGS.
        SetConsoleMode(get_input_handle(), state.saved_input_mode | ENABLE_EXTENDED_FLAGS);
        SetConsoleMode(get_output_handle(), state.saved_output_mode);
    }
}

LONG WINAPI handle_crash(EXCEPTION_POINTERS* exception_info) {
    restore_terminal();
    return state.saved_crash_filter ? state.saved_crash_filter(exception_info)
                                    : EXCEPTION_CONTINUE_SEARCH;
}

void handle_abort(int /*signal*/) {
    restore_terminal();
}

// Runs on a separate thread. When the window closes, returning terminates the process, so it
// sleeps until the main thread exits or close_timeout_ms passes. A second Ctrl-C does not wait.
BOOL WINAPI handle_control_event(DWORD event) {
    if (!state.is_active) {
        return FALSE;
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        is_console_closing = true;
    }
    const bool was_closed = state.is_closed.exchange(true);
    SetEvent(state.wakeup_event);
    if (is_console_closing) {
        // A selection in the classic window blocks the main thread's output. Esc cancels it.
        constexpr LPARAM escape_key_data = 0x00010001; // scan code 1, repeat count 1
        PostMessageW(GetConsoleWindow(), WM_KEYDOWN, VK_ESCAPE, escape_key_data);
        constexpr DWORD close_timeout_ms = 2000;
        Sleep(close_timeout_ms);
    } else if (!was_closed) {
        return TRUE;
    }
    restore_terminal();
    return FALSE;
}

std::wstring get_record_text(const INPUT_RECORD& record) {
    if (record.EventType == FOCUS_EVENT) {
        // Consoles older than 2022 report focus only by this record.
        return record.Event.FocusEvent.bSetFocus ? L"\x1b[I" : L"\x1b[O";
    }
    const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
    // A character that is entered or pasted as an Alt code arrives with the release of Alt.
    if (record.EventType != KEY_EVENT || key.uChar.UnicodeChar == 0 ||
        (!key.bKeyDown && key.wVirtualKeyCode != VK_MENU)) {
        return L"";
    }
    return std::wstring(std::max<WORD>(key.wRepeatCount, 1), key.uChar.UnicodeChar);
}

// Reads every pending record, so that a paste is not split between two results.
TerminalInput read_records() {
    DWORD record_count = 0;
    if (!GetNumberOfConsoleInputEvents(get_input_handle(), &record_count)) {
        state.is_closed = true;
    }
    std::vector<INPUT_RECORD> records(record_count);
    if (record_count > 0 &&
        !ReadConsoleInputW(get_input_handle(), records.data(), record_count, &record_count)) {
        state.is_closed = true;
    }
    records.resize(record_count);
    TerminalInput input;
    std::wstring text;
    text.swap(state.pending_high_surrogate);
    for (const INPUT_RECORD& record : records) {
        text += get_record_text(record);
        input.needs_redraw = input.needs_redraw || record.EventType == WINDOW_BUFFER_SIZE_EVENT;
    }
    if (!text.empty() && IS_HIGH_SURROGATE(text.back())) {
        state.pending_high_surrogate = text.back();
        text.pop_back();
    }
    input.bytes = to_utf8(text);
    return input;
}

// Some consoles accept the mode and then print the sequences as text, which moves the cursor.
bool probe_escape_sequences() {
    const std::string sequence = "\x1b[m";
    const COORD start_position = get_buffer_info().dwCursorPosition;
    print(sequence);
    if (get_buffer_info().dwCursorPosition.X == start_position.X) {
        return true;
    }
    DWORD erased_count = 0;
    FillConsoleOutputCharacterW(get_output_handle(), L' ', static_cast<DWORD>(sequence.size()),
                                start_position, &erased_count);
    SetConsoleCursorPosition(get_output_handle(), start_position);
    return false;
}

} // namespace

bool has_full_screen_terminal() {
    DWORD mode = 0;
    if (!is_terminal(Stream::input) || !GetConsoleMode(get_output_handle(), &mode)) {
        return false;
    }
    const bool is_supported = SetConsoleMode(get_output_handle(), mode | virtual_terminal_mode) &&
                              probe_escape_sequences();
    SetConsoleMode(get_output_handle(), mode);
    return is_supported;
}

bool terminal_has_256_colors() {
    return true;
}

bool may_paste_without_brackets() {
    return true;
}

std::string read_clipboard() {
    // Above the line limit, so that a truncated paste is rejected as too long.
    constexpr std::size_t max_length = 2 * LineReader::default_max_length;
    std::string text;
    if (OpenClipboard(nullptr)) {
        const HANDLE memory = GetClipboardData(CF_UNICODETEXT);
        if (const auto* wide = static_cast<const wchar_t*>(memory ? GlobalLock(memory) : nullptr)) {
            const std::size_t capacity = GlobalSize(memory) / sizeof(wchar_t);
            text = to_utf8({wide, wcsnlen(wide, std::min(capacity, max_length))});
            GlobalUnlock(memory);
        }
        CloseClipboard();
    }
    return text;
}

Terminal::Terminal() {
    GetConsoleMode(get_input_handle(), &state.saved_input_mode);
    GetConsoleMode(get_output_handle(), &state.saved_output_mode);
    if (state.wakeup_event == nullptr) {
        state.wakeup_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
        // Never removed: SetConsoleCtrlHandler blocks while a handler runs, as one does on closing.
        SetConsoleCtrlHandler(handle_control_event, TRUE);
    }
    state.is_closed = false;
    state.is_active = true;
    state.saved_crash_filter = SetUnhandledExceptionFilter(handle_crash);
    state.saved_abort_handler = std::signal(SIGABRT, handle_abort);
    // Mouse reports take precedence over Quick Edit, which selects and pastes while Shift is held.
    SetConsoleMode(get_input_handle(), ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT |
                                           ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_QUICK_EDIT_MODE |
                                           ENABLE_EXTENDED_FLAGS);
    SetConsoleMode(get_output_handle(), state.saved_output_mode | virtual_terminal_mode);
    write(enter_screen_sequence);
    write(enable_reports_sequence);
}

Terminal::~Terminal() {
    restore_terminal();
    static_cast<void>(std::signal(SIGABRT, state.saved_abort_handler));
    SetUnhandledExceptionFilter(state.saved_crash_filter);
}

WindowSize Terminal::size() const {
    const SMALL_RECT window = get_buffer_info().srWindow;
    return {window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

void Terminal::write(std::string_view text) {
    print(text);
}

TerminalInput Terminal::wait_for_input(std::optional<std::chrono::milliseconds> timeout) {
    const std::array<HANDLE, 2> handles = {state.wakeup_event, get_input_handle()};
    const DWORD wait_result =
        WaitForMultipleObjects(state.is_closed ? 1 : 2, handles.data(), FALSE,
                               timeout ? static_cast<DWORD>(timeout->count()) : INFINITE);
    state.is_closed = state.is_closed || wait_result == WAIT_FAILED;
    TerminalInput input = state.is_closed ? TerminalInput() : read_records();
    input.is_closed = state.is_closed;
    return input;
}

void Terminal::post_wakeup() {
    SetEvent(state.wakeup_event);
}

} // namespace gomoku::platform
#endif
