#include "gomoku/multiplayer/connection_setup.hpp"

#include "gomoku/messages/network.hpp"
#include "gomoku/multiplayer/network_format.hpp"
#include "gomoku/net/siphash.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using net::PeerRole;

constexpr std::size_t code_length = 6; // 2^30 codes, at five attempts per second
constexpr std::size_t key_length = 26; // 130 bits
constexpr std::size_t session_id_length = 12;
constexpr std::size_t max_address_count = 4;
constexpr net::Milliseconds poll_interval{5};

// Returns the code in `request`, or else, with --resume, that of the latest game.
std::optional<std::string> find_code(const ConnectionRequest& request, PeerRole role) {
    if (request.network.code || !request.resumes) {
        return request.network.code;
    }
    const std::optional<ResumeStateId> latest = find_latest_resume_state(role);
    if (!latest) {
        throw UserError(text::nothing_to_rejoin);
    }
    return latest->code;
}

std::optional<ResumeState> read_resume_state(const ResumeStateFile& file, bool is_required) {
    std::optional<ResumeState> state = file.read_state();
    if (is_required && !state) {
        throw UserError(file.is_owned() ? text::nothing_to_rejoin : text::already_open);
    }
    return state;
}

// Hosting with the same code again is equivalent to --resume. A code has one resume state, so a
// different configuration replaces only a game without moves. A finished game is replaced once both
// sides have stored its result.
bool should_resume(const ResumeState& state, const ConnectionRequest& request) {
    if (!state.shared_game || request.resumes) {
        return state.shared_game.has_value();
    }
    if (state.shared_game->is_over()) {
        return state.is_result_pending && !state.key.empty();
    }
    const net::GameConfig& config = state.shared_game->get_config();
    return !state.shared_game->get_actions().empty() ||
           override_game_config(config, request.game, request.uses_swap2) == config;
}

void ensure_secret(ResumeState& state) {
    if (state.recovery.secret.empty()) {
        state.recovery.secret = net::generate_token(net::siphash_key_bytes);
    }
}

// Sets `network.resume_state` and `network.notice`.
void prepare_host_state(NetworkContext& network, const ConnectionRequest& request,
                        const net::GameConfig& default_config) {
    if (!network.state_file.is_owned()) {
        throw UserError(text::already_open);
    }
    ResumeState& state = network.resume_state;
    state = read_resume_state(network.state_file, request.resumes).value_or(ResumeState());
    const bool is_new = !should_resume(state, request);
    if (is_new) {
        state = ResumeState();
        state.endpoint.port = default_port;
        state.shared_game.emplace(
            net::generate_token(session_id_length),
            override_game_config(default_config, request.game, request.uses_swap2));
    }
    ensure_secret(state);
    if (!is_new && !request.resumes) {
        network.notice = text::hosting_resumed;
    } else if (is_new && find_latest_resume_state(PeerRole::host, max_reminder_age)) {
        network.notice = text::hosted_game_resumable;
    }
    state.endpoint.host = request.network.listen_address.value_or(state.endpoint.host);
    // With --port 0, a resumed game keeps its port, to which the guest is trying to reconnect.
    if (is_new || request.network.port != 0) {
        state.endpoint.port = request.network.port.value_or(state.endpoint.port);
    }
}

std::vector<std::string> list_join_addresses(const std::vector<platform::Socket>& listeners) {
    const int port = listeners.front().get_local_endpoint().port;
    std::vector<std::string> addresses;
    for (const platform::Socket& listener : listeners) {
        const std::string host = listener.get_local_endpoint().host;
        if (host != "0.0.0.0" && host != "::") {
            addresses.push_back(format_address({host, port}));
            continue;
        }
        for (const std::string& local_address : platform::list_local_addresses()) {
            if ((local_address.find(':') != std::string::npos) == (host == "::")) {
                addresses.push_back(format_address({local_address, port}));
            }
        }
    }
    // IPv4 first: it is shorter to type.
    std::stable_partition(addresses.begin(), addresses.end(),
                          [](const std::string& address) { return address.front() != '['; });
    addresses.resize(std::clamp<std::size_t>(addresses.size(), 1, max_address_count),
                     format_address({"localhost", port}));
    return addresses;
}

void start_peer(NetworkContext& network, std::unique_ptr<net::Connector> connector,
                FrontEnd& front_end) {
    network.peer = std::make_unique<net::Peer>(
        network.state_id.role, network.resume_state.shared_game, network.resume_state.recovery,
        std::move(connector), net::ConnectionLimits(), [&front_end] { front_end.post_wakeup(); });
}

