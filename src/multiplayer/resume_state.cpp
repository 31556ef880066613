#include "gomoku/multiplayer/resume_state.hpp"

#include "gomoku/messages/network.hpp"
#include "gomoku/platform/directories.hpp"
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/shared_files.hpp"
#include "gomoku/ui/user_error.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <variant>

namespace gomoku {
namespace {

namespace fs = std::filesystem;
using net::PeerRole;

constexpr std::size_t max_file_bytes = 4 * net::max_line_length;
constexpr PeerRole roles[] = {PeerRole::host, PeerRole::guest};

std::string get_role_name(PeerRole role) {
    return role == PeerRole::host ? "host" : "guest";
}

// Returns an empty path if there is no data directory.
fs::path get_network_path(const std::string& file_name) {
    const std::optional<fs::path> data_directory = platform::get_data_directory();
    return data_directory ? *data_directory / "network" / file_name : fs::path();
}

fs::path get_state_path(const ResumeStateId& id) {
    return get_network_path(get_role_name(id.role) + "-" + id.code + ".txt");
}

std::uint32_t get_lock_number(const fs::path& path) {
    constexpr std::size_t lock_count = std::size_t{1} << 31U;
    const std::size_t hash = std::hash<std::string>()(platform::to_utf8(path.filename()));
    return static_cast<std::uint32_t>(hash % lock_count);
}

// Each line is a name and a value.
std::map<std::string, std::string> parse_fields(std::string text) {
    std::replace(text.begin(), text.end(), '\r', '\n');
    std::map<std::string, std::string> values;
    std::istringstream lines(text);
    for (std::string name, value; lines >> name && std::getline(lines, value);) {
        values[name] = value.substr(std::min(value.find_first_not_of(' '), value.size()));
    }
    return values;
}

std::optional<net::SharedGame> parse_shared_game(PeerRole role, const std::string& text) {
    const std::optional<net::ProtocolMessage> message = net::parse_message(text);
    const net::GameSnapshot* snapshot =
        message ? std::get_if<net::GameSnapshot>(&*message) : nullptr;
    return snapshot ? net::SharedGame::restore_snapshot(*snapshot, role) : std::nullopt;
}

std::optional<net::Checkpoint> parse_checkpoint(const std::string& text) {
    const std::optional<net::ProtocolMessage> message = net::parse_message(text);
    const net::Checkpoint* checkpoint = message ? std::get_if<net::Checkpoint>(&*message) : nullptr;
    return checkpoint ? std::optional(*checkpoint) : std::nullopt;
}

// The commit log is stored as this side's own checkpoint would send it.
std::string serialize_recovery_state(const ResumeState& state) {
    const net::RecoveryState& recovery = state.recovery;
    std::string text = "secret " + recovery.secret + "\n";
    if (state.shared_game) {
        const net::Replica replica = {*state.shared_game, recovery.log};
        text += "log " + net::serialize_message(net::make_checkpoint(replica, PeerRole::host, "")) +
                "\n";
    }
    if (recovery.peer_checkpoint) {
        text += "peer " + net::serialize_message(*recovery.peer_checkpoint) + "\n";
    }
    return text + (state.is_result_pending ? "result pending\n" : "") +
           (state.is_undo_pending ? "undo pending\n" : "");
}

// Each of these lines is optional.
net::RecoveryState parse_recovery_state(std::map<std::string, std::string>& values) {
    return {values["secret"], parse_checkpoint(values["log"]).value_or(net::Checkpoint()).log,
            parse_checkpoint(values["peer"])};
}

} // namespace

// A snapshot has only its sender's resignation, so the game is stored as a snapshot of each role.
std::string serialize_resume_state(const ResumeState& state) {
    std::string text = "address " + state.endpoint.host + "\nport " +
                       std::to_string(state.endpoint.port) + "\nkey " + state.key + "\nfile " +
                       state.game_file_name + "\n";
    for (const PeerRole role : roles) {
        text += get_role_name(role) + " " +
                net::serialize_message(
                    state.shared_game ? net::ProtocolMessage(state.shared_game->make_snapshot(role))
                                      : net::EmptySnapshot()) +
                "\n";
    }
    return text + serialize_recovery_state(state) + "end\n";
}

std::optional<ResumeState> parse_resume_state(const std::string& text) {
    std::map<std::string, std::string> values = parse_fields(text + "\n");
    // Without its address, a host would listen on all addresses.
    for (const char* name : {"address", "port", "key", "file", "host", "guest", "end"}) {
        if (values.count(name) == 0) {
            return std::nullopt;
        }
    }
    ResumeState state;
    state.endpoint.host = values["address"];
    state.key = values["key"];
    state.game_file_name = values["file"];
    state.recovery = parse_recovery_state(values);
    state.is_result_pending = values["result"] == "pending";
    state.is_undo_pending = values["undo"] == "pending";
    const std::optional<net::SharedGame> host_game =
        parse_shared_game(PeerRole::host, values["host"]);
    const std::optional<net::SharedGame> guest_game =
        parse_shared_game(PeerRole::guest, values["guest"]);
    if (host_game && guest_game) {
        state.shared_game = net::SharedGame::merge_games(*host_game, *guest_game);
    }
    std::uint16_t port = 0;
    const bool is_valid =
        std::istringstream(values["port"]) >> port &&
        (state.key.empty() || net::is_token(state.key)) &&
        (state.shared_game || values["host"] == net::serialize_message(net::EmptySnapshot()));
    state.endpoint.port = port;
    return is_valid ? std::optional(state) : std::nullopt;
}

std::optional<ResumeStateId> find_latest_resume_state(std::optional<PeerRole> role,
                                                      std::optional<std::chrono::hours> max_age) {
    std::optional<ResumeStateId> latest;
    fs::file_time_type latest_time =
        max_age ? fs::file_time_type::clock::now() - *max_age : fs::file_time_type::min();
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(get_network_path(""), ignored)) {
        const std::string stem = platform::to_utf8(entry.path().stem());
        const fs::file_time_type time = entry.last_write_time(ignored);
        for (const PeerRole candidate_role : roles) {
            const ResumeStateId id = {candidate_role, stem.substr(stem.find('-') + 1)};
            if (role.value_or(candidate_role) == candidate_role && net::is_token(id.code) &&
                get_state_path(id) == entry.path() && time > latest_time) {
                latest = id;
                latest_time = time;
            }
        }
    }
    return latest;
}

