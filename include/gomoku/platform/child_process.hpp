// A child process, started without a shell, with pipes for its standard input and output. It
// inherits standard error and does not receive Ctrl-C. It is killed, with its descendants, when
// this process terminates for any reason.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku::platform {

class ChildProcess {
public:
    // `command` is the program and its arguments. Throws std::system_error if it cannot start.
    explicit ChildProcess(const std::vector<std::string>& command);
    // Kills the child and its descendants.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    // Never blocks: if the pipe's buffer is full, `text` is discarded.
    void write(std::string_view text);
    // Returns the available output, an empty string if `timeout` expires first, or std::nullopt
    // after the child has exited.
    std::optional<std::string> read(std::chrono::milliseconds timeout);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace gomoku::platform
