// Lock N is byte N of the file. Both systems can lock bytes that lie past a file's end.
#include "gomoku/platform/lock_file.hpp"

#include "gomoku/platform/windows.hpp"

#ifndef _WIN32
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>
#endif

namespace gomoku::platform {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32

HANDLE to_native_handle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

std::intptr_t open_handle(const fs::path& path, bool create) {
    return reinterpret_cast<std::intptr_t>(
        CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    create ? OPEN_ALWAYS : OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
}

void close_handle(std::intptr_t handle) {
    CloseHandle(to_native_handle(handle));
}

bool is_same_file(std::intptr_t handle, const fs::path& path) {
    const std::intptr_t path_handle = open_handle(path, false);
    if (to_native_handle(path_handle) == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION; // busy, but not deleted
    }
    BY_HANDLE_FILE_INFORMATION handle_info{};
    BY_HANDLE_FILE_INFORMATION path_info{};
    GetFileInformationByHandle(to_native_handle(handle), &handle_info);
    GetFileInformationByHandle(to_native_handle(path_handle), &path_info);
    close_handle(path_handle);
    return handle_info.dwVolumeSerialNumber == path_info.dwVolumeSerialNumber &&
           handle_info.nFileIndexHigh == path_info.nFileIndexHigh &&
           handle_info.nFileIndexLow == path_info.nFileIndexLow;
}

bool try_lock_byte(std::intptr_t handle, std::uint32_t offset) {
    return ::LockFile(to_native_handle(handle), offset, 0, 1, 0) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock_byte(std::intptr_t handle, std::uint32_t offset) {
    UnlockFile(to_native_handle(handle), offset, 0, 1, 0);
}

// Windows can test a lock only by trying to acquire it.
bool is_byte_locked(std::intptr_t handle, std::uint32_t offset) {
    if (!try_lock_byte(handle, offset)) {
        return true;
    }
    unlock_byte(handle, offset);
    return false;
}

#else

using Region = struct flock;
using FileStatus = struct stat;

Region make_byte_region(std::uint32_t number, short type) {
    Region region{};
    region.l_type = type;
    region.l_whence = SEEK_SET;
    region.l_start = static_cast<off_t>(number);
    region.l_len = 1;
    return region;
}

std::intptr_t open_handle(const fs::path& path, bool create) {
    constexpr mode_t owner_only = 0600;
    return ::open(path.c_str(), O_RDWR | O_CLOEXEC | (create ? O_CREAT : 0), owner_only);
}

void close_handle(std::intptr_t handle) {
    ::close(static_cast<int>(handle));
}

bool is_same_file(std::intptr_t handle, const fs::path& path) {
    FileStatus handle_info{};
    FileStatus path_info{};
    return fstat(static_cast<int>(handle), &handle_info) == 0 &&
           stat(path.c_str(), &path_info) == 0 && handle_info.st_dev == path_info.st_dev &&
           handle_info.st_ino == path_info.st_ino;
}

bool try_lock_byte(std::intptr_t handle, std::uint32_t offset) {
    Region region = make_byte_region(offset, F_WRLCK);
    return fcntl(static_cast<int>(handle), F_SETLK, &region) == 0 ||
           (errno != EACCES && errno != EAGAIN);
}

void unlock_byte(std::intptr_t handle, std::uint32_t offset) {
    Region region = make_byte_region(offset, F_UNLCK);
    fcntl(static_cast<int>(handle), F_SETLK, &region);
}

bool is_byte_locked(std::intptr_t handle, std::uint32_t offset) {
    Region region = make_byte_region(offset, F_WRLCK);
    return fcntl(static_cast<int>(handle), F_GETLK, &region) == 0 && region.l_type != F_UNLCK;
}

#endif

} // namespace

bool LockFile::open(bool create) {
    if (handle_ == invalid_handle || !is_same_file(handle_, path_)) {
        close();
        handle_ = open_handle(path_, create);
    }
    return handle_ != invalid_handle;
}

void LockFile::close() {
    if (handle_ != invalid_handle) {
        close_handle(std::exchange(handle_, invalid_handle));
    }
    locked_numbers_.clear();
}

bool LockFile::try_lock(std::uint32_t number) {
    if (!open(true) || is_held_by_this_process(number)) {
        return true;
    }
    if (!try_lock_byte(handle_, number)) {
        return false;
    }
    locked_numbers_.insert(number);
    return true;
}

void LockFile::unlock(std::uint32_t number) {
    if (locked_numbers_.erase(number) > 0) {
        unlock_byte(handle_, number);
    }
}

bool LockFile::is_held_by_other_process(std::uint32_t number) {
    return open(false) && !is_held_by_this_process(number) && is_byte_locked(handle_, number);
}

} // namespace gomoku::platform