ResumeStateFile::ResumeStateFile(const ResumeStateId& id)
    : path_(get_state_path(id)), lock_file_(get_network_path("locks")) {
    try {
        platform::create_private_directories(path_.parent_path());
    } catch (const std::system_error&) {
        // write_state() will fail too, and that failure is reported.
    }
    platform::remove_stale_temporary_files(path_.parent_path(), lock_file_, get_lock_number);
    is_owned_ = lock_file_.try_lock(get_lock_number(path_));
}

std::optional<ResumeState> ResumeStateFile::read_state() const {
    if (std::error_code ignored; !is_owned_ || !fs::exists(path_, ignored)) {
        return std::nullopt;
    }
    try {
        if (std::optional<ResumeState> state =
                parse_resume_state(platform::read_file(path_, max_file_bytes))) {
            return state;
        }
    } catch (const std::system_error&) {
        // A file that is too large or unreadable is reported as corrupt.
    }
    throw UserError(text::resume_state_corrupt, {platform::to_utf8(path_)});
}

void ResumeStateFile::write_state(const ResumeState& state) {
    const std::string text = serialize_resume_state(state);
    if (path_.empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    if (!is_owned_ || text == stored_text_) {
        return;
    }
    // The data directory may have been deleted, and the lock with it.
    platform::create_private_directories(path_.parent_path());
    if (lock_file_.try_lock(get_lock_number(path_))) {
        platform::replace_file(path_, text);
        stored_text_ = text;
    }
}

void ResumeStateFile::remove_state() {
    if (std::error_code ignored; is_owned_) {
        fs::remove(path_, ignored);
        stored_text_.clear();
    }
}

} // namespace gomoku
