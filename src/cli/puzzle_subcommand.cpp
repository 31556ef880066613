// `gomoku puzzle`: starts the puzzle mode, or prints one puzzle as JSON.
#include "gomoku/cli/bootstrap.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/coach/puzzle.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/puzzle/puzzle_format.hpp"
#include "gomoku/puzzle/puzzle_selector.hpp"
#include "gomoku/storage/game_loader.hpp"

#include <string>
#include <vector>

namespace gomoku {
namespace {

PuzzleRequest make_puzzle_request(const Options& options) {
    if (options.is_missed_win && (options.engine.seed || options.puzzle_grade)) {
        throw UsageError(text::missed_conflicts_with_seed);
    }
    return {options.engine.seed, options.puzzle_grade, options.is_missed_win};
}

// The puzzles cover an empty local game, which `new` returns to.
std::vector<ModeRequest> make_mode_requests(const Options& options) {
    PlayRequest play_request;
    play_request.shows_welcome = false;
    return {play_request, make_puzzle_request(options)};
}

ExitStatus run_puzzle(const Options& options) {
    if (!options.json) {
        return run_application(options, make_mode_requests(options));
    }
    const PuzzleRequest request = make_puzzle_request(options);
    const Game empty_game(Board(), options.settings.game.rule.value_or(Rule::freestyle));
    PuzzleSelector selector(empty_game, options.settings.language, print_notice);
    platform::print(format_puzzle_json(selector.select_puzzle(request)) + "\n");
    return ExitStatus::success;
}

void set_grade(Options& options, const std::string& value) {
    options.puzzle_grade = parse_int_option("--grade", value, 1, coach::grade_count);
}

} // namespace

Subcommand make_puzzle_subcommand() {
    return {
        "puzzle",
        {},
        text::summary_puzzle,
        concat_options(
            {select_shared_options({"--rule", "--seed"}),
             {{"--grade", "N", text::option_grade, set_grade},
              make_flag_option("--missed", text::option_missed, &Options::is_missed_win)},
             select_shared_options({"--plain", "--json"})}),
        {"gomoku puzzle", "gomoku puzzle --rule renju --grade 4", "gomoku puzzle --seed 17 --json"},
        run_puzzle,
        make_mode_requests};
}

} // namespace gomoku
