// Runs a task on its own thread, so that the screen stays responsive.
#pragma once

#include "gomoku/ui/task_runner.hpp"

#include <functional>
#include <future>
#include <mutex>
#include <string>
#include <thread>

namespace gomoku::screen {

class WorkerThread {
public:
    // `on_update` is called on the task's thread, after each report and once is_done() is true.
    WorkerThread(std::function<void(TaskControl&)> task, std::function<void()> on_update);
    // Stops the task and waits for it.
    ~WorkerThread();
    WorkerThread(const WorkerThread&) = delete;
    WorkerThread& operator=(const WorkerThread&) = delete;

    bool is_done() const;
    // The last line that the task reported.
    std::string get_progress() const;
    void request_stop() { control_.stop_flag = true; }
    // Waits for the task, and rethrows its exception. is_done() is invalid afterward.
    void wait_for_result() { result_.get(); }

private:
    TaskControl control_;
    mutable std::mutex progress_mutex_;
    std::string progress_;
    std::future<void> result_;
    std::thread thread_;
};

} // namespace gomoku::screen
