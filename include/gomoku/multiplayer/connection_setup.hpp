// Hosting and joining: the steps that precede the creation of a NetworkMode.
#pragma once

#include "gomoku/app/context.hpp"
#include "gomoku/app/settings.hpp"
#include "gomoku/multiplayer/network_context.hpp"
#include "gomoku/multiplayer/network_options.hpp"

#include <memory>

namespace gomoku {

// The options that were given to `host` or `join`.
struct ConnectionRequest {
    NetworkOptions network;
    bool resumes = false;
    // For `host`. The side is the host's, and names a role in a Swap2 game.
    GameSettings game = {};
    bool uses_swap2 = false;
};

// Returns `config` with the rule, size, side and opening that are specified.
net::GameConfig override_game_config(net::GameConfig config, const GameSettings& settings,
                                     bool uses_swap2);

// Starts to listen, and returns without waiting for a guest. A new game has `default_config`,
// overridden by `request`. Throws UserError.
std::unique_ptr<NetworkContext> host_game(const ConnectionRequest& request,
                                          const net::GameConfig& default_config,
                                          const AppContext& context);

// Blocks until the host's game has been received. Prompts for the code if `request` has none.
// Throws UserError.
std::unique_ptr<NetworkContext> join_game(const ConnectionRequest& request,
                                          const AppContext& context);

} // namespace gomoku
