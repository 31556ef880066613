// Assembles the application: the front end, the shared context and the factory of modes.
#pragma once

#include "gomoku/app/context.hpp"
#include "gomoku/app/mode.hpp"
#include "gomoku/app/mode_request.hpp"
#include "gomoku/cli/option_parser.hpp"
#include "gomoku/storage/autosave.hpp"
#include "gomoku/ui/user_error.hpp"

#include <memory>
#include <vector>

namespace gomoku {

// Copies `options` into `context`. On the full screen, settings.txt supplies the other settings.
void configure_context(AppContext& context, const Options& options);

// `parent` is the mode that the new one will cover, or nullptr. May throw UserError.
std::unique_ptr<Mode> create_mode(const ModeRequest& request, Mode* parent, AppContext& context,
                                  Autosave& autosave, const Options& options);

// Creates the modes that `requests` name, and runs until the user quits. Throws UserError if one
// of those modes cannot start.
ExitStatus run_application(const Options& options, std::vector<ModeRequest> requests);

} // namespace gomoku
