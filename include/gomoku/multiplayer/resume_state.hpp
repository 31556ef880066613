// What one side stores so that it can reconnect to its peer after the process has exited. The
// format is in docs/internals/network-protocol.md.
#pragma once

#include "gomoku/net/recovery.hpp"
#include "gomoku/platform/lock_file.hpp"
#include "gomoku/platform/sockets.hpp"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace gomoku {

struct ResumeState {
    platform::Endpoint endpoint; // where the host listens, or where the guest connects
    std::string key;             // the guest's; a host has none until a guest has joined
    std::string game_file_name;  // in the game repository; the file may not exist yet
    std::optional<net::SharedGame> shared_game; // a guest has none before its first connection
    net::RecoveryState recovery;
    bool is_result_pending = false; // one side has not yet stored the round's result
    bool is_undo_pending = false;   // the game file may still have moves that were undone
};

std::string serialize_resume_state(const ResumeState& state);
// Returns std::nullopt if `text` is incomplete or invalid.
std::optional<ResumeState> parse_resume_state(const std::string& text);

struct ResumeStateId {
    net::PeerRole role = net::PeerRole::host;
    std::string code; // from the user, never from a peer
};

// An older unfinished game is considered abandoned.
constexpr std::chrono::hours max_reminder_age{24};

// Returns the most recently written state of `role`, or of either role, within `max_age`.
std::optional<ResumeStateId>
find_latest_resume_state(std::optional<net::PeerRole> role,
                         std::optional<std::chrono::hours> max_age = std::nullopt);

// A process may have only one instance, since closing the lock file releases all of its locks.
class ResumeStateFile {
public:
    // Also removes the temporary files that killed processes have left in the directory.
    explicit ResumeStateFile(const ResumeStateId& id);

    const std::filesystem::path& get_path() const { return path_; }
    // False if another process has locked the file. It then reads as missing, and is never written.
    bool is_owned() const { return is_owned_; }

    // Returns std::nullopt if the file does not exist. Throws UserError if it is corrupt.
    std::optional<ResumeState> read_state() const;
    // Throws std::system_error.
    void write_state(const ResumeState& state);
    void remove_state();

private:
    std::filesystem::path path_;
    platform::LockFile lock_file_;
    bool is_owned_;
    std::string stored_text_;
};

} // namespace gomoku
