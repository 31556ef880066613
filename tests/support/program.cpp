#include "support/program.hpp"

#include "gomoku/platform/paths.hpp"
#include "gomoku/ui/columns.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ios>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku::test {
namespace {

#ifdef _WIN32
std::string quote_argument(const std::string& argument) {
    return '"' + argument + '"';
}

int run_in_shell(const std::string& line, const std::filesystem::path& home) {
    const std::string script =
        "set " + quote_argument("GOMOKU_HOME=" + platform::to_utf8(home)) + " && " + line;
    return _wsystem(platform::to_path(script).c_str());
}
#else
std::string quote_argument(const std::string& argument) {
    std::string text = "'";
    for (const char character : argument) {
        text += character == '\'' ? std::string("'\\''") : std::string(1, character);
    }
    return text + "'";
}

int run_in_shell(const std::string& line, const std::filesystem::path& home) {
    const std::string script =
        "LC_ALL=C GOMOKU_HOME=" + quote_argument(platform::to_utf8(home)) + " " + line;
    // NOLINTNEXTLINE(bugprone-command-processor): the shell redirects the streams
    const int status = std::system(script.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

} // namespace

TemporaryDirectory::TemporaryDirectory() {
    do {
        path_ = std::filesystem::temp_directory_path() /
                ("gomoku-test-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(path_));
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

ProcessResult run_command_line(const std::vector<std::string>& command, const std::string& input,
                               const std::filesystem::path& home) {
    const TemporaryDirectory stream_directory;
    const auto get_quoted_path = [&](const char* name) {
        return quote_argument(platform::to_utf8(stream_directory.get_path() / name));
    };
    write_file(stream_directory.get_path() / "in", input);
    std::string line;
    for (const std::string& argument : command) {
        line += quote_argument(argument) + " ";
    }
    line += "<" + get_quoted_path("in") + " >" + get_quoted_path("out") + " 2>" +
            get_quoted_path("errors");
    const int status = run_in_shell(line, home);
    return {status, read_file(stream_directory.get_path() / "out"),
            read_file(stream_directory.get_path() / "errors")};
}

ProcessResult run_gomoku(std::vector<std::string> arguments, const std::string& input,
                         const std::filesystem::path& home) {
    arguments.insert(arguments.begin(), GOMOKU_PROGRAM);
    return run_command_line(arguments, input, home);
}

ProcessResult run_gomoku(const std::vector<std::string>& arguments, const std::string& input) {
    const TemporaryDirectory home;
    return run_gomoku(arguments, input, home.get_path());
}

std::string extract_last_moves(const ProcessResult& result) {
    const std::string label = "Moves:";
    const std::size_t label_offset = result.output.rfind(label);
    if (label_offset == std::string::npos) {
        throw std::runtime_error("no move list in the output: " + result.output +
                                 result.error_output);
    }
    const std::size_t start = result.output.find_first_not_of(' ', label_offset + label.size());
    return result.output.substr(start, result.output.find_first_of("\r\n", start) - start);
}

std::string read_file(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void write_file(const std::filesystem::path& path, const std::string& bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::size_t get_max_line_width(const std::string& text) {
    std::istringstream lines(text);
    std::size_t max_width = 0;
    for (std::string line; std::getline(lines, line);) {
        max_width = std::max(max_width, get_display_width(line));
    }
    return max_width;
}

} // namespace gomoku::test
