#include "gomoku/platform/files.hpp"

#include "gomoku/platform/retry_worker.hpp"
#include "gomoku/platform/windows.hpp"

#include <cerrno>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace gomoku::platform {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

#ifdef _WIN32

File open_for_reading(const fs::path& path) {
    return File(_wfopen(path.c_str(), L"rb"));
}

// MinGW's C library has no "x" mode.
File open_exclusive(const fs::path& path) {
    const int handle =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return File(handle < 0 ? nullptr : _fdopen(handle, "wb"));
}

void sync_to_disk(std::FILE* file) {
    _commit(_fileno(file));
}

// Replacing an open file fails with ERROR_ACCESS_DENIED, as replacing a read-only one does.
[[noreturn]] void throw_windows_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
        code == ERROR_ACCESS_DENIED) {
        throw FileBusyError(std::make_error_code(std::errc::permission_denied));
    }
    throw std::system_error(static_cast<int>(code), std::system_category());
}

#else

File open_for_reading(const fs::path& path) {
    return File(std::fopen(path.c_str(), "rb"));
}

File open_exclusive(const fs::path& path) {
    return File(std::fopen(path.c_str(), "wbx"));
}

void sync_to_disk(std::FILE* file) {
    fsync(fileno(file));
}

#endif

std::system_error get_last_error() {
    return {errno, std::generic_category()};
}

std::system_error make_system_error(std::errc code) {
    return {std::make_error_code(code)};
}

void try_remove_file(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

// Replacing a symbolic link's target keeps the link.
fs::path resolve_symlink(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored) ? fs::weakly_canonical(path) : path;
}

// Always the same name, so that the next write removes a temporary file that a crash has left.
fs::path get_temporary_path(const fs::path& path) {
    return resolve_symlink(path) += temporary_extension;
}

} // namespace

std::string read_file(const fs::path& path, std::size_t max_byte_count) {
    std::error_code size_error; // a pipe has no size
    const std::uintmax_t size = fs::file_size(path, size_error);
    if (!size_error && size > max_byte_count) {
        throw make_system_error(std::errc::file_too_large);
    }
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        throw make_system_error(std::errc::is_a_directory);
    }
    const File file = open_for_reading(path);
    if (!file) {
        throw get_last_error();
    }
    constexpr std::size_t min_chunk_size = 4096;
    const std::size_t chunk_size =
        min_chunk_size + (size_error ? 0 : static_cast<std::size_t>(size));
    std::string bytes;
    while (std::feof(file.get()) == 0) {
        const std::size_t offset = bytes.size();
        bytes.resize(offset + chunk_size);
        bytes.resize(offset + std::fread(&bytes[offset], 1, chunk_size, file.get()));
        if (std::ferror(file.get()) != 0) {
            throw get_last_error();
        }
        if (bytes.size() > max_byte_count) {
            throw make_system_error(std::errc::file_too_large);
        }
    }
    return bytes;
}

std::string read_file_prefix(const fs::path& path, std::size_t max_byte_count) {
    const File file = open_for_reading(path);
    if (!file) {
        throw get_last_error();
    }
    static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0)); // saves a system call
    std::string bytes(max_byte_count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) {
        throw get_last_error();
    }
    return bytes;
}

void create_file(const fs::path& path, std::string_view bytes) {
    File file = open_exclusive(path);
    if (!file) {
        throw get_last_error();
    }
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        const int code = errno;
        file.reset();
        try_remove_file(path);
        throw std::system_error(code, std::generic_category());
    }
    // Otherwise a power failure could persist the directory entry without the data.
    sync_to_disk(file.get());
}

void replace_file(const fs::path& path, std::string_view bytes) {
    constexpr std::chrono::seconds busy_timeout{3};
    int step_count = 0;
    const auto run_next_step = [&] {
        if (step_count == 0) {
            write_temporary_file(path, bytes);
        } else {
            commit_temporary_file(path);
        }
        return ++step_count < 2;
    };
    try {
        RetryWorker(run_next_step, busy_timeout).finish_steps();
    } catch (const FileBusyError&) {
        try_remove_file(get_temporary_path(path));
        throw;
    }
}

void write_temporary_file(const fs::path& path, std::string_view bytes) {
    const fs::path temporary_path = get_temporary_path(path);
    remove_file(temporary_path);
    create_file(temporary_path, bytes);
    std::error_code ignored;
    if (const fs::file_status old_status = fs::status(path, ignored); fs::exists(old_status)) {
        fs::permissions(temporary_path, old_status.permissions(), ignored);
    }
}

void commit_temporary_file(const fs::path& path) {
    try {
        rename_file(get_temporary_path(path), resolve_symlink(path));
    } catch (const FileBusyError&) {
        throw;
    } catch (const std::system_error&) {
        try_remove_file(get_temporary_path(path));
        throw;
    }
}

#ifdef _WIN32

// std::filesystem does not preserve the error code that identifies a busy file.
void rename_file(const fs::path& source, const fs::path& destination) {
    if (MoveFileExW(source.c_str(), destination.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
        throw_windows_error();
    }
}

void remove_file(const fs::path& path) {
    if (fs::exists(path) && DeleteFileW(path.c_str()) == 0) {
        throw_windows_error();
    }
}

#else

void rename_file(const fs::path& source, const fs::path& destination) {
    fs::rename(source, destination);
}

void remove_file(const fs::path& path) {
    fs::remove(path);
}

#endif

void create_private_directories(const fs::path& path) {
    std::error_code ignored;
    if (path.empty() || fs::is_directory(path, ignored)) {
        return;
    }
    if (path.has_relative_path()) {
        create_private_directories(path.parent_path());
    }
    if (fs::create_directory(path)) {
        fs::permissions(path, fs::perms::owner_all, ignored);
    }
}

} // namespace gomoku::platform
