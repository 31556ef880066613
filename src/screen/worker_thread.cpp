#include "gomoku/screen/worker_thread.hpp"

#include <chrono>
#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <utility>

namespace gomoku::screen {

WorkerThread::WorkerThread(std::function<void(TaskControl&)> task,
                           std::function<void()> on_update) {
    control_.report_progress = [this, on_update](const std::string& line) {
        {
            const std::lock_guard lock(progress_mutex_);
            progress_ = line;
        }
        on_update();
    };
    std::packaged_task<void(TaskControl&)> job(std::move(task));
    result_ = job.get_future();
    thread_ = std::thread([this, job = std::move(job), on_update = std::move(on_update)]() mutable {
        job(control_);
        on_update();
    });
}

WorkerThread::~WorkerThread() {
    request_stop();
    thread_.join();
}

bool WorkerThread::is_done() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

std::string WorkerThread::get_progress() const {
    const std::lock_guard lock(progress_mutex_);
    return progress_;
}

} // namespace gomoku::screen
