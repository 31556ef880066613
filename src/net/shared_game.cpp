#include "gomoku/net/shared_game.hpp"

#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace gomoku::net {
namespace {

PeerRole get_undone_role(ProposalType type) {
    return type == ProposalType::undo_host ? PeerRole::host : PeerRole::guest;
}

} // namespace

SharedGame::SharedGame(std::string session_id, const GameConfig& config, int round)
    : session_id_(std::move(session_id)), config_(config), round_(round),
      board_game_(Board(config.board_size), config.rule),
      swap2_(config.uses_swap2 ? std::optional(Swap2()) : std::nullopt) {}

std::optional<SharedGame> SharedGame::restore_snapshot(const GameSnapshot& snapshot,
                                                       PeerRole sender) {
    SharedGame shared_game(snapshot.session_id, snapshot.config, snapshot.round);
    for (const Action& action : snapshot.actions) {
        if (!shared_game.is_legal(action)) {
            return std::nullopt;
        }
        shared_game.apply_action(action);
    }
    if (snapshot.has_resigned) {
        shared_game.resign_game(sender);
    }
    return shared_game;
}

GameSnapshot SharedGame::make_snapshot(PeerRole sender) const {
    return {session_id_, round_, config_, has_resigned(sender), actions_};
}

// A five takes precedence over a concurrent resignation, and the host's resignation over the
// guest's.
Game SharedGame::get_game() const {
    Game game = board_game_;
    if (has_resignation() && game.result().ending != Ending::five) {
        game.declare_result({Ending::resignation,
                             get_color(has_host_resigned_ ? PeerRole::guest : PeerRole::host)});
    }
    return game;
}

bool SharedGame::is_extension_of(const SharedGame& earlier) const {
    return is_same_round(earlier) && count_common_actions(earlier) == earlier.actions_.size();
}

PeerRole SharedGame::get_first_player() const {
    return round_ % 2 == 1 ? config_.first_player : get_other_role(config_.first_player);
}

Stone SharedGame::get_color(PeerRole role) const {
    if (swap2_) {
        return swap2_->get_color(role == get_first_player() ? Swap2Role::opener
                                                            : Swap2Role::chooser);
    }
    return role == get_first_player() ? Stone::black : Stone::white;
}

PeerRole SharedGame::get_active_role() const {
    return get_color(PeerRole::host) == board_game_.to_move() ? PeerRole::host : PeerRole::guest;
}

bool SharedGame::is_legal(const Action& action) const {
    if (board_game_.is_over()) {
        return false;
    }
    if (const Point* point = std::get_if<Point>(&action)) {
        return board_game_.is_legal(*point);
    }
    return swap2_ && swap2_->is_choice_available(std::get<Swap2Choice>(action));
}

void SharedGame::apply_action(const Action& action) {
    action_roles_.push_back(get_active_role());
    actions_.push_back(action);
    if (const Point* point = std::get_if<Point>(&action)) {
        board_game_.play(*point);
    }
    if (const Swap2Choice* choice = std::get_if<Swap2Choice>(&action); swap2_ && choice) {
        swap2_->apply_choice(*choice);
    } else if (swap2_) {
        swap2_->set_stone_count(board_game_.board().stones());
    }
}

bool SharedGame::has_resigned(PeerRole role) const {
    return role == PeerRole::host ? has_host_resigned_ : has_guest_resigned_;
}

void SharedGame::resign_game(PeerRole role) {
    (role == PeerRole::host ? has_host_resigned_ : has_guest_resigned_) = true;
}

bool SharedGame::is_proposal_allowed(ProposalType type) const {
    if (type == ProposalType::rematch) {
        return is_over() && round_ < max_field_value;
    }
    return !has_resignation() && is_one_of(get_undone_role(type), action_roles_);
}

void SharedGame::commit_proposal(ProposalType type) {
    if (type == ProposalType::rematch) {
        *this = SharedGame(session_id_, config_, round_ + 1);
        return;
    }
    const auto last =
        std::find(action_roles_.rbegin(), action_roles_.rend(), get_undone_role(type));
    if (last != action_roles_.rend()) {
        *this = copy_prefix(static_cast<std::size_t>(action_roles_.rend() - last) - 1);
    }
}

SharedGame SharedGame::copy_prefix(std::size_t action_count) const {
    SharedGame shared_game(session_id_, config_, round_);
    for (std::size_t index = 0; index < action_count; ++index) {
        shared_game.apply_action(actions_[index]);
    }
    shared_game.has_host_resigned_ = has_host_resigned_;
    shared_game.has_guest_resigned_ = has_guest_resigned_;
    return shared_game;
}

bool SharedGame::is_suffix_by_role(std::size_t start_index, PeerRole role) const {
    return std::count(action_roles_.begin() + static_cast<std::ptrdiff_t>(start_index),
                      action_roles_.end(), get_other_role(role)) == 0;
}

std::size_t SharedGame::count_common_actions(const SharedGame& other) const {
    const auto difference = std::mismatch(actions_.begin(), actions_.end(), other.actions_.begin(),
                                          other.actions_.end());
    return static_cast<std::size_t>(difference.first - actions_.begin());
}

std::vector<Action> SharedGame::extract_conflicting_actions(const SharedGame& remote,
                                                            PeerRole role) {
    const std::size_t common_count = count_common_actions(remote);
    if (!is_same_round(remote) || is_extension_of(remote) ||
        !is_suffix_by_role(common_count, role)) {
        return {};
    }
    std::vector<Action> extracted(actions_.begin() + static_cast<std::ptrdiff_t>(common_count),
                                  actions_.end());
    *this = copy_prefix(common_count);
    return extracted;
}

std::optional<SharedGame> SharedGame::merge_games(SharedGame host_game, SharedGame guest_game) {
    // A rematch may have begun on one side only. A snapshot has only its sender's resignation.
    SharedGame& older_game = host_game.round_ < guest_game.round_ ? host_game : guest_game;
    if (host_game.round_ != guest_game.round_ && older_game.round_ < max_field_value) {
        older_game.commit_proposal(ProposalType::rematch);
    }
    if (host_game.session_id_ != guest_game.session_id_ || host_game.round_ != guest_game.round_ ||
        !(host_game.config_ == guest_game.config_)) {
        return std::nullopt;
    }
    const std::size_t common_count = host_game.count_common_actions(guest_game);
    SharedGame merged = host_game.copy_prefix(common_count);
    if (common_count == guest_game.actions_.size() &&
        host_game.is_suffix_by_role(common_count, PeerRole::host)) {
        merged = host_game;
    } else if (common_count == host_game.actions_.size() &&
               guest_game.is_suffix_by_role(common_count, PeerRole::guest)) {
        merged = guest_game;
    }
    merged.has_host_resigned_ = host_game.has_host_resigned_;
    merged.has_guest_resigned_ = guest_game.has_guest_resigned_;
    return merged;
}

} // namespace gomoku::net
