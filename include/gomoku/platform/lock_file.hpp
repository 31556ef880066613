// Numbered inter-process locks, implemented as byte-range locks on one empty file. The system
// releases a process's locks when it terminates for any reason, so no lock is ever stale.
#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <utility>

namespace gomoku::platform {

// POSIX locks belong to the process, not to the handle: create only one LockFile per path. If the
// file cannot be created, or the file system has no locks, every lock is treated as free.
class LockFile {
public:
    explicit LockFile(std::filesystem::path path) : path_(std::move(path)) {}
    ~LockFile() { close(); }
    LockFile(const LockFile&) = delete;
    LockFile& operator=(const LockFile&) = delete;

    // `number` must be below 2^31. Returns false if another process holds the lock. Deleting the
    // lock file invalidates its locks, so call this again before each write that the lock protects.
    bool try_lock(std::uint32_t number);
    void unlock(std::uint32_t number);
    bool is_held_by_this_process(std::uint32_t number) const {
        return locked_numbers_.count(number) > 0;
    }
    // Does not create the lock file.
    bool is_held_by_other_process(std::uint32_t number);

private:
    static constexpr std::intptr_t invalid_handle = -1; // on Windows too

    // Makes `handle_` refer to the current file at `path_`. Returns false if there is none.
    bool open(bool create);
    void close();

    std::filesystem::path path_;
    std::intptr_t handle_ = invalid_handle;
    std::set<std::uint32_t> locked_numbers_; // through `handle_`
};

} // namespace gomoku::platform
