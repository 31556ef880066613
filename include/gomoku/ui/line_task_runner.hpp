// Runs a task for the plain board or a subcommand, with its progress on one line of the terminal.
#pragma once

#include "gomoku/ui/task_runner.hpp"

#include <functional>

namespace gomoku {

// Ctrl-C stops a query, which then returns its best result so far. During the computer's move it
// ends the program, as at any other time; the game is already saved.
class LineTaskRunner : public TaskRunner {
public:
    bool run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) override;
};

} // namespace gomoku
