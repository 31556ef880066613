// The lines that two computers exchange: see docs/network.md.
//
// No line holds free text. Each field is a number, a point, one of a few words, or a short run of
// letters and digits that is only ever compared, so nothing that a peer sends can be shown as it
// is.
#pragma once

#include "gomoku/game/rules.hpp"
#include "gomoku/game/swap2.hpp"

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gomoku::net {

constexpr int protocol_version = 1;
constexpr std::size_t max_line_length = 4096; // bytes; a full board of the largest size takes 1,900
constexpr std::size_t min_token_length = 4;
constexpr std::size_t max_token_length = 32;
constexpr int max_field_value = 999'999'999;

// A guest whose key starts with this supports Checkpoint and Restore. generate_token() has no '1'.
constexpr std::string_view checkpoint_key_prefix = "cp1";

enum class PeerRole { host, guest };

constexpr PeerRole get_other_role(PeerRole side) {
    return side == PeerRole::host ? PeerRole::guest : PeerRole::host;
}

// A stone, or a choice in a Swap2 opening.
using Action = std::variant<Point, Swap2Choice>;

// What the host has chosen.
struct GameConfig {
    Rule rule = Rule::freestyle;
    int board_size = Board::default_size;
    bool use_swap2 = false;
    PeerRole first_player = PeerRole::host; // of the first game; they then take turns

    bool operator==(const GameConfig& terms) const {
        return rule == terms.rule && board_size == terms.board_size &&
               use_swap2 == terms.use_swap2 && first_player == terms.first_player;
    }
};

// What needs both to agree.
enum class ProposalType { undo_host, undo_guest, rematch };

enum class CloseReason {
    quit,
    version_mismatch, // of the protocol
    wrong_code,       // is wrong
    game_full,        // the seat
    protocol_error,   // the other side broke the protocol or the rules
};

struct Hello {
    int version = protocol_version;
};
struct Join {
    std::string code;
    std::string key; // the guest's own, by which the host knows it again
};
struct Welcome {};
struct Ping {};
struct Bye {
    CloseReason reason = CloseReason::quit;
};
// One side's copy of the game.
struct GameSnapshot {
    std::string session_id; // of the sitting, which lasts through rematches
    int round = 1;
    GameConfig config;
    bool has_resigned = false; // the sender
    std::vector<Action> actions;
};
struct EmptySnapshot {};
struct Play {
    Action action;
};
struct Proposal {
    int revision = 0; // how many the game had seen on this connection: a later one voids the wish
    ProposalType type = ProposalType::rematch;
};
struct Decline {};
struct Commit {
    ProposalType type = ProposalType::rematch;
};
struct Resign {};

// A commit is an undo or a rematch that was carried out.
struct CommitLog {
    int commit_count = 0;                           // in this sitting
    ProposalType last_type = ProposalType::rematch; // meaningless while `count` is 0
    std::set<ProposalType> consents; // all that this side asked for since the last step or commit

    void record_commit(ProposalType wish) { *this = {commit_count + 1, wish, {}}; }
};
// The sender's whole state, for the receiver to store: see recovery.hpp.
struct Checkpoint {
    std::string tag; // authenticates the other fields, to the sender only
    CommitLog log;
    bool has_peer_resigned = false; // the receiver
    GameSnapshot snapshot;
};
// Returns the latest Checkpoint to the side that signed it.
struct Restore {
    std::optional<Checkpoint> checkpoint;
};

using ProtocolMessage = std::variant<Hello, Join, Welcome, Ping, Bye, GameSnapshot, EmptySnapshot,
                                     Play, Proposal, Decline, Commit, Resign, Checkpoint, Restore>;

// Codes, keys and ids: 4 to 32 lower-case ASCII letters and digits.
bool is_token(std::string_view word);

// Both are without the line's end. Nothing if the text is no line of the protocol.
std::optional<ProtocolMessage> parse_message(std::string_view text);
std::string serialize_message(const ProtocolMessage& line);

// Turns bytes into lines, however they were split on the way.
class MessageParser {
public:
    // The lines that these bytes complete. After junk or an overlong line, there are no more.
    std::vector<ProtocolMessage> feed_bytes(std::string_view bytes);
    bool has_failed() const { return has_failed_; }

private:
    std::string partial_line_;
    bool has_failed_ = false;
};

} // namespace gomoku::net
