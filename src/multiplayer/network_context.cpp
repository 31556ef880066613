#include "gomoku/multiplayer/network_context.hpp"

#include "gomoku/records/game_repository.hpp"

#include <optional>
#include <string>
#include <system_error>

namespace gomoku {
namespace {

// "NAME.sgf" and "NAME.2.sgf" both give "NAME.3.sgf" for round 3. The name depends on nothing
// else, so a side that recovers a round from its peer finds the file that it had for that round.
std::string make_round_file_name(const std::string& file_name, int round) {
    return file_name.substr(0, file_name.find('.')) + "." + std::to_string(round) + ".sgf";
}

void set_shared_game(ResumeState& state, const net::SharedGame& shared_game) {
    const std::optional<net::SharedGame>& previous = state.shared_game;
    if (state.game_file_name.empty() || !previous ||
        previous->get_session_id() != shared_game.get_session_id()) {
        state.game_file_name = make_game_file_name();
    } else if (previous->get_round() != shared_game.get_round()) {
        state.game_file_name = make_round_file_name(state.game_file_name, shared_game.get_round());
    } else if (!shared_game.is_extension_of(*previous)) {
        state.is_undo_pending = true;
    }
    state.is_result_pending = state.is_result_pending || !shared_game.is_over();
    state.shared_game = shared_game;
}

} // namespace

void NetworkContext::save_resume_state() {
    const net::PeerSession& session = peer->get_session();
    if (!session.has_shared_game()) {
        return; // join_game() has written the key and the secret
    }
    set_shared_game(resume_state, session.get_shared_game());
    resume_state.recovery = session.get_recovery_state();
    resume_state.key = peer->get_key().value_or(resume_state.key);
    if (resume_state.key.empty() && session.get_shared_game().get_actions().empty()) {
        return; // there is nothing to resume, and the file would hide an earlier game from --resume
    }
    try {
        state_file.write_state(resume_state);
    } catch (const std::system_error& error) {
        save_error = error.code();
    }
}

void NetworkContext::save_and_send() {
    if (peer->has_queued_messages()) {
        save_resume_state();
        peer->send_queued_messages();
    }
}

} // namespace gomoku
