// NetworkMode: the commands, and which of them are allowed.
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/network.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/multiplayer/network_mode.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/algorithm.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using Argument = const std::string&;
using net::ProposalType;

// A command in neither list is disabled, so that a command that is added to the program cannot
// assist a player or change the board by accident.
constexpr std::string_view unrestricted_commands[] = {
    "undo", "new",   "resign",  "yes",  "no",    "host",     "leave", "black", "white",
    "two",  "moves", "numbers", "save", "stats", "settings", "help",  "quit"};
constexpr std::string_view post_game_commands[] = {"hint",  "scores", "analyze", "review",
                                                   "coach", "replay", "puzzle"};

bool is_disabled(const std::string& name) {
    return !is_one_of(name, unrestricted_commands) && !is_one_of(name, post_game_commands);
}

} // namespace

void NetworkMode::build_network_command_table() {
    build_command_table({
        {"undo", "", text::help_propose_undo, [this](Mode&, Argument) { run_undo_command(); }},
        {"new", "", text::help_rematch, [this](Mode&, Argument) { start_new_game(); }},
        {"resign", "[yes]", text::help_resign,
         [this](Mode&, Argument answer) { run_resign_command(answer); }},
        {"puzzle", "[N]", text::help_puzzle,
         [this](Mode&, Argument seed) { run_puzzle_command(seed); }},
        {"yes", "", text::help_yes, [this](Mode&, Argument) { handle_answer(true); }},
        {"no", "", text::help_no, [this](Mode&, Argument) { handle_answer(false); }},
        {"host", "", text::help_invitation, [this](Mode&, Argument) { show_invitation(); },
         MessageKind::info, [this] { return session_.get_role() == net::PeerRole::host; }},
        {"leave", "", text::help_leave, [this](Mode&, Argument) { leave_for_local_game({}); }},
    });
    std::vector<Command> commands = get_command_table();
    for (Command& command : commands) {
        if (is_disabled(command.name)) {
            command.help = text::help_disabled;
        }
    }
    set_command_table(std::move(commands));
}

// The checks that apply to the first word of a line, whether or not it names a command.
std::optional<Message> NetworkMode::validate_input(const std::string& name) const {
    if (session_.is_merging() && name != "quit" && name != "leave") {
        return text::connecting;
    }
    return is_active() && parse_choice(name) ? validate_action() : std::nullopt;
}

std::optional<std::string> NetworkMode::validate_command(const std::string& name) const {
    if (const std::optional<Message> reason = validate_input(name)) {
        return format_message(*reason);
    }
    if (is_disabled(name)) {
        return format_message(text::disabled_in_network_game, {name});
    }
    if (is_one_of(name, post_game_commands) && !get_game().is_over()) {
        return format_message(text::disabled_until_game_over, {name});
    }
    return std::nullopt;
}

void NetworkMode::handle_unknown_command(const std::string& name) {
    if (const std::optional<Message> reason = validate_input(name)) {
        show_message(*reason);
    } else {
        GameMode::handle_unknown_command(name);
    }
}

void NetworkMode::handle_interrupt() {
    resign_confirmation_ = resign_confirmation_ == ResignConfirmation::awaiting_line
                               ? ResignConfirmation::handling_line
                               : ResignConfirmation::none;
}

// If the peer has proposed to undo its own move, `undo` accepts that proposal.
void NetworkMode::run_undo_command() {
    const ProposalType remote_undo = get_undo_proposal(get_other_role(session_.get_role()));
    const ProposalType type = session_.get_remote_proposal() == remote_undo
                                  ? remote_undo
                                  : get_undo_proposal(session_.get_role());
    if (get_game().result().ending == Ending::resignation) {
        show_message(text::no_undo_after_resigning);
    } else if (!get_shared_game().is_proposal_allowed(type)) {
        show_message(text::nothing_to_undo);
    } else {
        submit_proposal(type);
    }
}

void NetworkMode::start_new_game() {
    if (get_shared_game().is_proposal_allowed(ProposalType::rematch)) {
        submit_proposal(ProposalType::rematch);
    } else {
        show_message(text::rematch_requires_game_over);
    }
}

void NetworkMode::run_resign_command(const std::string& argument) {
    if (!argument.empty() && normalize_input(argument) != "yes") {
        show_message(text::resign_usage);
    } else if (get_game().is_over()) {
        show_message(text::game_is_over);
    } else if (argument.empty() && get_context().front_end.is_full_screen()) {
        resign_confirmation_ = ResignConfirmation::awaiting_line;
        show_status(text::confirm_resign);
    } else {
        resign_game();
    }
}

// Puzzles are solved on top of a local game.
void NetworkMode::run_puzzle_command(const std::string& argument) {
    const PuzzleRequest puzzle_request = parse_puzzle_request(argument);
    PlayRequest play_request;
    play_request.shows_welcome = false;
    leave_for_local_game(play_request);
    request_mode(puzzle_request);
}

void NetworkMode::handle_answer(bool is_accepted) {
    const std::optional<ProposalType> proposal = session_.get_remote_proposal();
    const bool is_confirming = resign_confirmation_ == ResignConfirmation::handling_line;
    if (is_confirming && is_accepted) {
        resign_game();
    } else if (is_confirming) {
        show_status(text::resign_canceled);
    } else if (!proposal) {
        show_message(text::no_pending_proposal);
    } else if (is_accepted) {
        submit_proposal(*proposal);
    } else if (has_unanswered_proposal()) { // an acceptance cannot be withdrawn
        session_.decline_proposal();
        publish_changes();
        show_status(text::proposal_declined_locally);
    }
}

void NetworkMode::submit_proposal(ProposalType type) {
    if (!session_.is_connected()) {
        show_message(text::proposal_requires_connection);
        return;
    }
    if (session_.get_remote_proposal() != type) {
        show_status(text::proposal_sent);
    }
    handle_peer_event(session_.submit_proposal(type));
    publish_changes();
}

void NetworkMode::resign_game() {
    session_.resign_game();
    get_context().front_end.clear_messages();
    update_game();
}

} // namespace gomoku
