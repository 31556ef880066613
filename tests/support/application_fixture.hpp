// Runs the real modes on a FakeFrontEnd, for unit tests of modes and of transitions between them.
#pragma once

#include "gomoku/app/application.hpp"
#include "gomoku/app/context.hpp"
#include "gomoku/cli/bootstrap.hpp"
#include "gomoku/cli/program.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/platform/environment.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/storage/autosave.hpp"
#include "support/fake_front_end.hpp"
#include "support/program.hpp"

#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::test {

// Sets GOMOKU_HOME in this process, and restores its value on destruction.
class ScopedHome {
public:
    explicit ScopedHome(const std::filesystem::path& home) { set_home(home); }
    ~ScopedHome() { set_home(previous_home_); }
    ScopedHome(const ScopedHome&) = delete;
    ScopedHome& operator=(const ScopedHome&) = delete;

private:
    // The program treats an empty variable as unset.
    static void set_home(const std::filesystem::path& home) {
#ifdef _WIN32
        _wputenv_s(L"GOMOKU_HOME", home.c_str());
#else
        setenv("GOMOKU_HOME", home.c_str(), 1); // NOLINT(misc-include-cleaner): POSIX, in <cstdlib>
#endif
    }

    std::filesystem::path previous_home_ =
        platform::to_path(platform::get_environment_variable("GOMOKU_HOME").value_or(""));
};

class ApplicationFixture {
public:
    // Starts as `gomoku ARGUMENTS` does; the default language is English and the default seed is 1.
    // GOMOKU_HOME is `existing_home`, or else a new empty directory. Throws UserError.
    explicit ApplicationFixture(std::vector<std::string> arguments = {},
                                bool is_full_screen = false,
                                const std::optional<std::filesystem::path>& existing_home = {})
        : home(existing_home.value_or(directory.get_path() / "home")) {
        const CommandLineSpec spec = make_command_line_spec();
        const Subcommand subcommand = extract_subcommand(arguments, spec);
        options.settings.language = Language::english;
        parse_arguments(arguments, subcommand, spec, options);
        const std::vector<ModeRequest> requests = subcommand.make_mode_requests(options);
        options.engine.seed = options.engine.seed.value_or(1);

        front_end.full_screen = is_full_screen;
        configure_context(context, options);
        context.pending_requests.assign(requests.begin(), requests.end());
        application.start_modes();
        run_immediate_steps();
    }

    // Both dispatch the input, run the automatic steps that have no delay, and return what that has
    // shown: the messages, followed by the notices.
    std::string submit_line(const std::string& line) {
        return submit_event({EventType::line, line});
    }
    std::string submit_event(const InputEvent& event) {
        const std::size_t message_offset = front_end.messages.size();
        const std::size_t notice_offset = front_end.notices.size();
        application.dispatch_event(event);
        run_immediate_steps();
        return front_end.messages.substr(message_offset) + front_end.notices.substr(notice_offset);
    }

    // The application must be running.
    Mode& get_mode() const { return *context.active_mode; }
    ViewModel get_view_model() const { return get_mode().build_amended_view_model(); }
    // The moves on the board, such as "h8i9".
    std::string get_moves() const { return format_move_string(get_mode().get_game().moves()); }

    TemporaryDirectory directory; // also for the test's own files
    std::filesystem::path home;
    ScopedHome scoped_home{home};
    Options options;
    FakeFrontEnd front_end;
    AppContext context{front_end};
    Autosave autosave{context, home};
    Application application{context, [this](const ModeRequest& request, Mode* parent) {
                                return create_mode(request, parent, context, autosave, options);
                            }};

private:
    // With `cancels_tasks`, the computer's turn would never end, so it is left pending.
    void run_immediate_steps() {
        while (application.is_running() && !front_end.cancels_tasks &&
               get_mode().get_wait_options().timeout == std::chrono::milliseconds(0)) {
            application.dispatch_event({EventType::timeout});
        }
    }
};

} // namespace gomoku::test
