// Detects a failed allocation, and reports one that no thread catches.
#pragma once

#include <exception>
#include <string>

namespace gomoku::platform {

// True for std::bad_alloc, and for an OS call that lacked memory, as for a new thread's stack.
bool is_out_of_memory(const std::exception& error);

// After this call, an uncaught out-of-memory exception on any thread restores the terminal, prints
// `message` to standard error and exits with status 1. Call it once.
void install_out_of_memory_handler(std::string message);

} // namespace gomoku::platform
