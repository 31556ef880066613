// Handles SIGTERM and SIGHUP as requests to shut down one task gracefully.
#pragma once

#include <atomic>
#include <vector>

namespace gomoku::platform {

// While an instance exists, these signals set `flag` and the process continues. At most one may
// exist. An ignored signal, such as SIGHUP under nohup, stays ignored.
class TerminationGuard {
public:
    explicit TerminationGuard(std::atomic<bool>& flag);
    ~TerminationGuard();
    TerminationGuard(const TerminationGuard&) = delete;
    TerminationGuard& operator=(const TerminationGuard&) = delete;

private:
    struct SavedHandler {
        int signal;
        void (*handler)(int);
    };
    std::vector<SavedHandler> saved_handlers_;
};

} // namespace gomoku::platform
