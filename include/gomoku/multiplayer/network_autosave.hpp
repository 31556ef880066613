// Keeps each round of a network game in one game file.
//
// A change is written to the resume state, then to the game file, and only then sent. The resume
// state names the game file before it exists, so a process that is killed at any point resumes in
// the same file.
//
// If the game file has moves that the shared game lacks, the resume state is outdated. Saving is
// then suspended until the peer reconnects and restores those moves. If it does not restore them,
// the game continues in a new file.
#pragma once

#include "gomoku/app/game_controller.hpp"
#include "gomoku/multiplayer/network_context.hpp"
#include "gomoku/storage/autosave.hpp"

#include <optional>
#include <string>

namespace gomoku {

class NetworkAutosave {
public:
    NetworkAutosave(NetworkContext& network, Autosave& autosave)
        : network_(network), autosave_(autosave) {}

    // Writes the resume state, and copies the shared game into `controller`. A new round becomes a
    // new game in its own file.
    void copy_shared_game(GameController& controller);
    // Writes the game file.
    void save_changes(const GameController& controller);
    // Releases the game file, so that `autosave` can be used for a local game.
    void close_game();

    bool is_suspended() const { return is_suspended_; }

private:
    std::optional<ReadResult> select_game_file(const net::SharedGame& shared_game);

    NetworkContext& network_;
    Autosave& autosave_;
    std::string file_name_; // of the round in the controller
    bool is_suspended_ = false;
};

} // namespace gomoku
