#include "gomoku/puzzle/puzzle_format.hpp"

#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/app/search_progress.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/game/rule_names.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/puzzles.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/json.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

const Message& get_hint_message(const coach::PuzzleHint& hint) {
    if (hint.is_block) {
        return text::hint_block;
    }
    switch (hint.shape) {
    case Shape::five: return text::hint_five;
    case Shape::open_four: return text::hint_open_four;
    case Shape::double_four:
    case Shape::four: return text::hint_four;
    case Shape::open_three: return text::hint_three;
    default: return text::hint_quiet;
    }
}

// "5", or "at most 9" above engine::max_exact_distance.
std::string format_puzzle_distance(int moves_to_five, Language language) {
    return format_distance(moves_to_five, moves_to_five <= engine::max_exact_distance, language);
}

} // namespace

std::string format_puzzle_heading(const SelectedPuzzle& selected, Language language) {
    const Game& game = selected.puzzle.game;
    const std::string rule = get_rule_label(game.rule(), language);
    if (selected.seed) {
        return translate(text::seeded_puzzle, language,
                         {std::to_string(*selected.seed), rule,
                          std::to_string(selected.get_grade()),
                          std::to_string(coach::grade_count)});
    }
    constexpr std::size_t date_length = 10; // YYYY-MM-DD
    return translate(text::missed_win_puzzle, language,
                     {platform::sanitize_text(selected.date.substr(0, date_length)), rule,
                      std::to_string(game.moves().size() + 1)});
}

std::string format_puzzle_task(const SelectedPuzzle& selected, Language language) {
    const coach::Puzzle& puzzle = selected.puzzle;
    const std::string task = translate(text::puzzle_task, language,
                                       {get_color_name(puzzle.game.to_move(), language),
                                        format_puzzle_distance(puzzle.moves_to_five, language)});
    return translate(text::two_sentences, language,
                     {format_puzzle_heading(selected, language), task});
}

std::string format_puzzle_status(const coach::PuzzleAttempt& attempt, Language language) {
    const Stone color = attempt.get_solver_color();
    return translate(
        attempt.get_solution().empty() ? text::puzzle_status_no_solution : text::puzzle_status,
        language,
        {get_color_name(color, language), std::string(1, get_stone_symbol(color)),
         format_puzzle_distance(coach::count_winner_moves(attempt.get_solution()), language)});
}

std::string format_assessment(const coach::PuzzleAttempt& previous_attempt, Point move,
                              const coach::MoveAssessment& assessment, Language language) {
    const std::string defender =
        get_color_name(opponent(previous_attempt.get_solver_color()), language);
    if (assessment.outcome == engine::Outcome::loss) {
        return translate(text::move_is_wrong, language,
                         {point_name(move), defender, format_points(assessment.variation)});
    }
    const std::vector<std::string> values = {point_name(move), defender,
                                             format_point(assessment.variation.front())};
    if (assessment.outcome == engine::Outcome::unknown) {
        return translate(text::move_is_unproved, language, values);
    }
    const bool is_slower = !previous_attempt.get_solution().empty() &&
                           assessment.variation.size() >= previous_attempt.get_solution().size();
    return translate(is_slower ? text::move_is_slower : text::move_is_correct, language, values);
}

std::string format_puzzle_hint(const coach::PuzzleAttempt& attempt, Language language) {
    const coach::PuzzleHint hint =
        coach::make_puzzle_hint(attempt.get_game(), attempt.get_solution().front());
    const coach::TacticCounts tactics =
        coach::count_tactics(attempt.get_game(), attempt.get_solution());
    std::string sentences =
        translate(get_hint_message(hint), language,
                  {get_color_name(opponent(attempt.get_solver_color()), language)});
    if (tactics.four_count > 1 && tactics.other_count + tactics.forced_block_count == 0) {
        sentences = translate(text::two_sentences, language,
                              {sentences, translate(text::hint_only_fours, language)});
    }
    return sentences;
}

std::string format_puzzle_json(const SelectedPuzzle& selected) {
    const Game& game = selected.puzzle.game;
    return format_json_object(
        {{"rule", format_json_string(get_rule_names(game.rule()).name)},
         {"size", format_json_number(game.board().size())},
         {"seed", selected.seed ? std::to_string(*selected.seed) : "null"},
         {"grade", format_json_number(selected.get_grade())},
         {"win_in", format_json_number(selected.puzzle.moves_to_five)},
         {"moves", format_json_string(format_move_string(game.moves()))},
         {"line", format_json_string(format_move_string(selected.puzzle.solution))}});
}

} // namespace gomoku
