#include "gomoku/puzzle/puzzle_mode.hpp"

#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/app/game_controller.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/messages/screen.hpp"
#include "gomoku/puzzle/puzzle_format.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/ui/number_parser.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using Argument = const std::string&;

// If `load` or `resume` replaces the game, the root mode removes the modes above it.
constexpr std::string_view inherited_commands[] = {"moves",    "numbers", "load", "resume",
                                                   "settings", "help",    "quit"};

} // namespace

PuzzleMode::PuzzleMode(Mode& parent, const PuzzleRequest& request)
    : Mode(parent.get_context(), &parent),
      selector_(parent.build_record().game, get_language(),
                [this](Argument notice) { show_text(notice, MessageKind::notice); }),
      selected_(selector_.select_puzzle(request)), attempt_(selected_.puzzle),
      position_(attempt_.get_game()), game_id_(allocate_game_id()) {
    selector_.get_progress().save();
    set_command_table(make_commands());
}

std::vector<Command> PuzzleMode::make_commands() {
    PuzzleRequest missed_win;
    missed_win.is_missed_win = true;
    std::vector<Command> commands = {
        {"hint", "", text::help_puzzle_hint, [this](Mode&, Argument) { run_hint_command(); }},
        {"solution", "", text::help_solution, [this](Mode&, Argument) { run_solution_command(); }},
        {"undo", "", text::help_undo, [this](Mode&, Argument) { run_undo_command(); }},
        {"new", "", text::help_next_puzzle, [this](Mode&, Argument) { start_next_puzzle({}); }},
        {"missed", "", text::help_missed,
         [this, missed_win](Mode&, Argument) { start_next_puzzle(missed_win); }},
        {"grade", "[N]", text::help_grade,
         [this](Mode&, Argument grade) { run_grade_command(grade); }},
        {"puzzle", "[N]", text::help_puzzle_number,
         [this](Mode&, Argument seed) { start_next_puzzle(parse_puzzle_request(seed)); }},
        {"back", "", text::help_leave_puzzles,
         [this](Mode&, Argument) { request_mode(PopRequest()); }},
    };
    for (const Command& command : get_parent()->get_command_table()) {
        if (is_one_of(command.name, inherited_commands)) {
            commands.push_back(command);
        }
    }
    return commands;
}

ViewModel PuzzleMode::build_view_model() const {
    ViewModel model = Mode::build_view_model();
    model.game_id = game_id_;
    model.heading = format_puzzle_heading(selected_, get_language());
    if (!position_.is_over()) {
        model.status = model.search_status = format_puzzle_status(attempt_, get_language());
        model.prompt = model.status + "> ";
    }
    if (attempt_.is_solved()) {
        model.game_buttons = {{format_message(text::button_next_puzzle), "new"}};
    } else {
        model.game_buttons = {{format_message(text::button_hint), "hint"},
                              {format_message(text::button_solution), "solution"}};
    }
    model.game_buttons.push_back({format_message(text::button_to_game), "back"});
    model.game_buttons.push_back({format_message(text::button_undo), "undo"});
    return model;
}

std::string PuzzleMode::expand_alias(const std::string& line) const {
    return split_command(line).name == "next" ? "new" : line;
}

void PuzzleMode::handle_move(Point point) {
    if (!check_move(point)) {
        return;
    }
    position_.play(point);
    if (!position_.is_over()) {
        show_position();
        get_context().front_end.flush_board(); // before the search for the defense
    }
    const coach::PuzzleAttempt previous_attempt = attempt_;
    const coach::MoveAssessment assessment = attempt_.play_move(point);
    if (assessment.outcome != engine::Outcome::win) {
        assistance_ = std::max(assistance_, AssistanceState::assisted);
    }
    if (attempt_.is_solved()) {
        show_attempt(finish_puzzle(true));
    } else if (assessment.variation.empty()) {
        show_attempt("");
    } else {
        show_attempt(format_assessment(previous_attempt, point, assessment, get_language()));
    }
}

void PuzzleMode::handle_unknown_command(const std::string& name) {
    if (get_parent()->find_command(name) != nullptr) {
        show_message(text::disabled_in_puzzle);
    } else {
        Mode::handle_unknown_command(name);
    }
}

std::optional<std::string> PuzzleMode::validate_command(const std::string& name) const {
    return is_one_of(name, inherited_commands) ? get_parent()->validate_command(name)
                                               : std::nullopt;
}

void PuzzleMode::handle_activation() {
    show_attempt(format_puzzle_task(selected_, get_language()) + "\n" +
                 format_message(text::puzzle_keys));
}

std::optional<GameSettings> PuzzleMode::get_game_settings() const {
    GameSettings settings = Mode::get_game_settings().value_or(GameSettings());
    settings.human_side = to_human_side(attempt_.get_solver_color());
    settings.rule = position_.rule();
    settings.board_size = position_.board().size();
    return settings;
}

