// The event loop. It is the only code that dispatches input, and that creates or destroys a mode.
#pragma once

#include "gomoku/app/context.hpp"
#include "gomoku/app/mode.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace gomoku {

// `parent` is the mode that the new one will cover, or nullptr. May throw UserError.
using ModeFactory = std::function<std::unique_ptr<Mode>(const ModeRequest& request, Mode* parent)>;

class Application {
public:
    Application(AppContext& context, ModeFactory create_mode);
    ~Application();
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    // Creates the modes that the context's pending requests name, and runs until the user quits.
    // Throws UserError, before the terminal is opened, if one of those modes cannot start.
    void run_event_loop();

    // The steps of run_event_loop(), which tests call one by one.
    void start_modes();
    void dispatch_event(const InputEvent& event);
    bool is_running() const { return !mode_stack_.empty(); }

private:
    void create_first_modes();
    void dispatch_line(const std::string& line);
    void apply_mode_requests();
    void apply_mode_request(const ModeRequest& request);
    void truncate_stack(std::size_t mode_count);

    AppContext& context_;
    ModeFactory create_mode_;
    std::vector<std::unique_ptr<Mode>> mode_stack_;
    bool needs_activation_ = false; // the top of the stack has changed
};

} // namespace gomoku
