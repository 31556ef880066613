// Polling for a condition that another thread or process establishes.
#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

namespace gomoku::test {

// Calls `predicate` until it returns true. After 60 seconds, throws std::runtime_error with the
// text from `describe_expectation`.
inline void wait_until(const std::function<bool()>& predicate,
                       const std::function<std::string()>& describe_expectation) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!predicate()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("timeout waiting for " + describe_expectation());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace gomoku::test
