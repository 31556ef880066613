#include "gomoku/cli/bootstrap.hpp"

#include "gomoku/app/application.hpp"
#include "gomoku/cli/network_subcommands.hpp"
#include "gomoku/platform/directories.hpp"
#include "gomoku/platform/terminal.hpp"
#include "gomoku/play/play_mode.hpp"
#include "gomoku/play/replay_mode.hpp"
#include "gomoku/puzzle/puzzle_mode.hpp"
#include "gomoku/screen/full_screen_front_end.hpp"
#include "gomoku/ui/line_front_end.hpp"

#include <iterator>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace gomoku {
namespace {

std::unique_ptr<FrontEnd> create_front_end(const Options& options) {
    if (options.plain || !platform::has_full_screen_terminal()) {
        return std::make_unique<LineFrontEnd>();
    }
    return std::make_unique<screen::FullScreenFrontEnd>();
}

void apply_settings(Settings& settings, const std::vector<SettingChoice>& choices) {
    for (const SettingChoice& choice : choices) {
        apply_setting(settings, choice);
    }
}

// Has one overload for each ModeRequest, so that a missing one is a compile error.
struct ModeCreator {
    using Result = std::unique_ptr<Mode>;

    Mode* parent;
    AppContext& context;
    Autosave& autosave;
    const Options& options;

    Result operator()(const PlayRequest& request) const {
        auto mode = std::make_unique<PlayMode>(context, autosave, request);
        show_resumable_network_game(context);
        return mode;
    }
    Result operator()(const NetworkRequest& request) const {
        return create_network_mode(request, context, autosave, options);
    }
    Result operator()(const ReplayRequest& request) const {
        return std::make_unique<ReplayMode>(*parent, request);
    }
    Result operator()(const PuzzleRequest& request) const {
        return std::make_unique<PuzzleMode>(*parent, request);
    }

    // These only remove modes.
    Result operator()(PopRequest /*request*/) const { return nullptr; }
    Result operator()(PopToRootRequest /*request*/) const { return nullptr; }
    Result operator()(ExitRequest /*request*/) const { return nullptr; }
};

} // namespace

void configure_context(AppContext& context, const Options& options) {
    context.settings = options.settings;
    context.game_overrides = options.settings.game;
    context.engine_options = options.engine;
    context.uses_swap2 = options.uses_swap2;
    context.uses_coach = options.uses_coach;
    // A script on the plain board must not depend on what was chosen in a menu.
    if (!context.front_end.is_full_screen()) {
        return;
    }
    const SettingsStore& store = context.settings_store.emplace(get_settings_path());
    apply_settings(context.settings, store.get_choices());
    apply_settings(context.settings, options.setting_choices);
    for (const std::string& error : store.get_parse_errors(context.settings.language)) {
        context.front_end.show_message(MessageKind::notice, error);
    }
}

std::unique_ptr<Mode> create_mode(const ModeRequest& request, Mode* parent, AppContext& context,
                                  Autosave& autosave, const Options& options) {
    return std::visit(ModeCreator{parent, context, autosave, options}, request);
}

ExitStatus run_application(const Options& options, std::vector<ModeRequest> requests) {
    const std::unique_ptr<FrontEnd> front_end = create_front_end(options);
    AppContext context(*front_end);
    configure_context(context, options);
    context.pending_requests.assign(std::make_move_iterator(requests.begin()),
                                    std::make_move_iterator(requests.end()));
    Autosave autosave(context, platform::get_data_directory());
    Application application(context, [&](const ModeRequest& request, Mode* parent) {
        return create_mode(request, parent, context, autosave, options);
    });
    application.run_event_loop();
    return context.exit_status;
}

} // namespace gomoku
