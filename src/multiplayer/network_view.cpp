// NetworkMode: the view model and the status messages.
#include "gomoku/messages/network.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/multiplayer/network_mode.hpp"
#include "gomoku/ui/describe.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

void replace_button(std::vector<ButtonSpec>& buttons, const std::string& command,
                    const ButtonSpec& replacement) {
    for (ButtonSpec& button : buttons) {
        if (button.command == command) {
            button = replacement;
        }
    }
}

} // namespace

ViewModel NetworkMode::build_view_model() const {
    ViewModel model = GameMode::build_view_model();
    if (get_game().is_over()) {
        model.prompt = format_message(text::prompt_rematch);
    } else {
        replace_button(model.game_buttons, "hint", {format_message(text::button_resign), "resign"});
        if (!session_.is_local_turn() || peer_.has_ended()) {
            model.prompt = format_message(text::prompt_waiting);
        }
        if (!session_.is_local_turn()) {
            model.key_help = text::keys_to_command;
        }
    }
    describe_question(model);
    amend_view_model(model);
    return model;
}

void NetworkMode::amend_view_model(ViewModel& model) const {
    model.detail = format_connection_status();
    replace_button(model.program_buttons, "load", {format_message(text::button_leave), "leave"});
    if (has_unanswered_proposal()) {
        model.prompt = format_message(text::prompt_answer);
    }
}

void NetworkMode::describe_players(ViewModel& model) const {
    const Stone color = get_shared_game().get_color(session_.get_role());
    model.heading = format_message(
        text::heading_against_peer,
        {get_rule_label(get_game().rule(), get_language()), get_color_name(color, get_language())});
    model.black_label = format_message(color == Stone::black ? text::panel_you : text::panel_peer);
    model.white_label = format_message(color == Stone::white ? text::panel_you : text::panel_peer);
}

// The Resign confirmation, or else the peer's proposal.
void NetworkMode::describe_question(ViewModel& model) const {
    const std::optional<net::ProposalType> proposal = session_.get_remote_proposal();
    Message question = text::status_resign;
    if (resign_confirmation_ == ResignConfirmation::awaiting_line) {
        // The first button covers the cells of Resign, so that a double click cancels.
        model.game_buttons = {{format_message(text::button_keep_playing), "no"},
                              {format_message(text::button_resign), "resign yes"}};
    } else if (proposal) {
        question =
            proposal == net::ProposalType::rematch ? text::status_rematch : text::status_undo;
        model.game_buttons = {{format_message(text::button_yes), "yes"},
                              {format_message(text::button_no), "no"}};
    } else {
        return;
    }
    model.game_buttons.push_back({format_message(text::button_undo), "undo"});
    model.black_label = model.white_label = "";
    if (!get_game().is_over()) {
        model.status = format_message(question);
    }
}

std::string NetworkMode::format_connection_status() const {
    if (peer_.has_ended()) {
        return format_message(text::status_ended);
    }
    if (session_.is_connected()) {
        return session_.get_local_proposal() ? format_message(text::status_proposal_pending) : "";
    }
    if (network_->resume_state.key.empty()) {
        return format_message(text::status_listening,
                              {network_->addresses.at(0), network_->state_id.code});
    }
    return format_message(text::status_disconnected);
}

void NetworkMode::show_connection_state() const {
    if (network_->notice) {
        show_message(*network_->notice);
    }
    if (session_.is_connected()) {
        show_status(text::peer_connected);
    } else {
        show_invitation();
    }
}

void NetworkMode::show_invitation() const {
    std::string lines;
    for (const std::string& address : network_->addresses) {
        const Message& line = lines.empty() ? text::invitation : text::alternative_address;
        lines += format_message(line, {address}) + "\n";
    }
    show_text(lines + format_message(text::join_code, {network_->state_id.code}),
              MessageKind::status);
}

void NetworkMode::show_status(const Message& message,
                              const std::vector<std::string>& values) const {
    show_text(format_message(message, values), MessageKind::status);
}

} // namespace gomoku
