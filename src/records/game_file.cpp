#include "gomoku/records/game_file.hpp"

#include "gomoku/platform/files.hpp"
#include "gomoku/records/record_reader.hpp"

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

// How long a file may stay busy before the save is reported as failed.
constexpr std::chrono::seconds busy_timeout{10};

std::optional<std::string> try_read_text(const fs::path& path) {
    try {
        return platform::read_file(path, max_record_megabytes * 1024 * 1024);
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

} // namespace

GameFile::GameFile(fs::path path, fs::path finished_directory, fs::path unfinished_directory)
    : finished_directory_(std::move(finished_directory)),
      unfinished_directory_(std::move(unfinished_directory)), path_(std::move(path)),
      stored_text_(try_read_text(path_)),
      worker_([this] { return run_next_step(); }, busy_timeout) {}

fs::path GameFile::get_path() const {
    const std::lock_guard lock(mutex_);
    return path_;
}

bool GameFile::is_modified_externally() const {
    const std::lock_guard lock(mutex_);
    const std::optional<std::string> text = try_read_text(path_);
    return text && text != stored_text_;
}

bool GameFile::has_pending_save() const {
    const std::lock_guard lock(mutex_);
    return pending_version_.has_value();
}

void GameFile::save(Version version) {
    {
        const std::lock_guard lock(mutex_);
        pending_version_ = std::move(version);
        is_text_written_ = false;
    }
    worker_.run_steps();
}

// The game is in exactly one file at every instant, and an unfinished one is in its directory.
// A temporary file is committed even if it is superseded: a scanner may hold each new temporary
// file in turn.
bool GameFile::run_next_step() {
    const std::lock_guard lock(mutex_);
    if (!pending_version_) {
        return false;
    }
    if (temporary_text_) {
        commit_temporary_file();
    } else if (pending_version_->text.empty()) {
        platform::remove_file(path_);
        pending_version_.reset();
    } else if (!is_text_written_) {
        if (!pending_version_->is_finished) {
            move_to(unfinished_directory_);
        }
        platform::write_temporary_file(path_, pending_version_->text);
        temporary_text_ = pending_version_->text;
        is_text_written_ = true;
    } else {
        move_to(pending_version_->is_finished ? finished_directory_ : unfinished_directory_);
        pending_version_.reset();
    }
    return true;
}

void GameFile::commit_temporary_file() {
    try {
        platform::commit_temporary_file(path_);
    } catch (const platform::FileBusyError&) {
        throw;
    } catch (const std::system_error&) {
        temporary_text_.reset(); // the temporary file was removed
        is_text_written_ = false;
        throw;
    }
    stored_text_ = std::exchange(temporary_text_, std::nullopt);
}

// Never replaces another game's file of the same name.
void GameFile::move_to(const fs::path& directory) {
    const fs::path target = directory / path_.filename();
    if (target != path_ && !fs::exists(target)) {
        if (fs::exists(path_)) {
            platform::rename_file(path_, target);
        }
        path_ = target;
    }
}

} // namespace gomoku
