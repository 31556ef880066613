#include "gomoku/platform/out_of_memory.hpp"

#include "gomoku/platform/streams.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
#include <string>
#include <system_error>
#include <utility>

namespace gomoku::platform {
namespace {

// Handlers take no context argument, so their state is global.
std::string exit_message;
std::terminate_handler default_terminate_handler = nullptr;
std::atomic<bool> is_exiting{false};
std::mutex exit_mutex;

void handle_abort_signal(int signal) {
    if (!is_exiting) {
        static_cast<void>(std::signal(signal, SIG_DFL));
        static_cast<void>(std::raise(signal));
    }
}

// A Terminal restores the screen on SIGABRT. The signal then ends in handle_abort_signal().
[[noreturn]] void exit_with_message() {
    exit_mutex.lock(); // several threads may fail together
    is_exiting = true;
    static_cast<void>(std::raise(SIGABRT));
    print_error(exit_message);
    std::_Exit(EXIT_FAILURE);
}

void handle_terminate() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::exception& error) {
        if (is_out_of_memory(error)) {
            exit_with_message();
        }
    } catch (...) {
        default_terminate_handler();
    }
    default_terminate_handler();
}

} // namespace

bool is_out_of_memory(const std::exception& error) {
    if (const auto* os_error = dynamic_cast<const std::system_error*>(&error)) {
        return os_error->code() == std::errc::not_enough_memory ||
               os_error->code() == std::errc::resource_unavailable_try_again;
    }
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
}

void install_out_of_memory_handler(std::string message) {
    exit_message = std::move(message);
    static_cast<void>(std::signal(SIGABRT, handle_abort_signal));
    default_terminate_handler = std::set_terminate(handle_terminate);
}

} // namespace gomoku::platform
