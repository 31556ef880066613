#include "gomoku/platform/streams.hpp"

#include "gomoku/platform/windows.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#ifndef _WIN32
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#endif

namespace gomoku::platform {
namespace {

constexpr std::size_t chunk_size = 4096;

std::atomic<int> output_errno{0};

std::FILE* get_file(Stream stream) {
    if (stream == Stream::input) {
        return stdin;
    }
    return stream == Stream::output ? stdout : stderr;
}

#ifdef _WIN32

HANDLE get_handle(Stream stream) {
    if (stream == Stream::input) {
        return GetStdHandle(STD_INPUT_HANDLE);
    }
    return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

// Returns 0, or the errno value of a failed write.
int write_text(Stream stream, std::string_view text) {
    if (!is_terminal(stream)) {
        errno = EIO; // the C library does not set it for every failure
        const bool is_written =
            std::fwrite(text.data(), 1, text.size(), get_file(stream)) == text.size() &&
            std::fflush(get_file(stream)) == 0;
        return is_written ? 0 : errno;
    }
    const std::wstring wide = to_utf16(text);
    DWORD written_count = 0;
    WriteConsoleW(get_handle(stream), wide.data(), static_cast<DWORD>(wide.size()), &written_count,
                  nullptr);
    return 0;
}

// Blocks until input is available. Returns an empty string at end of input.
std::string read_chunk() {
    DWORD read_count = 0;
    if (is_terminal(Stream::input)) {
        constexpr wchar_t control_z = 0x1A; // ends input on a Windows console
        std::array<wchar_t, chunk_size> wide{};
        ReadConsoleW(get_handle(Stream::input), wide.data(), chunk_size, &read_count, nullptr);
        return wide[0] == control_z ? "" : to_utf8({wide.data(), read_count});
    }
    std::array<char, chunk_size> bytes{};
    ReadFile(get_handle(Stream::input), bytes.data(), chunk_size, &read_count, nullptr);
    return {bytes.data(), read_count};
}

#else

// Returns 0, or the errno value of a failed write.
int write_text(Stream stream, std::string_view text) {
    static_cast<void>(std::fflush(get_file(stream))); // preserves the order of a bot's stdio output
    pollfd file = {fileno(get_file(stream)), POLLOUT, 0};
    while (!text.empty()) {
        const ssize_t byte_count = ::write(file.fd, text.data(), text.size());
        if (byte_count >= 0) {
            text.remove_prefix(static_cast<std::size_t>(byte_count));
        } else if (errno == EAGAIN) {
            poll(&file, 1, -1); // the descriptor was inherited in non-blocking mode
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

// Blocks until input is available. Returns an empty string at end of input.
std::string read_chunk() {
    std::array<char, chunk_size> bytes{};
    ssize_t byte_count = 0;
    do {
        byte_count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    } while (byte_count < 0 && errno == EINTR);
    return {bytes.data(), byte_count < 0 ? 0 : static_cast<std::size_t>(byte_count)};
}

#endif

} // namespace

bool is_terminal(Stream stream) {
#ifdef _WIN32
    DWORD mode = 0;
    return GetConsoleMode(get_handle(stream), &mode) != 0;
#else
    return isatty(fileno(get_file(stream))) != 0;
#endif
}

void prepare_standard_streams() {
#ifndef _WIN32
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    // open() returns the lowest closed descriptor. Read-only, it is empty and rejects writes.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
#endif
}

void print(std::string_view text) {
    if (output_errno == 0) {
        if (const int error = write_text(Stream::output, text)) {
            output_errno = error;
        }
    }
}

std::error_code get_output_error() {
    return {output_errno, std::generic_category()};
}

void print_error(std::string_view text) {
    write_text(Stream::error, text);
}

std::optional<char> LineReader::read_byte() {
    if (offset_ == buffer_.size() && !is_at_end_) {
        buffer_ = read_chunk();
        offset_ = 0;
        is_at_end_ = buffer_.empty();
    }
    if (is_at_end_) {
        return std::nullopt;
    }
    return buffer_[offset_++];
}

std::optional<InputLine> LineReader::read_line() {
    if (get_output_error()) {
        return std::nullopt;
    }
    std::optional<char> byte = read_byte();
    if (after_carriage_return_ && byte == '\n') {
        byte = read_byte();
    }
    if (!byte) {
        return std::nullopt;
    }
    InputLine line;
    for (; byte && *byte != '\n' && *byte != '\r'; byte = read_byte()) {
        line.is_too_long = line.is_too_long || line.text.size() == max_length_;
        if (line.is_too_long) {
            line.text.clear();
        } else {
            line.text += *byte;
        }
    }
    after_carriage_return_ = byte == '\r';
    return line;
}

} // namespace gomoku::platform
