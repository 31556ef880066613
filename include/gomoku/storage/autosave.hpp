// Keeps the game in the repository, and knows what its record holds besides the moves.
//
// A process has one Autosave: POSIX locks belong to the process, so two repositories would release
// each other's locks.
#pragma once

#include "gomoku/app/context.hpp"
#include "gomoku/app/game_controller.hpp"
#include "gomoku/records/game_repository.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace gomoku {

class Autosave {
public:
    Autosave(const AppContext& context, const std::optional<std::filesystem::path>& data_directory);
    // Completes pending saves, and reports a failure on standard error.
    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    GameRepository& get_repository() { return repository_; }

    // Loads `record` into `controller` copy-on-write. No file is written until the user plays a
    // move that `record` does not contain, and the copy is unrated.
    void open_copy_on_write(GameController& controller, Record record);
    // Loads the game into `controller`, to continue in the file that the repository has acquired.
    void open_in_place(GameController& controller, ReadResult result);
    // Releases the current game's file, which stays as it is.
    void close_game();

    const Record& get_last_record() const { return record_; }
    bool is_copy_on_write() const { return is_copy_on_write_; }

    // Call after each change to the game. A failure is shown as a notice, once.
    void save_changes(const GameController& controller);
    // Writes `record`, the current game, even if it is copy-on-write. Throws UserError.
    std::filesystem::path save_now(Record record);

    // The controller's game, with the names and comments that still apply to it.
    Record build_record(const GameController& controller) const;

private:
    void start_record(GameController& controller, Record record);
    bool has_new_moves(const GameController& controller) const;
    void archive_finished_games(const Game& game);
    void write_record(const Record& record);

    const AppContext& context_;
    GameRepository repository_;
    Record record_;                        // as it was last opened or saved
    std::vector<Record> finished_records_; // endings of this game that were undone
    int game_id_ = 0;
    bool is_copy_on_write_ = false;
    bool has_unsaved_changes_ = false; // the last write failed
    bool has_warned_ = false;
};

} // namespace gomoku
