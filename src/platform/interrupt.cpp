#include "gomoku/platform/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace gomoku::platform {
namespace {

// A signal handler takes no context argument, so its state is global.
std::atomic<std::atomic<bool>*> interrupt_flag{nullptr};

void handle_interrupt(int /*signal*/) {
    if (std::atomic<bool>* flag = interrupt_flag) {
        *flag = true;
    }
}

} // namespace

InterruptGuard::InterruptGuard(std::atomic<bool>& flag) {
    interrupt_flag = &flag;
    previous_handler_ = std::signal(SIGINT, handle_interrupt);
}

InterruptGuard::~InterruptGuard() {
    static_cast<void>(std::signal(SIGINT, previous_handler_));
    interrupt_flag = nullptr;
}

} // namespace gomoku::platform
