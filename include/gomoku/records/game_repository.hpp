// The directory of saved games, with one SGF file per game:
//
//     games/                 finished games
//     games/unfinished/      the others, separate so that finding one needs no index
//     games.lock             empty; a lock in it marks each game that is being played
//
// A file's content overrides its location: a crash may leave a finished game in unfinished/.
#pragma once

#include "gomoku/platform/lock_file.hpp"
#include "gomoku/records/game_file.hpp"
#include "gomoku/records/record_reader.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {

enum class GameFilter { unfinished, all };

// Returns `length` random lowercase letters and digits, with 5 bits of entropy each.
std::string make_random_id(std::size_t length);

// Returns a name such as "2027-01-02_090550_481-k3x9qa.sgf": the time in milliseconds, so that
// names sort chronologically, and a random suffix, so that they are unique.
std::string make_game_file_name();

class GameRepository {
public:
    // `data_directory` is usually platform::get_data_directory(). If it is std::nullopt, the
    // repository is empty and read-only.
    explicit GameRepository(const std::optional<std::filesystem::path>& data_directory);

    const std::filesystem::path& get_path() const { return path_; }

    // The order is unspecified. A missing or unreadable directory is treated as empty.
    std::vector<std::filesystem::path> list_files(GameFilter filter,
                                                  std::size_t max_count = SIZE_MAX) const;
    // Sorts by the timestamp in each game.
    std::vector<std::filesystem::path> list_newest_first(GameFilter filter) const;
    // Returns the current path of a listed `file`, which moves when its game ends.
    std::filesystem::path resolve_current_path(const std::filesystem::path& file) const;
    // Takes constant time, regardless of the number of games.
    bool has_game_to_resume();
    // Removes the temporary files that killed processes have left. Call it while no save is
    // pending.
    void remove_stale_temporary_files(GameFilter filter);

    // A process holds at most one file, which no other process can then acquire.
    std::optional<std::filesystem::path> get_acquired_file() const;
    bool is_in_use(const std::filesystem::path& file); // by another process
    // Reads and locks `file`, and releases the previous file. Returns std::nullopt if another
    // process holds it. Throws as read_record_file() does. On failure, the state is unchanged.
    std::optional<ReadResult> acquire_file(const std::filesystem::path& file);
    void release_file();

    // While `file_name` is not empty, store_record() uses it instead of a generated name when no
    // file is held, and overwrites any file of that name. If another process holds that file, it
    // generates a name.
    void set_file_name(std::string file_name) { file_name_ = std::move(file_name); }
    // Writes to the held file. It starts a new one if none is held, or if another process has taken
    // or changed that file, which a deleted games.lock allows. Throws std::system_error.
    void store_record(const Record& record);
    // Deletes the held file, if any. Throws std::system_error.
    void discard_file();
    // Releases every file. First it completes the saves that wait for a busy file, and retries
    // those that failed. Throws std::system_error.
    void close_files();

private:
    void try_acquire_file(const std::filesystem::path& path);
    bool try_keep_ownership(const GameFile& file);
    void flush_file(GameFile& file);
    void close_file(std::unique_ptr<GameFile> file);
    void close_released_file(const std::filesystem::path& path);

    std::filesystem::path path_;
    std::filesystem::path unfinished_directory_;
    std::string file_name_;
    platform::LockFile lock_file_;
    std::unique_ptr<GameFile> acquired_file_;
    // Still locked, since a save was pending.
    std::vector<std::unique_ptr<GameFile>> released_files_;
};

} // namespace gomoku
