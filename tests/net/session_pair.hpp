// Two PeerSessions connected by queues in place of sockets.
#pragma once

#include "gomoku/game/move_string.hpp"
#include "net/protocol_properties.hpp"

#include <deque>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>

namespace gomoku::test {

inline net::SharedGame make_shared_game(const std::string& actions,
                                        const std::string& config = "freestyle 15 plain host") {
    const net::ProtocolMessage message =
        net::parse_message("game test 1 " + config + " playing " + actions).value();
    return net::SharedGame::restore_snapshot(std::get<net::GameSnapshot>(message),
                                             net::PeerRole::host)
        .value();
}

// Messages stay queued until they are delivered, so a test can have them in flight in both
// directions.
struct SessionFixture {
    SessionFixture(net::PeerRole role, std::optional<net::SharedGame> shared_game)
        : session(
              make_session(role, std::move(shared_game),
                           {role == net::PeerRole::host ? "hostsecret" : "guestsecret", {}, {}})) {}

    net::PeerSession make_session(net::PeerRole role, std::optional<net::SharedGame> shared_game,
                                  net::RecoveryState recovery) {
        return {role, std::move(shared_game), std::move(recovery),
                [this](const net::ProtocolMessage& message) { sent_messages.push_back(message); }};
    }
    net::PeerEvent receive_message(SessionFixture& sender) {
        const net::ProtocolMessage message =
            net::parse_message(serialize_message(sender.sent_messages.front())).value();
        sender.sent_messages.pop_front();
        return session.receive_message(message);
    }
    net::PeerEvent receive_message(const std::string& text) {
        return session.receive_message(net::parse_message(text).value());
    }
    std::string get_moves() const {
        return format_move_string(session.get_shared_game().get_game().moves());
    }

    std::deque<net::ProtocolMessage> sent_messages;
    net::PeerSession session;
};

struct SessionPair {
    explicit SessionPair(const net::SharedGame& shared_game)
        : SessionPair(shared_game, shared_game) {}
    SessionPair(const net::SharedGame& host_game, const std::optional<net::SharedGame>& guest_game,
                std::string_view guest_key = "")
        : host(net::PeerRole::host, host_game), guest(net::PeerRole::guest, guest_game),
          key(guest_key) {
        reconnect();
        deliver_messages();
    }

    void reconnect() {
        for (SessionFixture* local : {&host, &guest}) {
            local->sent_messages.clear();
            local->session.handle_connect(key);
        }
    }
    void deliver_messages() {
        while (!host.sent_messages.empty() || !guest.sent_messages.empty()) {
            require_property(!is_protocol_error(host.sent_messages.empty()
                                                    ? host.receive_message(guest)
                                                    : guest.receive_message(host)),
                             "a conforming peer causes no protocol error");
        }
    }
    bool has_equal_games() const {
        const net::SharedGame& host_game = host.session.get_shared_game();
        const net::SharedGame& guest_game = guest.session.get_shared_game();
        return serialize_message(host_game.make_snapshot(net::PeerRole::host)) ==
                   serialize_message(guest_game.make_snapshot(net::PeerRole::host)) &&
               serialize_message(host_game.make_snapshot(net::PeerRole::guest)) ==
                   serialize_message(guest_game.make_snapshot(net::PeerRole::guest));
    }

    SessionFixture host;
    SessionFixture guest;
    std::string key; // decides whether checkpoints are used
};

// Performs one of the actions that the commands allow.
inline void perform_random_action(net::PeerSession& session, std::mt19937& random_engine) {
    const auto draw_below = [&](int limit) { return static_cast<int>(random_engine() % limit); };
    const net::ProposalType proposal =
        draw_below(2) == 0 ? session.get_remote_proposal().value_or(net::ProposalType::rematch)
                           : static_cast<net::ProposalType>(draw_below(3));
    const net::Action action = draw_below(4) == 0
                                   ? net::Action(static_cast<Swap2Choice>(draw_below(3)))
                                   : net::Action(Point{draw_below(6), draw_below(6)});
    const int percentile = draw_below(100);
    if (percentile < 75 && session.is_local_turn() && session.get_shared_game().is_legal(action)) {
        session.submit_action(action);
    } else if (percentile >= 75 && percentile < 93 &&
               session.get_shared_game().is_proposal_allowed(proposal)) {
        session.submit_proposal(proposal);
    } else if (percentile >= 93 && percentile < 99 && session.get_remote_proposal() &&
               session.get_remote_proposal() != session.get_local_proposal()) {
        session.decline_proposal();
    } else if (percentile == 99 && !session.get_shared_game().is_over()) {
        session.resign_game();
    }
}

inline SessionPair make_checkpointed_pair(const std::string& actions) {
    return {make_shared_game(actions), make_shared_game(actions), net::checkpoint_key_prefix};
}

inline void reconnect_and_deliver(SessionPair& pair) {
    pair.reconnect();
    pair.deliver_messages();
}

} // namespace gomoku::test
