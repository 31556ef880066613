// The event loop and the mode stack, with modes that log their calls.
#include "gomoku/app/application.hpp"
#include "gomoku/app/common_commands.hpp"
#include "gomoku/game/notation.hpp"
#include "support/catch.hpp"
#include "support/fake_front_end.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

using namespace gomoku;
using test::has_substring;

namespace {

constexpr Message failure_message = {"It failed.", "失败了。"};
constexpr unsigned failing_seed = 13;

class LoggingMode : public Mode {
public:
    LoggingMode(AppContext& context, Mode* parent, std::string name, std::string& log)
        : Mode(context, parent), name_(std::move(name)), log_(log) {
        const auto fail = [](Mode&, const std::string&) { throw UserError(failure_message); };
        set_command_table({{"fail", "", failure_message, fail, MessageKind::notice},
                           {"disabled", "", failure_message, fail},
                           {"hidden", "", failure_message, fail, {}, [] { return false; }},
                           make_quit_command()});
    }

    const Game& get_game() const override { return game_; }
    void amend_view_model(ViewModel& model) const override { model.detail += name_; }
    void handle_move(Point point) override { log_call(point_name(point)); }
    void handle_activation() override { log_call("activation"); }
    void handle_removal() override { log_call("removal"); }
    void handle_timeout() override { log_call("timeout"); }
    void handle_wakeup() override { log_call("wakeup"); }
    std::optional<std::string> validate_command(const std::string& name) const override {
        return name == "disabled" ? std::optional<std::string>("Not now.") : std::nullopt;
    }

private:
    void log_call(const std::string& call) { log_ += name_ + ":" + call + " "; }

    Game game_;
    std::string name_;
    std::string& log_;
};

// Modes are named A, B, C... in the order of their creation.
struct StackFixture {
    StackFixture() {
        context.settings.language = Language::english;
        context.pending_requests = {PlayRequest()};
    }

    // Both return the calls that they caused.
    std::string dispatch_event(const InputEvent& event) {
        log.clear();
        application.dispatch_event(event);
        return log;
    }
    std::string apply_requests(std::deque<ModeRequest> requests) {
        context.pending_requests = std::move(requests);
        return dispatch_event({EventType::line, ""});
    }

    std::unique_ptr<Mode> create_mode(const ModeRequest& request, Mode* parent) {
        const auto* puzzle = std::get_if<PuzzleRequest>(&request);
        if (puzzle != nullptr && puzzle->seed == failing_seed) {
            throw UserError(failure_message);
        }
        return std::make_unique<LoggingMode>(context, parent, std::string(1, next_name++), log);
    }

    std::string log;
    char next_name = 'A';
    test::FakeFrontEnd front_end;
    AppContext context{front_end};
    Application application{context, [this](const ModeRequest& request, Mode* parent) {
                                return create_mode(request, parent);
                            }};
};

PuzzleRequest make_failing_request() {
    PuzzleRequest request;
    request.seed = failing_seed;
    return request;
}

} // namespace

TEST_CASE("The event loop dispatches input until it ends, and then closes the terminal") {
    StackFixture fixture;
    fixture.front_end.events = {{EventType::line, "（８，８）"}, {EventType::timeout}};
    fixture.application.run_event_loop();
    CHECK(fixture.log == "A:activation A:h8 A:timeout A:removal ");
    CHECK_FALSE(fixture.front_end.is_terminal_open);
}

TEST_CASE("After quit, no further input is read") {
    StackFixture fixture;
    fixture.front_end.events = {{EventType::line, "QUIT"}, {EventType::line, "h8"}};
    fixture.application.run_event_loop();
    CHECK(fixture.front_end.events.size() == 1);
}

TEST_CASE("A first mode that cannot start throws before anything is shown") {
    StackFixture fixture;
    fixture.context.pending_requests.emplace_back(make_failing_request());
    CHECK_THROWS_AS(fixture.application.run_event_loop(), UserError);
    CHECK(fixture.log.empty());
}

TEST_CASE("Each request changes the stack, and only the final top mode is activated") {
    StackFixture fixture;
    fixture.application.start_modes();
    CHECK(fixture.apply_requests({ReplayRequest(), PuzzleRequest()}) == "C:activation ");
    CHECK(fixture.apply_requests({PopRequest()}) == "C:removal B:activation ");
    CHECK(fixture.apply_requests({ReplayRequest()}) == "B:removal D:activation ");
    CHECK(fixture.apply_requests({PuzzleRequest(), PopToRootRequest()}) ==
          "E:removal D:removal A:activation ");
    CHECK(fixture.apply_requests({PlayRequest()}) == "A:removal F:activation ");
    CHECK(fixture.apply_requests({ExitRequest(), PlayRequest()}) == "F:removal ");
    CHECK_FALSE(fixture.application.is_running());
}

TEST_CASE("A mode that cannot start leaves the stack as it was, and drops later requests") {
    StackFixture fixture;
    fixture.application.start_modes();
    CHECK(fixture.apply_requests({make_failing_request(), ExitRequest()}).empty());
    CHECK(fixture.front_end.messages == "It failed.\n");
    CHECK(fixture.dispatch_event({EventType::line, "a1"}) == "A:a1 ");
}

TEST_CASE("A covered mode gets wakeups and amends the view model, but gets no input") {
    StackFixture fixture;
    fixture.context.pending_requests.emplace_back(ReplayRequest());
    fixture.application.start_modes();
    CHECK(fixture.dispatch_event({EventType::wakeup}) == "A:wakeup B:wakeup ");
    CHECK(fixture.dispatch_event({EventType::line, "h8"}) == "B:h8 ");
    CHECK(fixture.context.active_mode->build_amended_view_model().detail == "A");
}

TEST_CASE("A command that fails, is disabled or is unavailable gets its own message") {
    StackFixture fixture;
    fixture.application.start_modes();
    for (const char* line : {"fail", "disabled", "hidden", "quit now", "qiut"}) {
        fixture.dispatch_event({EventType::line, line});
    }
    CHECK(fixture.front_end.notices == "It failed.\n");
    CHECK_THAT(fixture.front_end.messages, has_substring("Not now.\nThat is no point or command."));
    CHECK_THAT(fixture.front_end.messages, has_substring("Type quit by itself"));
    CHECK_THAT(fixture.front_end.messages, has_substring("Did you mean quit?"));
    CHECK(fixture.application.is_running());
}
