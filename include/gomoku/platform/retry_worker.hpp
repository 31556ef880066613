// Runs a sequence of file operations, and retries on a worker thread while a file is busy.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>

namespace gomoku::platform {

class RetryWorker {
public:
    // Runs the next operation. Returns false if none was left. After it throws, the next call must
    // repeat the operation that failed.
    using Step = std::function<bool()>;

    RetryWorker(Step step, std::chrono::milliseconds timeout);
    ~RetryWorker() { stop_thread(); }
    RetryWorker(const RetryWorker&) = delete;
    RetryWorker& operator=(const RetryWorker&) = delete;

    // Runs the steps on the calling thread. At a FileBusyError it hands them to the worker thread
    // and returns; if that step has been failing for `timeout`, it also rethrows the error.
    // Other errors propagate. One on the worker thread ends it, and recurs in the next call.
    void run_steps();
    // Like run_steps(), but blocks until no step is left or one has been failing for `timeout`.
    void finish_steps();

private:
    using Clock = std::chrono::steady_clock;

    // Returns false at a FileBusyError, or rethrows it if `is_timeout_fatal` and `timeout_`
    // expired.
    bool try_steps(bool is_timeout_fatal);
    void start_thread();
    void stop_thread();

    Step step_;
    std::chrono::milliseconds timeout_;
    std::optional<Clock::time_point> busy_since_; // owned by the worker thread while it runs
    std::atomic<bool> is_stop_requested_{false};
    std::future<void> thread_result_;
};

} // namespace gomoku::platform
