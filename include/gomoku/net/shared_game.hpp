// One peer's copy of a network game. It validates each action against the rules.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/net/protocol.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::net {

class SharedGame {
public:
    SharedGame(std::string session_id, const GameConfig& config, int round = 1);
    // Returns `sender`'s copy, or std::nullopt if an action is illegal.
    static std::optional<SharedGame> restore_snapshot(const GameSnapshot& snapshot,
                                                      PeerRole sender);
    GameSnapshot make_snapshot(PeerRole sender) const;

    const std::string& get_session_id() const { return session_id_; }
    const GameConfig& get_config() const { return config_; }
    int get_round() const { return round_; }
    const std::vector<Action>& get_actions() const { return actions_; }
    const std::optional<Swap2>& get_swap2() const { return swap2_; }
    // With its result, which may be a resignation.
    Game get_game() const;
    bool is_over() const { return board_game_.is_over() || has_resignation(); }
    bool is_same_round(const SharedGame& other) const {
        return session_id_ == other.session_id_ && round_ == other.round_;
    }
    // True if this is the same round as `earlier`, and starts with all of its actions.
    bool is_extension_of(const SharedGame& earlier) const;

    // The role whose turn it is. There is exactly one, even when the game is over.
    PeerRole get_active_role() const;
    Stone get_color(PeerRole role) const;
    // Ignores resignations, since `action` may have been in flight during one.
    bool is_legal(const Action& action) const;
    void apply_action(const Action& action);

    bool has_resigned(PeerRole role) const;
    void resign_game(PeerRole role);

    bool is_proposal_allowed(ProposalType type) const;
    // An undo for a role without any action changes nothing.
    void commit_proposal(ProposalType type);
    // If the actions diverge from those of `remote`, and all local ones from that index on belong
    // to `role`, removes and returns them.
    std::vector<Action> extract_conflicting_actions(const SharedGame& remote, PeerRole role);

    // Returns the common actions of both copies, followed by a side's own actions that the other
    // never received, or std::nullopt if the copies cannot be of the same game. The result may lack
    // actions of either copy, which merge_replicas() checks.
    static std::optional<SharedGame> merge_games(SharedGame host_game, SharedGame guest_game);

private:
    PeerRole get_first_player() const;
    bool has_resignation() const { return has_host_resigned_ || has_guest_resigned_; }
    SharedGame copy_prefix(std::size_t action_count) const;
    std::size_t count_common_actions(const SharedGame& other) const;
    bool is_suffix_by_role(std::size_t start_index, PeerRole role) const;

    std::string session_id_;
    GameConfig config_;
    int round_;
    std::vector<Action> actions_;
    std::vector<PeerRole> action_roles_; // of each action
    Game board_game_;
    std::optional<Swap2> swap2_;
    bool has_host_resigned_ = false;
    bool has_guest_resigned_ = false;
};

// The proposal to undo the last action of `role` and all later actions.
constexpr ProposalType get_undo_proposal(PeerRole role) {
    return role == PeerRole::host ? ProposalType::undo_host : ProposalType::undo_guest;
}

} // namespace gomoku::net
