// Runs the executable with the line front end, and writes its input and reads its output while it
// runs. On Windows, standard error is not captured and there is no exit status.
#pragma once

#include "gomoku/platform/child_process.hpp"
#include "gomoku/platform/paths.hpp"
#include "support/wait_until.hpp"

#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace gomoku::test {

class ProcessDriver {
public:
    using Arguments = std::vector<std::string>;

    // GOMOKU_HOME is `home`. The destructor kills the process.
    ProcessDriver(const std::filesystem::path& home, Arguments arguments) {
        arguments.insert(arguments.begin(), GOMOKU_PROGRAM);
        arguments.insert(arguments.end(), {"--lang", "en"});
#ifdef _WIN32
        _wputenv_s(L"GOMOKU_HOME", home.c_str());
        child_ = std::make_unique<platform::ChildProcess>(arguments);
#else
        constexpr const char* script = R"(exec 2>&1; export GOMOKU_HOME="$0" LC_ALL=C
            sh -c 'echo "process $$"; exec "$@"' sh "$@"
            echo "exit status $?")";
        arguments.insert(arguments.begin(), {"sh", "-c", script, platform::to_utf8(home)});
        child_ = std::make_unique<platform::ChildProcess>(arguments);
        process_id_ = std::stoi(wait_for_text("process "));
#endif
    }

    // Appends a newline to `lines`.
    void send_input(const std::string& lines) { child_->write(lines + "\n"); }
    const std::string& get_output() const { return output_; }

    // Waits for `text` after the previous match, and returns the rest of its line.
    std::string wait_for_text(const std::string& text) {
        std::size_t offset = std::string::npos;
        const auto has_complete_line = [&] {
            output_ += child_->read(std::chrono::milliseconds(0)).value_or("");
            offset = output_.find(text, search_offset_);
            return output_.find('\n', offset) != std::string::npos;
        };
        wait_until(has_complete_line,
                   [&] { return "'" + text + "' in:\n" + output_.substr(search_offset_); });
        search_offset_ = offset + text.size();
        return output_.substr(search_offset_, output_.find('\n', search_offset_) - search_offset_);
    }

    // The process reads the command on its own turn, or when the game is over.
    std::string query_moves() {
        send_input("moves");
        return wait_for_text("Moves: ");
    }

    int wait_for_exit() { return std::stoi(wait_for_text("exit status ")); }

    // The process must be running. Its port and its locks are free when this returns.
    void kill_process() {
#ifdef _WIN32
        child_.reset();
#else
        kill(process_id_, SIGKILL); // NOLINT(misc-include-cleaner): POSIX, in <csignal>
        wait_for_exit();
#endif
    }

private:
    std::unique_ptr<platform::ChildProcess> child_;
    std::string output_;
    std::size_t search_offset_ = 0;
#ifndef _WIN32
    int process_id_ = 0;
#endif
};

} // namespace gomoku::test
