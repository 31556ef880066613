// Handles Ctrl-C (SIGINT) as a request to cancel one task.
#pragma once

#include <atomic>

namespace gomoku::platform {

// While an instance exists, Ctrl-C sets `flag` and the process continues. At most one may exist.
class InterruptGuard {
public:
    explicit InterruptGuard(std::atomic<bool>& flag);
    ~InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;

private:
    using Handler = void (*)(int);
    Handler previous_handler_;
};

} // namespace gomoku::platform
