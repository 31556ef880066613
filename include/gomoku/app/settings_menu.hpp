// The Settings menu and the command `settings`, both generated from the setting table.
#pragma once

#include "gomoku/app/command.hpp"
#include "gomoku/app/context.hpp"
#include "gomoku/ui/view_model.hpp"

namespace gomoku {

LiveMenu build_settings_menu(const Mode& mode);

// It is available on the full screen only.
Command make_settings_command(const AppContext& context);

} // namespace gomoku
