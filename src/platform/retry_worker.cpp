#include "gomoku/platform/retry_worker.hpp"

#include "gomoku/platform/files.hpp"

#include <chrono>
#include <future>
#include <thread>
#include <utility>

namespace gomoku::platform {
namespace {

constexpr std::chrono::milliseconds retry_interval{10};

} // namespace

RetryWorker::RetryWorker(Step step, std::chrono::milliseconds timeout)
    : step_(std::move(step)), timeout_(timeout) {}

void RetryWorker::run_steps() {
    stop_thread();
    try {
        if (!try_steps(true)) {
            start_thread();
        }
    } catch (const FileBusyError&) {
        start_thread();
        throw;
    }
}

void RetryWorker::finish_steps() {
    stop_thread();
    while (!try_steps(true)) {
        std::this_thread::sleep_for(retry_interval);
    }
}

bool RetryWorker::try_steps(bool is_timeout_fatal) {
    try {
        while (step_()) {
            busy_since_.reset();
        }
        return true;
    } catch (const FileBusyError&) {
        busy_since_ = busy_since_.value_or(Clock::now());
        if (is_timeout_fatal && Clock::now() - *busy_since_ >= timeout_) {
            throw;
        }
        return false;
    }
}

void RetryWorker::start_thread() {
    is_stop_requested_ = false;
    thread_result_ = std::async(std::launch::async, [this] {
        while (!is_stop_requested_ && !try_steps(false)) {
            std::this_thread::sleep_for(retry_interval);
        }
    });
}

void RetryWorker::stop_thread() {
    is_stop_requested_ = true;
    if (thread_result_.valid()) {
        thread_result_.wait();
    }
}

} // namespace gomoku::platform
