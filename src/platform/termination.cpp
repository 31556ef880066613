#include "gomoku/platform/termination.hpp"

#include <atomic>
#include <csignal>

namespace gomoku::platform {
namespace {

#ifdef _WIN32
constexpr int termination_signals[] = {SIGTERM, SIGBREAK};
#else
constexpr int termination_signals[] = {SIGTERM, SIGHUP};
#endif

// A signal handler takes no context argument.
std::atomic<std::atomic<bool>*> termination_flag{nullptr};

void handle_termination(int /*signal*/) {
    if (std::atomic<bool>* flag = termination_flag) {
        *flag = true;
    }
}

} // namespace

TerminationGuard::TerminationGuard(std::atomic<bool>& flag) {
    termination_flag = &flag;
    for (const int signal : termination_signals) {
        saved_handlers_.push_back({signal, std::signal(signal, handle_termination)});
        if (saved_handlers_.back().handler == SIG_IGN) {
            static_cast<void>(std::signal(signal, SIG_IGN));
        }
    }
}

TerminationGuard::~TerminationGuard() {
    for (const SavedHandler& saved : saved_handlers_) {
        static_cast<void>(std::signal(saved.signal, saved.handler));
    }
    termination_flag = nullptr;
}

} // namespace gomoku::platform