// Only the rule applies to puzzles. It takes effect at once, and changes neither the game below
// nor the stored settings.
bool PuzzleMode::apply_game_settings(const GameSettings& changes) {
    if (changes.rule) {
        selector_.set_rule(*changes.rule);
        start_next_puzzle({});
    } else {
        show_message(text::disabled_in_puzzle);
    }
    return false;
}

// Successive hints reveal the kind of move, the stones that it uses, and the point.
void PuzzleMode::run_hint_command() {
    if (attempt_.is_solved()) {
        show_message(text::puzzle_next);
        return;
    }
    assistance_ = std::max(assistance_, AssistanceState::assisted);
    if (attempt_.rewind_to_solution()) {
        show_attempt(format_message(text::hint_rewound));
    }
    const Point move = attempt_.get_solution().front();
    ++hint_count_;
    if (hint_count_ > 2) {
        set_marks({get_marks().stones, move});
        show_message(text::hint_point, {format_point(move)});
        return;
    }
    const std::vector<Point> stones = coach::make_puzzle_hint(position_, move).stones;
    std::string hint;
    if (hint_count_ == 1) {
        hint = format_puzzle_hint(attempt_, get_language());
    } else if (stones.empty()) {
        hint = format_message(text::hint_row, {std::to_string(move.row + 1)});
    } else {
        set_marks({stones, std::nullopt});
        show_board();
        hint = format_message(text::hint_stones, {format_points(stones)});
    }
    show_text(join_sentences(hint, format_message(text::hint_more)));
}

// Plays the solution through `attempt_`, so that `undo` steps back through it.
void PuzzleMode::run_solution_command() {
    if (!attempt_.is_solved()) {
        attempt_.rewind_to_solution();
    }
    while (!attempt_.get_solution().empty()) {
        attempt_.play_move(attempt_.get_solution().front());
    }
    const std::vector<Point>& moves = attempt_.get_game().moves();
    const auto start_index = static_cast<std::ptrdiff_t>(selected_.puzzle.game.moves().size());
    const std::vector<Point> solution(moves.begin() + start_index, moves.end());
    show_attempt(format_message(text::puzzle_solution, {format_points(solution)}) + "\n" +
                     finish_puzzle(false),
                 solution);
}

void PuzzleMode::run_undo_command() {
    if (attempt_.undo_move()) {
        show_attempt("");
    } else {
        show_message(text::nothing_to_undo);
    }
}

void PuzzleMode::run_grade_command(const std::string& argument) {
    if (argument.empty()) {
        show_message(text::current_grade, {std::to_string(selector_.get_progress().get_grade()),
                                           std::to_string(coach::grade_count)});
        return;
    }
    PuzzleRequest request;
    request.grade =
        static_cast<int>(parse_integer_option("grade", argument, 1, coach::grade_count));
    start_next_puzzle(request);
}

void PuzzleMode::start_next_puzzle(const PuzzleRequest& request) {
    selected_ = selector_.select_puzzle(request);
    selector_.get_progress().save();
    attempt_ = coach::PuzzleAttempt(selected_.puzzle);
    game_id_ = allocate_game_id();
    assistance_ = AssistanceState::unassisted;
    show_attempt(format_puzzle_task(selected_, get_language()));
}

// Only the first result of a puzzle counts. An assisted success does not change the score.
std::string PuzzleMode::finish_puzzle(bool is_solved) {
    const AssistanceState assistance = std::exchange(assistance_, AssistanceState::recorded);
    const bool is_assisted = assistance == AssistanceState::assisted;
    ProgressStore& progress = selector_.get_progress();
    const int previous_grade = progress.get_grade();
    if (assistance == AssistanceState::unassisted || (is_assisted && !is_solved)) {
        selector_.record_result(selected_, is_solved);
        progress.save();
    }
    std::string report = format_message(text::puzzle_next);
    if (const int grade = progress.get_grade(); grade != previous_grade) {
        const Message& change = is_solved ? text::grade_increased : text::grade_decreased;
        report = join_sentences(format_message(change, {std::to_string(grade)}), report);
    }
    const Message& success = is_assisted ? text::puzzle_solved_with_help : text::puzzle_solved;
    return is_solved ? join_sentences(format_message(success), report) : report;
}

void PuzzleMode::show_attempt(const std::string& text, const std::vector<Point>& marked_points) {
    position_ = attempt_.get_game();
    hint_count_ = 0;
    set_marks({marked_points, std::nullopt});
    show_board();
    if (!text.empty()) {
        show_text(text);
    }
}

std::string PuzzleMode::join_sentences(const std::string& first, const std::string& second) const {
    return format_message(text::two_sentences, {first, second});
}

} // namespace gomoku
