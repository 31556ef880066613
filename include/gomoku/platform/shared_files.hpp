// Files that several processes write: locked updates, and removal of killed processes' temporary
// files.
#pragma once

#include "gomoku/platform/lock_file.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>

namespace gomoku::platform {

// Hold one from reading a file in `directory` until it is replaced, so that no other process's
// update is lost in between. Creates `directory` and its `update.lock`. Throws std::system_error
// if `directory` cannot be created, or if another process keeps the lock for 5 s.
class UpdateLock {
public:
    explicit UpdateLock(const std::filesystem::path& directory);

private:
    LockFile lock_file_;
};

// Removes each temporary file in `directory` whose lock no other process holds. `get_lock_number`
// receives the path of the temporary file's target. The caller must have no write in progress
// there. Never throws std::system_error.
void remove_stale_temporary_files(
    const std::filesystem::path& directory, LockFile& lock_file,
    const std::function<std::uint32_t(const std::filesystem::path&)>& get_lock_number);

// The same, for files that are written under an UpdateLock.
void remove_stale_temporary_files(const std::filesystem::path& directory);

} // namespace gomoku::platform
