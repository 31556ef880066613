// Long-running work, such as a search, that the user can watch and stop.
#pragma once

#include <atomic>
#include <functional>
#include <string>

namespace gomoku {

// What a task is given while it runs.
struct TaskControl {
    // Once set, the task returns at once with its best result so far.
    std::atomic<bool> stop_flag{false};
    // Takes one line of progress, which replaces the line before. Called on the task's thread.
    std::function<void(const std::string& line)> report_progress;
};

enum class TaskKind {
    move,  // the computer's turn
    query, // something that the user asked for, such as a hint
};

class TaskRunner {
public:
    virtual ~TaskRunner() = default;

    // Blocks until `task` returns. `task` may run on a worker thread and must not modify a mode.
    // Returns false if user input canceled it; the caller must then discard the result.
    virtual bool run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) = 0;
};

} // namespace gomoku
