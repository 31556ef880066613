// Whole-file reads and atomic writes: a crash never replaces a valid file with a partial one.
// Each function throws std::system_error on failure.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace gomoku::platform {

// Windows refuses to rename, replace or delete a file that another program, such as a virus
// scanner, has open. The same call can succeed later. Other systems never throw this.
class FileBusyError : public std::system_error {
public:
    using std::system_error::system_error;
};

// Fails with std::errc::file_too_large above `max_byte_count`, and with std::errc::is_a_directory
// for a directory.
std::string read_file(const std::filesystem::path& path, std::size_t max_byte_count);
// Reads the first `max_byte_count` bytes, or the whole file if it is shorter.
std::string read_file_prefix(const std::filesystem::path& path, std::size_t max_byte_count);

// Fails with std::errc::file_exists, and modifies nothing, if `path` exists.
void create_file(const std::filesystem::path& path, std::string_view bytes);

// Writes a temporary file in the same directory and renames it to `path`, so that a reader sees
// either the old or the new content. Blocks for up to 3 s while a file is busy.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

// The two steps of replace_file(), for a caller that must not block. The temporary file
// is `path` followed by `temporary_extension`. It survives a FileBusyError, so
// commit_temporary_file() can be retried.
constexpr const char* temporary_extension = ".gomoku-draft";
void write_temporary_file(const std::filesystem::path& path, std::string_view bytes);
void commit_temporary_file(const std::filesystem::path& path);

// Neither of these waits for a busy file. Removing a missing file succeeds.
void rename_file(const std::filesystem::path& source, const std::filesystem::path& destination);
void remove_file(const std::filesystem::path& path);

// Creates `path` and its missing parents, accessible only to the current user.
void create_private_directories(const std::filesystem::path& path);

} // namespace gomoku::platform
