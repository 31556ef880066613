// Runs the real executable, as a user's shell would.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace gomoku::test {

// A new directory, which the destructor removes.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    ~TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

    const std::filesystem::path& get_path() const { return path_; }

private:
    std::filesystem::path path_;
};

struct ProcessResult {
    int exit_status = 0;
    std::string output;
    std::string error_output;
};

// `command` is a program and its arguments. GOMOKU_HOME is `home`, and the locale is English.
ProcessResult run_command_line(const std::vector<std::string>& command, const std::string& input,
                               const std::filesystem::path& home);

ProcessResult run_gomoku(std::vector<std::string> arguments, const std::string& input,
                         const std::filesystem::path& home);
// GOMOKU_HOME is a new empty directory.
ProcessResult run_gomoku(const std::vector<std::string>& arguments, const std::string& input = "");

// Returns the moves that the last `moves` command printed. Throws if there was none.
std::string extract_last_moves(const ProcessResult& result);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& bytes);
bool contains(const std::string& text, const std::string& part);
// In terminal columns.
std::size_t get_max_line_width(const std::string& text);

} // namespace gomoku::test
