#include "gomoku/records/game_repository.hpp"

#include "gomoku/platform/files.hpp"
#include "gomoku/platform/local_time.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/shared_files.hpp"
#include "gomoku/records/game_order.hpp"
#include "gomoku/records/sgf.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

// The FNV-1a hash of the name, reduced to 31 bits. Every version of the program must agree on it.
std::uint32_t compute_lock_number(const fs::path& file) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : platform::to_utf8(file.filename())) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    }
    return hash / 2;
}

void append_sgf_files(const fs::path& directory, std::size_t max_count,
                      std::vector<fs::path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(directory, error);
         !error && entry != fs::directory_iterator() && files.size() < max_count;
         entry.increment(error)) {
        std::error_code ignored;
        if (to_lowercase(platform::to_utf8(entry->path().extension())) == ".sgf" &&
            entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
}

bool is_unfinished(const fs::path& file) {
    try {
        return !read_record_file(file).record.game.is_over();
    } catch (const RecordError&) {
        return false;
    } catch (const std::system_error&) {
        return false;
    }
}

} // namespace

std::string make_random_id(std::size_t length) {
    constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
    std::random_device random_device;
    std::string id;
    std::generate_n(std::back_inserter(id), length,
                    [&] { return alphabet[random_device() % alphabet.size()]; });
    return id;
}

std::string make_game_file_name() {
    using namespace std::chrono;
    const system_clock::time_point now = system_clock::now();
    const auto millisecond = duration_cast<milliseconds>(now.time_since_epoch()).count() % 1000;
    return platform::format_local_time(now, "%Y-%m-%d_%H%M%S_") +
           std::to_string(1000 + millisecond).substr(1) + "-" + make_random_id(6) + ".sgf";
}

GameRepository::GameRepository(const std::optional<fs::path>& data_directory)
    : path_(data_directory ? *data_directory / "games" : fs::path()),
      unfinished_directory_(data_directory ? path_ / "unfinished" : fs::path()),
      lock_file_(data_directory ? *data_directory / "games.lock" : fs::path()) {}

std::vector<fs::path> GameRepository::list_files(GameFilter filter, std::size_t max_count) const {
    std::vector<fs::path> files;
    append_sgf_files(unfinished_directory_, max_count, files);
    if (filter == GameFilter::all) {
        append_sgf_files(path_, max_count, files);
    }
    return files;
}

std::vector<fs::path> GameRepository::list_newest_first(GameFilter filter) const {
    return sort_newest_first(list_files(filter));
}

fs::path GameRepository::resolve_current_path(const fs::path& file) const {
    for (const fs::path& candidate :
         {file, path_ / file.filename(), unfinished_directory_ / file.filename()}) {
        if (std::error_code ignored; fs::exists(candidate, ignored)) {
            return candidate;
        }
    }
    return file;
}

bool GameRepository::has_game_to_resume() {
    constexpr std::size_t sample_size = 32; // more games than anyone has open at once
    const std::vector<fs::path> sample = list_files(GameFilter::unfinished, sample_size);
    return std::any_of(sample.begin(), sample.end(), [&](const fs::path& file) {
        return file != get_acquired_file() && !is_in_use(file) && is_unfinished(file);
    });
}

void GameRepository::remove_stale_temporary_files(GameFilter filter) {
    platform::remove_stale_temporary_files(unfinished_directory_, lock_file_, compute_lock_number);
    if (filter == GameFilter::all) {
        platform::remove_stale_temporary_files(path_, lock_file_, compute_lock_number);
    }
}

std::optional<fs::path> GameRepository::get_acquired_file() const {
    return acquired_file_ ? std::optional(acquired_file_->get_path()) : std::nullopt;
}

bool GameRepository::is_in_use(const fs::path& file) {
    return lock_file_.is_held_by_other_process(compute_lock_number(file));
}

// Locks before reading, since another process may still be appending moves until then.
std::optional<ReadResult> GameRepository::acquire_file(const fs::path& file) {
    const std::uint32_t number = compute_lock_number(file);
    const bool is_new_lock =
        !acquired_file_ || compute_lock_number(acquired_file_->get_path()) != number;
    if (is_new_lock) {
        close_released_file(file);
    } else {
        flush_file(*acquired_file_);
    }
    if (!lock_file_.try_lock(number)) {
        return std::nullopt;
    }
    try {
        const fs::path path = resolve_current_path(file); // a flush may have moved it
        ReadResult result = read_record_file(path);
        if (is_new_lock) {
            release_file();
        }
        acquired_file_ = std::make_unique<GameFile>(path, path_, unfinished_directory_);
        return result;
    } catch (...) {
        if (is_new_lock) {
            lock_file_.unlock(number);
        }
        throw;
    }
}

void GameRepository::release_file() {
    if (acquired_file_) {
        released_files_.push_back(std::move(acquired_file_));
    }
    for (std::unique_ptr<GameFile>& file : std::exchange(released_files_, {})) {
        if (file->has_pending_save()) {
            released_files_.push_back(std::move(file));
        } else {
            close_file(std::move(file));
        }
    }
}

void GameRepository::store_record(const Record& record) {
    if (path_.empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    platform::create_private_directories(unfinished_directory_);
    if (!acquired_file_ && !file_name_.empty()) {
        const fs::path path = unfinished_directory_ / platform::to_path(file_name_);
        close_released_file(path);
        try_acquire_file(resolve_current_path(path));
    } else if (acquired_file_ && !try_keep_ownership(*acquired_file_)) {
        close_file(std::move(acquired_file_));
    }
    while (!acquired_file_) {
        try_acquire_file(unfinished_directory_ / make_game_file_name());
    }
    acquired_file_->save({write_sgf(record), record.game.is_over()});
}

void GameRepository::discard_file() {
    if (acquired_file_ && try_keep_ownership(*acquired_file_)) {
        acquired_file_->save({});
    }
    release_file();
}

// An error in one file does not prevent the others from being saved.
void GameRepository::close_files() {
    release_file();
    std::exception_ptr last_error;
    for (std::unique_ptr<GameFile>& file : std::exchange(released_files_, {})) {
        try {
            flush_file(*file);
        } catch (const std::system_error&) {
            last_error = std::current_exception();
        }
        close_file(std::move(file));
    }
    if (last_error) {
        std::rethrow_exception(last_error);
    }
}

void GameRepository::try_acquire_file(const fs::path& path) {
    if (lock_file_.try_lock(compute_lock_number(path))) {
        acquired_file_ = std::make_unique<GameFile>(path, path_, unfinished_directory_);
    }
}

// Renews the lock, which is lost if games.lock is deleted.
bool GameRepository::try_keep_ownership(const GameFile& file) {
    return lock_file_.try_lock(compute_lock_number(file.get_path())) &&
           !file.is_modified_externally();
}

void GameRepository::flush_file(GameFile& file) {
    if (file.has_pending_save() && try_keep_ownership(file)) {
        file.flush();
    }
}

// Drops a pending save. The worker thread must stop before the lock is released.
void GameRepository::close_file(std::unique_ptr<GameFile> file) {
    const std::uint32_t number = compute_lock_number(file->get_path());
    file.reset();
    lock_file_.unlock(number);
}

// Completes the save first, so that reopening the game finds its last move.
void GameRepository::close_released_file(const fs::path& path) {
    const auto match =
        std::find_if(released_files_.begin(), released_files_.end(), [&](const auto& file) {
            return compute_lock_number(file->get_path()) == compute_lock_number(path);
        });
    if (match != released_files_.end()) {
        flush_file(**match);
        close_file(std::move(*match));
        released_files_.erase(match);
    }
}

} // namespace gomoku
