// The connection to the peer, with the state on disk from which it can be resumed.
#pragma once

#include "gomoku/messages/message.hpp"
#include "gomoku/multiplayer/resume_state.hpp"
#include "gomoku/net/peer.hpp"

#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {

struct NetworkContext {
    explicit NetworkContext(const ResumeStateId& id) : state_id(id), state_file(id) {}

    // Copies the session's state into `resume_state` and writes it. A failure sets `save_error`.
    void save_resume_state();
    // Sends the session's queued messages, after saving the state that they announce.
    void save_and_send();

    ResumeStateId state_id;
    ResumeStateFile state_file;
    ResumeState resume_state;
    std::vector<std::string> addresses; // at which a guest can join; empty for a guest
    std::optional<Message> notice;      // shown once, below the first board
    std::unique_ptr<net::Peer> peer;
    std::error_code save_error;
};

} // namespace gomoku
