#include "gomoku/screen/full_screen_front_end.hpp"

#include "gomoku/game/notation.hpp"
#include "gomoku/screen/frame_renderer.hpp"
#include "gomoku/screen/worker_thread.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/line_front_end.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::screen {
namespace {

using std::chrono::milliseconds;

// A flash alternates between on and off, one phase each.
constexpr milliseconds flash_phase_duration{200};
constexpr int move_flash_phase_count = 1;
constexpr int win_flash_phase_count = 5;
// How often the clocks are redrawn while a task runs.
constexpr milliseconds clock_update_interval{250};

std::vector<std::string> split_message(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

void FullScreenFrontEnd::open_terminal() {
    state_.palette = detect_palette();
    const std::lock_guard lock(terminal_mutex_);
    terminal_.emplace(model_, state_);
}

void FullScreenFrontEnd::close_terminal() {
    {
        const std::lock_guard lock(terminal_mutex_);
        terminal_.reset();
    }
    state_ = ScreenState();
    clocks_ = GameClocks();
    pending_event_.reset();
    LineFrontEnd line_front_end;
    if (std::exchange(has_board_, false)) {
        line_front_end.show_board(model_);
    }
    for (const std::string& notice : std::exchange(notices_, {})) {
        line_front_end.show_message(MessageKind::notice, notice);
    }
}

// The clocks advance only here and during a task, so that an idle screen needs no timer.
void FullScreenFrontEnd::show_board(const ViewModel& model) {
    if (!terminal_) {
        return;
    }
    const Game& game = model.game;
    step_time_ = Clock::now();
    clocks_.update_time(step_time_);
    // A model without clocks suspends the current game, which keeps its cursor and its pause.
    const bool is_same_game =
        has_board_ && (!model.shows_clocks || clocks_.get_game_id() == model.game_id);
    if (!is_same_game) {
        clocks_.select_game(model.game_id);
        state_.is_paused = false;
    }
    clocks_.set_running_color(model.shows_clocks && !game.is_over() ? game.to_move() : Stone::none);
    if (!is_same_game || !game.board().contains(state_.cursor)) {
        state_.cursor = game.board().centre();
    }
    if (is_same_game && game.moves().size() > model_.game.moves().size()) {
        const int phase_count = game.is_over() ? win_flash_phase_count : move_flash_phase_count;
        flash_end_time_ = step_time_ + phase_count * flash_phase_duration;
        rings_bell_ = model.plays_sound;
    } else if (!is_same_game || game.moves() != model_.game.moves()) {
        flash_end_time_ = {};
        state_.progress.clear();
    }
    state_.forbidden_points = list_forbidden_points(game);
    model_ = model;
    has_board_ = true;
}

void FullScreenFrontEnd::flush_board() {
    if (terminal_) {
        render_frame();
    }
}

void FullScreenFrontEnd::show_message(MessageKind kind, const std::string& text) {
    const std::vector<std::string> lines = split_message(text);
    if (kind == MessageKind::status) {
        remove_status_message();
        status_lines_ = lines;
    } else if (kind == MessageKind::notice && !is_one_of(text, notices_)) {
        notices_.push_back(text);
    }
    state_.has_table = kind == MessageKind::table || (state_.has_table && !state_.messages.empty());
    state_.messages.insert(state_.messages.end(), lines.begin(), lines.end());
}

// An automatic step also closes the overlay, which would hide the steps. Any other cause, such as
// a peer's move, leaves open what the user is reading.
void FullScreenFrontEnd::clear_messages() {
    remove_status_message();
    state_.messages.clear();
    if (state_.activity == Activity::awaiting_timeout) {
        state_.overlay.reset();
    }
}

// A status message that overflowed the message area has been moved to the overlay.
void FullScreenFrontEnd::remove_status_message() {
    std::vector<std::string>& messages = state_.messages;
    for (const std::string& line : std::exchange(status_lines_, {})) {
        messages.erase(std::remove(messages.begin(), messages.end(), line), messages.end());
        const auto has_line = [&](const MenuRow& row) { return row.text == line; };
        if (state_.overlay &&
            std::any_of(state_.overlay->rows.begin(), state_.overlay->rows.end(), has_line)) {
            state_.overlay.reset();
        }
    }
}

// The overlay covers the message area, so the messages become its first rows.
void FullScreenFrontEnd::show_menu(const Menu& menu) {
    state_.overlay = make_overlay(std::exchange(state_.messages, {}), menu);
}

InputEvent FullScreenFrontEnd::wait_for_event(const ViewModel& model, const WaitOptions& options) {
    model_ = model;
    state_.activity = options.timeout ? Activity::awaiting_timeout : Activity::awaiting_input;
    while (!has_pending_event()) {
        if (options.timeout == milliseconds(0)) {
            // Keys stay queued: for the next wait if the step is instant, or else for run_task().
            render_frame();
            return {EventType::timeout};
        }
        if (options.accepts_wakeup && has_wakeup_.exchange(false)) {
            return {EventType::wakeup};
        }
        process_events(get_deadline(options));
        const std::optional<Clock::time_point> deadline = get_deadline(options);
        if (!has_pending_event() && deadline && Clock::now() >= *deadline) {
            step_time_ = Clock::now();
            return {EventType::timeout};
        }
    }
    return pop_pending_event();
}

// Returns std::nullopt if there is no timeout, or while it is suspended.
std::optional<Clock::time_point>
FullScreenFrontEnd::get_deadline(const WaitOptions& options) const {
    if (!options.timeout || (model_.is_pausable && (state_.is_paused || state_.overlay))) {
        return std::nullopt;
    }
    return step_time_ + *options.timeout;
}

InputEvent FullScreenFrontEnd::pop_pending_event() {
    return std::exchange(pending_event_, std::nullopt)
        .value_or(InputEvent{EventType::end_of_input});
}

void FullScreenFrontEnd::post_wakeup() {
    has_wakeup_ = true;
    wake_display();
}

void FullScreenFrontEnd::wake_display() {
    const std::lock_guard lock(terminal_mutex_);
    if (terminal_) {
        terminal_->display.post_wakeup();
    }
}

// A point or a command, which is what a click submits, cancels the question. The command stays
// pending, so that its button still works.
std::optional<std::string> FullScreenFrontEnd::read_answer(const std::string& question) {
    if (!terminal_) {
        return LineFrontEnd().read_answer(question);
    }
    show_message(MessageKind::info, question);
    state_.activity = Activity::awaiting_input;
    state_.is_prompting = true;
    while (!has_pending_event()) {
        process_events(std::nullopt);
    }
    state_.is_prompting = false;
    const InputEvent event = pop_pending_event();
    const std::string name = split_command(event.line).name;
    if (event.type != EventType::line || is_one_of(name, model_.command_names)) {
        pending_event_ = event;
        return std::nullopt;
    }
    const std::optional<Point> point = parse_point(name);
    return point && model_.game.board().contains(*point) ? std::nullopt : std::optional(event.line);
}

bool FullScreenFrontEnd::run_task(TaskKind kind, const std::function<void(TaskControl&)>& task) {
    WorkerThread worker(task, [this] { wake_display(); });
    state_.activity = kind == TaskKind::move ? Activity::searching : Activity::running_query;
    is_stop_requested_ = false;
    for (bool is_done = false; terminal_ && !is_done && !has_pending_event();) {
        is_done = worker.is_done();
        state_.progress = worker.get_progress();
        clocks_.update_time(Clock::now());
        // The last iteration does not block. It rejects moves that arrived just before the end.
        process_events(Clock::now() + (is_done ? milliseconds(0) : clock_update_interval));
        if (is_stop_requested_) {
            worker.request_stop();
        }
    }
    const bool is_canceled = terminal_ && has_pending_event();
    if (is_canceled) {
        worker.request_stop();
    }
    worker.wait_for_result();
    // The principal variation would reveal the best reply to a user who plays.
    if (!terminal_ || !model_.is_pausable) {
        state_.progress.clear();
    }
    state_.activity = Activity::awaiting_input;
    return !is_canceled;
}

// Handles the queued events. If there are none, draws a frame and blocks until there is input, a
// wakeup, a change of the flash or `deadline`.
void FullScreenFrontEnd::process_events(std::optional<Clock::time_point> deadline) {
    if (has_pending_event() || handle_queued_events()) {
        return;
    }
    const std::optional<Clock::time_point> flash_change = get_next_flash_change();
    render_frame();
    if (flash_change) {
        deadline = std::min(deadline.value_or(*flash_change), *flash_change);
    }
    terminal_->display.wait_for_input(deadline);
    handle_queued_events();
}

// Stops at the first InputEvent, since later keys apply to the state that results from it. Returns
// false if the queue was empty.
bool FullScreenFrontEnd::handle_queued_events() {
    bool has_handled_event = false;
    while (!pending_event_) {
        const std::optional<TerminalEvent> event = terminal_->display.poll_event();
        if (!event) {
            break;
        }
        has_handled_event = true;
        const InputResult result = terminal_->input_controller.handle_event(
            *event, terminal_->display.get_current_frame(), Clock::now());
        is_stop_requested_ = is_stop_requested_ || result.is_stop_requested;
        pending_event_ = result.event;
    }
    return has_handled_event;
}

void FullScreenFrontEnd::render_frame() {
    Display& display = terminal_->display;
    if (model_.language == Language::chinese) {
        display.require_chinese_font();
    }
    state_.window = display.size();
    state_.widths = display.get_glyph_profile().get_widths();
    state_.star_glyph = display.get_glyph_profile().get_star_glyph();
    state_.elapsed_times = clocks_.get_elapsed_times();
    const Clock::duration remaining_time = flash_end_time_ - Clock::now();
    state_.is_flashing =
        remaining_time.count() > 0 && remaining_time / flash_phase_duration % 2 == 0;
    if (state_.overlay && state_.overlay->is_live_menu && model_.live_menu) {
        state_.overlay->rows = model_.live_menu->rows;
    }
    open_overlay_for_long_messages(state_, get_layout(model_, state_));
    display.present_frame(draw_frame(model_, state_), std::exchange(rings_bell_, false));
}

std::optional<Clock::time_point> FullScreenFrontEnd::get_next_flash_change() const {
    const Clock::duration remaining_time = flash_end_time_ - Clock::now();
    if (remaining_time.count() <= 0) {
        return std::nullopt;
    }
    return flash_end_time_ - remaining_time / flash_phase_duration * flash_phase_duration;
}

} // namespace gomoku::screen
