// The state that all modes share. It outlives them.
#pragma once

#include "gomoku/app/mode_request.hpp"
#include "gomoku/app/options.hpp"
#include "gomoku/app/settings.hpp"
#include "gomoku/app/settings_store.hpp"
#include "gomoku/ui/front_end.hpp"
#include "gomoku/ui/user_error.hpp"

#include <deque>
#include <optional>

namespace gomoku {

class Mode;

struct AppContext {
    explicit AppContext(FrontEnd& terminal) : front_end(terminal) {}

    FrontEnd& front_end;
    Settings settings;           // settings.txt, overridden by the command line
    GameSettings game_overrides; // the command line alone, which also overrides a saved game
    EngineOptions engine_options;
    bool uses_swap2 = false;                     // --swap2
    bool uses_coach = false;                     // --coach
    std::optional<SettingsStore> settings_store; // only the full screen remembers settings

    // Application applies the requests after the current handler returns.
    std::deque<ModeRequest> pending_requests;
    Mode* active_mode = nullptr; // the top of the stack
    ExitStatus exit_status = ExitStatus::success;
};

} // namespace gomoku
