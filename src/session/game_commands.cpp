// The commands of local and network games. Replays inherit most of them.
#include "gomoku/session/game_mode.hpp"

#include "gomoku/analysis/analysis_commands.hpp"
#include "gomoku/app/common_commands.hpp"
#include "gomoku/app/levels.hpp"
#include "gomoku/app/settings_menu.hpp"
#include "gomoku/messages/analysis.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/messages/swap2.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using Argument = const std::string&;

void run_replay_command(Mode& mode, Argument /*argument*/) {
    if (mode.get_game().moves().empty()) {
        mode.show_message(text::nothing_to_replay);
    } else {
        mode.request_mode(ReplayRequest());
    }
}

void run_puzzle_command(Mode& mode, Argument argument) {
    mode.request_mode(parse_puzzle_request(argument));
}

} // namespace

// To add a command, write a function like those above and give it a row here. The help lists the
// commands in this order.
std::vector<Command> GameMode::make_shared_commands() {
    constexpr MessageKind notice = MessageKind::notice;
    return {
        {"undo", "", text::help_undo, [this](Mode&, Argument) { run_undo_command(); }},
        {"redo", "", text::help_redo, [this](Mode&, Argument) { run_redo_command(); }},
        {"hint", "", text::help_hint, [this](Mode& mode, Argument) { show_hint(mode); }},
        {"scores", "", text::help_scores, run_scores_command},
        make_moves_command(),
        make_numbers_command(),
        {"new", "", text::help_new, [this](Mode&, Argument) { start_new_game(); }},
        {"swap", "", text::help_swap, [this](Mode&, Argument) { run_swap_command(); }},
        {"level", "[NAME]", text::help_level,
         [this](Mode&, Argument level) { run_level_command(level); }},
        {"resign", "", text::help_resign, [this](Mode&, Argument) { run_resign_command(); }},
        {"analyze", "", text::help_analyze, run_analyze_command},
        {"swap2", "[off]", text::help_swap2,
         [this](Mode&, Argument state) { run_swap2_command(state); }},
        {"save", "[FILE]", text::help_save,
         [this](Mode& mode, Argument file) { storage_.run_save_command(mode, file); }, notice},
        {"load", "[N|FILE]", text::help_load,
         [this](Mode&, Argument game) { commit_if_changed(storage_.run_load_command(game)); },
         notice},
        {"resume", "", text::help_resume,
         [this](Mode&, Argument) { commit_if_changed(storage_.run_resume_command()); }, notice},
        {"replay", "", text::help_replay, run_replay_command},
        {"stats", "", text::help_stats, [this](Mode&, Argument) { storage_.run_stats_command(); },
         notice},
        {"review", "[N]", text::help_review,
         [this](Mode& mode, Argument move) { review_.execute_command(mode, move); }},
        {"coach", "[on|off]", text::help_coach,
         [this](Mode& mode, Argument state) { move_checker_.run_coach_command(mode, state); }},
        {"puzzle", "[N]", text::help_puzzle, run_puzzle_command},
    };
}

void GameMode::build_command_table(const std::vector<Command>& own_commands) {
    std::vector<Command> commands = make_shared_commands();
    for (const Command& own_command : own_commands) {
        const auto shared = std::find_if(commands.begin(), commands.end(), [&](const Command& row) {
            return row.name == own_command.name;
        });
        if (shared != commands.end()) {
            *shared = own_command;
        } else {
            commands.push_back(own_command);
        }
    }
    commands.insert(commands.end(), {make_settings_command(get_context()),
                                     make_choice_command(Swap2Choice::black, text::help_black),
                                     make_choice_command(Swap2Choice::white, text::help_white),
                                     make_choice_command(Swap2Choice::two_more, text::help_two),
                                     make_help_command(), make_quit_command()});
    set_command_table(std::move(commands));
}

Command GameMode::make_choice_command(Swap2Choice choice, const Message& help) {
    Command command = {get_choice_name(choice), "", help,
                       [this, choice](Mode&, Argument) { run_choice_command(choice); }};
    command.is_available = [this] { return controller_.get_swap2().has_value(); };
    return command;
}

void GameMode::commit_if_changed(bool has_changed) {
    if (has_changed) {
        commit_change();
    }
}

void GameMode::run_undo_command() {
    if (controller_.undo_turn()) {
        commit_change();
    } else {
        show_message(text::nothing_to_undo);
    }
}

void GameMode::run_redo_command() {
    if (controller_.redo_turn()) {
        commit_change();
    } else {
        show_message(text::nothing_to_redo);
    }
}

void GameMode::show_hint(Mode& mode) {
    if (!is_active() || !controller_.is_in_swap2_opening()) {
        run_hint_command(mode, "");
        return;
    }
    const Swap2& swap2 = controller_.get_swap2().value();
    if (!swap2.list_available_choices().empty()) {
        if (const std::optional<Swap2Choice> choice = hint_planner_.select_choice(get_game())) {
            show_message(text::hint, {get_choice_name(*choice)});
        }
    } else if (const std::optional<Point> stone =
                   hint_planner_.plan_next_stone(get_game(), swap2)) {
        set_marks({get_marks().stones, stone});
        show_message(text::hint, {format_point(*stone)});
    }
}

void GameMode::run_swap_command() {
    if (!controller_.has_one_human()) {
        show_message(text::swap_unavailable);
        return;
    }
    const Stone color = controller_.is_human(Stone::black) ? Stone::white : Stone::black;
    controller_.set_human_side(to_human_side(color));
    commit_change();
    show_message(text::color_assigned, {get_color_name(color, get_language())});
}

void GameMode::run_level_command(const std::string& argument) {
    const std::vector<std::string> names = list_level_names();
    if (const std::string level = normalize_input(argument); is_one_of(level, names)) {
        controller_.set_level(level);
        commit_change();
        show_message(text::current_level, {level});
        return;
    }
    if (argument.empty()) {
        show_message(text::current_level, {controller_.get_level()});
    } else {
        show_message(text::no_such_level, {platform::sanitize_text(argument)});
    }
    show_message(text::level_choices, {join_strings(names, ", ")});
}

void GameMode::run_resign_command() {
    if (get_game().is_over()) {
        show_message(text::game_is_over);
    } else if (controller_.get_human_side() == HumanSide::neither) {
        show_message(text::resign_unavailable);
    } else {
        controller_.resign_game();
        commit_change();
    }
}

void GameMode::run_swap2_command(const std::string& argument) {
    const std::string state = normalize_input(argument);
    if (!state.empty() && state != "on" && state != "off") {
        show_message(text::swap2_usage);
        return;
    }
    controller_.set_swap2_for_new_games(state != "off");
    start_new_game();
}

void GameMode::run_choice_command(Swap2Choice choice) {
    const Swap2& swap2 = controller_.get_swap2().value();
    if (swap2.list_available_choices().empty() || get_game().is_over() || !is_active() ||
        !controller_.is_human_to_move()) {
        show_message(text::nothing_to_choose);
    } else if (!swap2.is_choice_available(choice)) {
        show_message(text::two_more_only_once);
    } else {
        submit_choice(choice);
    }
}

} // namespace gomoku
