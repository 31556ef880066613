#include "gomoku/app/application.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace gomoku {
namespace {

// Restores the terminal however the event loop ends.
class TerminalGuard {
public:
    explicit TerminalGuard(FrontEnd& front_end) : front_end_(front_end) {
        front_end_.open_terminal();
    }
    ~TerminalGuard() { front_end_.close_terminal(); }
    TerminalGuard(const TerminalGuard&) = delete;
    TerminalGuard& operator=(const TerminalGuard&) = delete;

private:
    FrontEnd& front_end_;
};

// Returns how many modes, from the bottom of the stack, stay.
std::size_t count_remaining_modes(StackOperation operation, std::size_t mode_count) {
    switch (operation) {
    case StackOperation::push: return mode_count;
    case StackOperation::pop: return std::max<std::size_t>(mode_count, 1) - 1;
    case StackOperation::push_on_root:
    case StackOperation::pop_to_root: return std::min<std::size_t>(mode_count, 1);
    default: return 0;
    }
}

bool creates_mode(StackOperation operation) {
    return operation == StackOperation::replace_all || operation == StackOperation::push ||
           operation == StackOperation::push_on_root;
}

void run_command(Mode& mode, const ParsedCommand& input) {
    const Command* command = mode.find_command(input.name);
    if (command == nullptr) {
        mode.handle_unknown_command(input.name);
    } else if (command->argument_syntax.empty() && !input.argument.empty()) {
        mode.show_message(text::takes_no_argument, {command->name});
    } else if (const std::optional<std::string> reason = mode.validate_command(command->name)) {
        mode.show_text(*reason);
    } else {
        try {
            command->run(mode, input.argument);
        } catch (const UserError& error) {
            mode.show_text(error.format_message(mode.get_language()), command->error_kind);
        }
    }
}

} // namespace

Application::Application(AppContext& context, ModeFactory create_mode)
    : context_(context), create_mode_(std::move(create_mode)) {}

// A mode may refer to those below it, so the top one is destroyed first.
Application::~Application() {
    context_.active_mode = nullptr;
    while (!mode_stack_.empty()) {
        mode_stack_.pop_back();
    }
}

void Application::run_event_loop() {
    create_first_modes();
    const TerminalGuard guard(context_.front_end);
    apply_mode_requests();
    while (is_running()) {
        const Mode& mode = *mode_stack_.back();
        dispatch_event(context_.front_end.wait_for_event(mode.build_amended_view_model(),
                                                         mode.get_wait_options()));
    }
}

void Application::start_modes() {
    create_first_modes();
    apply_mode_requests();
}

void Application::create_first_modes() {
    for (const ModeRequest& request : std::exchange(context_.pending_requests, {})) {
        apply_mode_request(request);
    }
}

void Application::dispatch_event(const InputEvent& event) {
    Mode& mode = *mode_stack_.back();
    switch (event.type) {
    case EventType::line:
        mode.handle_interrupt();
        dispatch_line(event.line);
        break;
    case EventType::timeout: mode.handle_timeout(); break;
    case EventType::interrupt: mode.handle_interrupt(); break;
    case EventType::wakeup:
        for (const std::unique_ptr<Mode>& any_mode : mode_stack_) {
            any_mode->handle_wakeup();
        }
        break;
    case EventType::end_of_input: mode.request_mode(ExitRequest()); break;
    }
    apply_mode_requests();
}

void Application::dispatch_line(const std::string& line) {
    Mode& mode = *mode_stack_.back();
    const std::string expanded_line = mode.expand_alias(line);
    if (const std::optional<Point> point = parse_point(normalize_input(expanded_line))) {
        mode.handle_move(*point);
    } else if (const ParsedCommand input = split_command(expanded_line); !input.name.empty()) {
        run_command(mode, input);
    }
}

// Only the mode that ends up on top is activated. If a mode cannot start, the stack stays as it
// was, and the requests after it are dropped.
void Application::apply_mode_requests() {
    std::deque<ModeRequest>& requests = context_.pending_requests;
    while (!requests.empty() || needs_activation_) {
        if (requests.empty()) {
            needs_activation_ = false;
            mode_stack_.back()->handle_activation();
            continue;
        }
        const ModeRequest request = std::move(requests.front());
        requests.pop_front();
        try {
            apply_mode_request(request);
        } catch (const UserError& error) {
            requests.clear();
            context_.front_end.show_message(MessageKind::info,
                                            error.format_message(context_.settings.language));
        }
    }
}

void Application::apply_mode_request(const ModeRequest& request) {
    const StackOperation operation =
        std::visit([](const auto& alternative) { return alternative.operation; }, request);
    const std::size_t remaining_count = count_remaining_modes(operation, mode_stack_.size());
    std::unique_ptr<Mode> new_mode;
    if (creates_mode(operation)) {
        new_mode = create_mode_(
            request, remaining_count > 0 ? mode_stack_[remaining_count - 1].get() : nullptr);
    }
    truncate_stack(remaining_count);
    if (new_mode) {
        mode_stack_.push_back(std::move(new_mode));
    }
    context_.active_mode = is_running() ? mode_stack_.back().get() : nullptr;
    needs_activation_ = is_running();
    if (!is_running()) {
        context_.pending_requests.clear();
    }
}

void Application::truncate_stack(std::size_t mode_count) {
    while (mode_stack_.size() > mode_count) {
        context_.active_mode = mode_stack_.back().get();
        mode_stack_.back()->handle_removal();
        mode_stack_.pop_back();
    }
}

} // namespace gomoku