std::string prompt_for_code(const AppContext& context) {
    const std::optional<std::string> answer =
        context.front_end.read_answer(translate(text::prompt_code, context.settings.language));
    if (!answer) {
        throw UserError(text::not_joined);
    }
    return parse_code(*answer);
}

// The key is written before the host can register it.
void ensure_key(NetworkContext& network) {
    ResumeState& state = network.resume_state;
    if (!state.key.empty()) {
        return;
    }
    state.key = std::string(net::checkpoint_key_prefix) + net::generate_token(key_length);
    try {
        network.state_file.write_state(state);
    } catch (const std::system_error&) {
        // The game can still be played. The next write fails too, and that failure is reported.
    }
}

void wait_for_shared_game(NetworkContext& network, const AppContext& context) {
    net::Peer& peer = *network.peer;
    const std::string progress = translate(text::connecting, context.settings.language);
    std::optional<net::PeerReport> report;
    const bool is_completed =
        context.front_end.run_task(TaskKind::query, [&](TaskControl& control) {
            control.report_progress(progress);
            while (!control.stop_flag && !peer.has_ended() && !peer.get_session().is_connected()) {
                network.save_and_send();
                report = peer.poll_event();
                if (!report) {
                    std::this_thread::sleep_for(poll_interval);
                }
            }
        });
    if (peer.has_ended() && report) {
        throw make_connection_error(*report, network.resume_state.endpoint);
    }
    if (!is_completed || !peer.get_session().is_connected()) {
        throw UserError(text::not_joined);
    }
}

} // namespace

net::GameConfig override_game_config(net::GameConfig config, const GameSettings& settings,
                                     bool uses_swap2) {
    config.rule = settings.rule.value_or(config.rule);
    config.board_size = settings.board_size.value_or(config.board_size);
    config.uses_swap2 = config.uses_swap2 || uses_swap2;
    if (settings.human_side) {
        config.first_player =
            settings.human_side == HumanSide::white ? PeerRole::guest : PeerRole::host;
    }
    return config;
}

std::unique_ptr<NetworkContext> host_game(const ConnectionRequest& request,
                                          const net::GameConfig& default_config,
                                          const AppContext& context) {
    const std::string code =
        find_code(request, PeerRole::host).value_or(net::generate_token(code_length));
    auto network = std::make_unique<NetworkContext>(ResumeStateId{PeerRole::host, code});
    prepare_host_state(*network, request, default_config);
    ResumeState& state = network->resume_state;
    std::vector<platform::Socket> listeners;
    try {
        listeners = platform::open_listener(state.endpoint);
    } catch (const platform::SocketError& error) {
        throw make_listen_error(error, state.endpoint);
    }
    state.endpoint.port = listeners.front().get_local_endpoint().port;
    network->addresses = list_join_addresses(listeners);
    start_peer(*network, net::make_server_connector(std::move(listeners), {code, state.key}, {}),
               context.front_end);
    return network;
}

std::unique_ptr<NetworkContext> join_game(const ConnectionRequest& request,
                                          const AppContext& context) {
    const std::optional<std::string>& address = request.network.address;
    if (!address && !request.resumes) {
        throw UsageError(text::needs_address);
    }
    const std::optional<platform::Endpoint> endpoint =
        address ? std::optional(parse_address(*address)) : std::nullopt;
    const std::optional<std::string> known_code = find_code(request, PeerRole::guest);
    const std::string code = known_code ? *known_code : prompt_for_code(context);
    auto network = std::make_unique<NetworkContext>(ResumeStateId{PeerRole::guest, code});
    const std::optional<ResumeState> stored_state =
        read_resume_state(network->state_file, request.resumes);
    ResumeState& state = network->resume_state = stored_state.value_or(ResumeState());
    state.endpoint = endpoint.value_or(state.endpoint);
    ensure_secret(state);
    ensure_key(*network);
    try {
        start_peer(*network, net::make_client_connector(state.endpoint, {code, state.key}, {}),
                   context.front_end);
        wait_for_shared_game(*network, context);
    } catch (const UserError&) {
        if (!stored_state && !network->peer->get_key()) {
            network->state_file.remove_state();
        }
        throw;
    }
    return network;
}

} // namespace gomoku
