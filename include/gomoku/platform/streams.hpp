// Standard input and output in UTF-8, whatever code page a Windows console is set to.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace gomoku::platform {

enum class Stream { input, output, error };

bool is_terminal(Stream stream);

// Call it before any file is opened. A closed standard stream or a file size limit then makes
// print() fail, instead of writing into another file or killing the process.
void prepare_standard_streams();

// Both are unbuffered. Neither throws when a write fails.
void print(std::string_view text);
void print_error(std::string_view text);

// Returns the first error of print(), if any. Later text is discarded, so the output has no gap.
std::error_code get_output_error();

struct InputLine {
    std::string text;
    bool is_too_long = false; // the text is then empty
};

// Reads standard input a line at a time. Lines may end in LF, CR LF or CR.
// It reads ahead, so a program uses one reader for all its input.
class LineReader {
public:
    static constexpr std::size_t default_max_length = 4096; // bytes

    explicit LineReader(std::size_t max_length = default_max_length) : max_length_(max_length) {}

    // Returns std::nullopt at end of input, or after print() has failed, since no reply could be
    // delivered.
    std::optional<InputLine> read_line();

private:
    std::optional<char> read_byte();

    std::size_t max_length_;
    std::string buffer_;
    std::size_t offset_ = 0;
    bool after_carriage_return_ = false;
    bool is_at_end_ = false;
};

} // namespace gomoku::platform
