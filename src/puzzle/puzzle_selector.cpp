#include "gomoku/puzzle/puzzle_selector.hpp"

#include "gomoku/coach/puzzle_generator.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/platform/directories.hpp"
#include "gomoku/records/game_repository.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/describe.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

// A random initial seed has at most six digits, so that the user can write it down.
constexpr unsigned initial_seed_limit = 1'000'000;

std::vector<Stone> list_human_colors(const Record& record) {
    std::vector<Stone> colors;
    for (const Stone color : {Stone::black, Stone::white}) {
        if (record.players && record.players->is_human(color)) {
            colors.push_back(color);
        }
    }
    return colors;
}

} // namespace

PuzzleSelector::PuzzleSelector(Game current_game, Language language, const NoticeHandler& notify)
    : current_game_(std::move(current_game)), rule_(current_game_.rule()), language_(language),
      progress_(platform::get_data_directory(), language, notify),
      next_seed_(std::random_device()() % initial_seed_limit) {}

SelectedPuzzle PuzzleSelector::select_puzzle(const PuzzleRequest& request) {
    if (request.is_missed_win || (is_missed_win_next_ && !request.seed && !request.grade)) {
        if (std::optional<SelectedPuzzle> missed_win = find_missed_win(!request.is_missed_win)) {
            is_missed_win_next_ = false;
            return std::move(*missed_win);
        }
    }
    if (request.is_missed_win) {
        throw UserError(text::no_missed_win, {std::to_string(max_searched_game_count),
                                              get_rule_label(rule_, language_)});
    }
    if (request.grade) {
        progress_.set_grade(*request.grade);
    }
    const unsigned min_seed = request.seed.value_or(next_seed_);
    const unsigned seed = request.seed && !request.grade
                              ? min_seed
                              : coach::find_seed_for_grade(progress_.get_grade(), min_seed);
    next_seed_ = seed + 1;
    is_missed_win_next_ = true;
    return {coach::generate_puzzle(seed, rule_), seed, ""};
}

void PuzzleSelector::record_result(const SelectedPuzzle& selected, bool is_success) {
    const int grade =
        selected.seed ? coach::get_grade_for_seed(*selected.seed) : selected.get_grade();
    if (is_success ? grade >= progress_.get_grade() : grade <= progress_.get_grade()) {
        progress_.record_result(is_success);
    }
}

// Each game is searched once, so after the node budget ends a search, the next call continues it.
std::optional<SelectedPuzzle> PuzzleSelector::find_missed_win(bool uses_node_budget) {
    std::vector<std::filesystem::path> paths =
        GameRepository(platform::get_data_directory()).list_newest_first(GameFilter::all);
    paths.resize(std::min<std::size_t>(paths.size(), max_searched_game_count));
    coach::MissedWinSearch search;
    for (const std::filesystem::path& path : paths) {
        // `load` and `stats` report corrupt files. Here the report would precede every puzzle.
        const std::optional<Record> record = try_read_record(path, language_, [](const auto&) {});
        if (!record || record->game.rule() != rule_ || !has_default_start(record->game) ||
            progress_.has_seen(record->game) ||
            (!current_game_.is_over() && record->game.moves() == current_game_.moves())) {
            continue;
        }
        const std::optional<coach::Puzzle> puzzle = search.find_missed_win(
            record->game, list_human_colors(*record), record->preset_move_count);
        const bool is_new = puzzle && !progress_.has_seen(puzzle->game);
        progress_.mark_seen(record->game);
        if (is_new) {
            progress_.mark_seen(puzzle->game);
            return SelectedPuzzle{*puzzle, std::nullopt, record->date};
        }
        if (uses_node_budget && search.is_budget_exhausted()) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace gomoku
