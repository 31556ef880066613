// Child processes on Linux and macOS.
#include "gomoku/platform/child_process.hpp"

#ifndef _WIN32

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace gomoku::platform {
namespace {

class Pipe {
public:
    Pipe() {
        if (pipe(descriptors_.data()) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        for (const int descriptor : descriptors_) {
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        }
    }
    ~Pipe() {
        close(get_read_end());
        close_write_end();
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;

    int get_read_end() const { return descriptors_[0]; }
    int get_write_end() const { return descriptors_[1]; }
    void close_write_end() {
        if (descriptors_[1] >= 0) {
            close(descriptors_[1]);
        }
        descriptors_[1] = -1;
    }

private:
    std::array<int, 2> descriptors_{};
};

// Starts the child in its own process group, which does not receive Ctrl-C and can be killed with
// one signal.
pid_t spawn_process(std::vector<std::string> command, int input, int output) {
    std::vector<char*> arguments;
    for (std::string& argument : command) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t default_signals;
    sigemptyset(&default_signals);
    sigaddset(&default_signals, SIGXFSZ); // a child would inherit its ignored state
    posix_spawnattr_setsigdefault(&attributes, &default_signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int error = posix_spawnp(&child, command.at(0).c_str(), &actions, &attributes,
                                   arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    return child;
}

void write_to_pipe(const Pipe& pipe, std::string_view text) {
    [[maybe_unused]] const ssize_t written_count =
        ::write(pipe.get_write_end(), text.data(), text.size());
}

void wait_for_exit(pid_t child) {
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
}

// A helper process that kills a process group at the end of its input. That occurs whenever this
// process terminates, even by SIGKILL or a crash, when no handler here could run.
class Watchdog {
public:
    Watchdog()
        : pid_(spawn_process(
              {"/bin/sh", "-c",
               R"(read group && { read end; kill -s KILL -- "-$group" 2>/dev/null; })"},
              input_.get_read_end(), STDERR_FILENO)) {}
    ~Watchdog() {
        kill(pid_, SIGKILL);
        wait_for_exit(pid_);
    }
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;

    void watch_group(pid_t group) const { write_to_pipe(input_, std::to_string(group) + "\n"); }

private:
    Pipe input_;
    pid_t pid_;
};

} // namespace

struct ChildProcess::Handles {
    Pipe input; // the read end stays open here, so writing to a dead child raises no SIGPIPE
    Pipe output;
    std::optional<Watchdog> watchdog{std::in_place};
    pid_t pid = 0;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) {
    // Serializes spawning: otherwise a child could inherit another child's pipe before it is marked
    // close-on-exec.
    static std::mutex spawn_mutex;
    const std::lock_guard lock(spawn_mutex);
    handles_ = std::make_unique<Handles>();
    handles_->pid =
        spawn_process(command, handles_->input.get_read_end(), handles_->output.get_write_end());
    handles_->watchdog->watch_group(handles_->pid);
    handles_->output.close_write_end();
    fcntl(handles_->input.get_write_end(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
    kill(-handles_->pid, SIGKILL);
    kill(handles_->pid, SIGKILL); // in case it has left its group
    handles_->watchdog.reset();   // before the group's ID can be reused
    wait_for_exit(handles_->pid);
}

void ChildProcess::write(std::string_view text) {
    write_to_pipe(handles_->input, text);
}

std::optional<std::string> ChildProcess::read(std::chrono::milliseconds timeout) {
    pollfd output = {handles_->output.get_read_end(), POLLIN, 0};
    if (poll(&output, 1, static_cast<int>(timeout.count())) <= 0) {
        return "";
    }
    std::array<char, 4096> bytes{};
    const ssize_t byte_count = ::read(output.fd, bytes.data(), bytes.size());
    if (byte_count <= 0) {
        return std::nullopt;
    }
    return std::string(bytes.data(), static_cast<std::size_t>(byte_count));
}

} // namespace gomoku::platform
#endif
