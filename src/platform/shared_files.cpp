#include "gomoku/platform/shared_files.hpp"

#include "gomoku/platform/files.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <system_error>
#include <thread>

namespace gomoku::platform {
namespace {

namespace fs = std::filesystem;

constexpr const char* update_lock_name = "update.lock";
constexpr std::uint32_t update_lock_number = 0;
constexpr std::chrono::seconds update_lock_timeout{5};

} // namespace

UpdateLock::UpdateLock(const fs::path& directory) : lock_file_(directory / update_lock_name) {
    create_private_directories(directory);
    const auto deadline = std::chrono::steady_clock::now() + update_lock_timeout;
    while (!lock_file_.try_lock(update_lock_number)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void remove_stale_temporary_files(
    const fs::path& directory, LockFile& lock_file,
    const std::function<std::uint32_t(const fs::path&)>& get_lock_number) {
    const fs::path extension = temporary_extension;
    std::error_code error;
    for (fs::directory_iterator entry(directory, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() != extension) {
            continue;
        }
        const std::uint32_t number = get_lock_number(directory / entry->path().stem());
        const bool was_locked_here = lock_file.is_held_by_this_process(number);
        if (lock_file.try_lock(number)) {
            std::error_code ignored;
            fs::remove(entry->path(), ignored);
            if (!was_locked_here) {
                lock_file.unlock(number);
            }
        }
    }
}

void remove_stale_temporary_files(const fs::path& directory) {
    LockFile lock_file(directory / update_lock_name);
    remove_stale_temporary_files(directory, lock_file,
                                 [](const fs::path&) { return update_lock_number; });
}

} // namespace gomoku::platform
