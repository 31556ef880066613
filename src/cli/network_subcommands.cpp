#include "gomoku/cli/network_subcommands.hpp"

#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/network.hpp"
#include "gomoku/multiplayer/connection_setup.hpp"
#include "gomoku/multiplayer/network_format.hpp"
#include "gomoku/multiplayer/network_mode.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <cstddef>
#include <iterator>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

Option make_code_option(const Message& help) {
    return {"--code", "CODE", help, [](Options& options, const std::string& value) {
                options.network.code = parse_code(value);
            }};
}

Option make_resume_option() {
    return make_flag_option("--resume", text::option_rejoin, &Options::resume);
}

std::vector<Option> make_host_options() {
    return concat_options({select_shared_options({"--rule", "--size", "--side", "--swap2"}),
                           {make_code_option(text::option_host_code)},
                           make_listen_options(),
                           {make_resume_option()}});
}

std::vector<Option> make_join_options() {
    return {make_code_option(text::option_join_code), make_resume_option()};
}

std::vector<ModeRequest> make_network_request(const std::string& command) {
    NetworkRequest request;
    request.command = command;
    return {request};
}

// `rejoin` is `host --resume` or `join --resume`, according to the role in the latest game.
NetworkRequest resolve_rejoin(NetworkRequest request) {
    if (request.command == "rejoin") {
        const ResumeStateId latest =
            find_latest_resume_state(std::nullopt).value_or(ResumeStateId());
        request.command = latest.role == net::PeerRole::host ? "host" : "join";
        request.arguments = "--resume";
    }
    return request;
}

// Users paste the host's whole invitation, so "gomoku join" may precede the address.
std::string prompt_for_address(const AppContext& context) {
    const std::optional<std::string> answer =
        context.front_end.read_answer(translate(text::prompt_address, context.settings.language));
    if (!answer) {
        throw UserError(text::not_joined);
    }
    const std::string line = normalize_input(*answer);
    const std::string_view prefix = "gomoku join ";
    const std::size_t offset = line.find(prefix);
    return offset == std::string::npos ? line : line.substr(offset + prefix.size());
}

// Parses the arguments of a typed command. --listen and --port default to those of the process.
Options parse_typed_options(const NetworkRequest& request, const NetworkOptions& process_options) {
    const bool is_host = request.command == "host";
    Options options;
    options.network.listen_address = process_options.listen_address;
    options.network.port = process_options.port;
    std::istringstream tokens(normalize_input(request.arguments));
    parse_options({std::istream_iterator<std::string>(tokens), {}},
                  is_host ? make_host_options() : make_join_options(), options);
    const std::size_t max_operand_count = is_host ? 0 : 1;
    if (options.operands.size() > max_operand_count) {
        throw UsageError(text::extra_operand, {options.operands[max_operand_count]});
    }
    return options;
}

std::unique_ptr<NetworkContext> connect_to_peer(const NetworkRequest& request,
                                                const AppContext& context,
                                                const Options& process_options) {
    const bool is_typed = request.game_settings.has_value();
    const Options options =
        is_typed ? parse_typed_options(request, process_options.network) : process_options;
    ConnectionRequest connection = {options.network, options.resume, options.settings.game,
                                    options.uses_swap2};
    if (request.command == "host") {
        // The side in settings.txt is for games against the computer.
        GameSettings stored_settings = context.settings.game;
        stored_settings.human_side.reset();
        const GameSettings defaults = request.game_settings.value_or(stored_settings);
        return host_game(connection, override_game_config({}, defaults, request.uses_swap2),
                         context);
    }
    if (!options.operands.empty()) {
        connection.network.address = options.operands.front();
    } else if (is_typed && !options.resume) {
        connection.network.address = prompt_for_address(context);
    }
    return join_game(connection, context);
}

} // namespace

std::vector<Subcommand> make_network_subcommands() {
    const std::vector<Option> plain_option = select_shared_options({"--plain"});
    return {{"host",
             {},
             text::summary_host,
             concat_options({make_host_options(), plain_option}),
             {"gomoku host", "gomoku host --rule renju --side white", "gomoku host --swap2",
              "gomoku host --resume"},
             {},
             [](const Options& /*options*/) { return make_network_request("host"); }},
            {"join",
             {"[ADDRESS]"},
             text::summary_join,
             concat_options({make_join_options(), plain_option}),
             {"gomoku join 192.168.1.5", "gomoku join annas-pc:15015 --code k7mq2x",
              "gomoku join --resume"},
             {},
             [](const Options& /*options*/) { return make_network_request("join"); }}};
}

std::vector<Option> make_listen_options() {
    return {{"--listen", "ADDRESS", text::option_listen,
             [](Options& options, const std::string& value) {
                 const platform::Endpoint endpoint = parse_address(value);
                 options.network.listen_address = endpoint.host;
                 if (endpoint.port != default_port) {
                     options.network.port = endpoint.port;
                 }
             }},
            {"--port", "N", text::option_port, [](Options& options, const std::string& value) {
                 options.network.port = parse_int_option("--port", value, 0, max_port);
             }}};
}

std::unique_ptr<Mode> create_network_mode(const NetworkRequest& request, AppContext& context,
                                          Autosave& autosave, const Options& options) {
    return std::make_unique<NetworkMode>(
        context, autosave, connect_to_peer(resolve_rejoin(request), context, options));
}

void show_resumable_network_game(const AppContext& context) {
    if (find_latest_resume_state(std::nullopt, max_reminder_age)) {
        context.front_end.show_message(MessageKind::notice, translate(text::network_game_resumable,
                                                                      context.settings.language));
    }
}

} // namespace gomoku
