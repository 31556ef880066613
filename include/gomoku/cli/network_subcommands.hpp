// The options of `host` and `join`, as subcommands and as commands typed in a local game.
#pragma once

#include "gomoku/app/mode.hpp"
#include "gomoku/cli/subcommand.hpp"
#include "gomoku/storage/autosave.hpp"

#include <memory>
#include <vector>

namespace gomoku {

std::vector<Subcommand> make_network_subcommands();

// --listen and --port
std::vector<Option> make_listen_options();

// Starts to listen or connects to a host. A typed command uses only --listen and --port of
// `options`. Throws UserError, and then leaves `autosave` unchanged.
std::unique_ptr<Mode> create_network_mode(const NetworkRequest& request, AppContext& context,
                                          Autosave& autosave, const Options& options);

// Shows a notice if `rejoin` can continue a recent network game.
void show_resumable_network_game(const AppContext& context);

} // namespace gomoku
