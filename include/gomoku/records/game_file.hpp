// The file of one game that this process is playing. A save completes before the call returns,
// unless another program has the file open; it then completes in the background.
#pragma once

#include "gomoku/platform/retry_worker.hpp"

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

namespace gomoku {

class GameFile {
public:
    struct Version {
        std::string text; // empty deletes the file
        bool is_finished = false;
    };

    // `path` need not exist. A save moves the file to the directory that matches `is_finished`.
    GameFile(std::filesystem::path path, std::filesystem::path finished_directory,
             std::filesystem::path unfinished_directory);

    std::filesystem::path get_path() const;
    // True if the file holds other bytes than this object last read or wrote.
    bool is_modified_externally() const;
    bool has_pending_save() const;

    // Supersedes a pending save. Throws std::system_error, and then keeps `version` pending.
    void save(Version version);
    // Blocks until no save is pending. Throws std::system_error.
    void flush() { worker_.finish_steps(); }

private:
    bool run_next_step();
    void commit_temporary_file();
    void move_to(const std::filesystem::path& directory);

    const std::filesystem::path finished_directory_;
    const std::filesystem::path unfinished_directory_;

    mutable std::mutex mutex_; // guards the members below, up to `worker_`
    std::filesystem::path path_;
    std::optional<std::string> stored_text_;    // absent if the file was missing or unreadable
    std::optional<std::string> temporary_text_; // written, but not yet renamed to `path_`
    std::optional<Version> pending_version_;
    bool is_text_written_ = false; // of `pending_version_`

    platform::RetryWorker worker_; // last, so that its thread stops first
};

} // namespace gomoku
