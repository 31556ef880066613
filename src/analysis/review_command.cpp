#include "gomoku/analysis/review_command.hpp"

#include "gomoku/analysis/explanation_format.hpp"
#include "gomoku/analysis/review_format.hpp"
#include "gomoku/game/notation.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/ui/input_parser.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

std::string format_progress(coach::ReviewProgress progress, Language language) {
    return translate(
        progress.is_second_pass ? text::review_second_pass_progress : text::review_progress,
        language,
        {std::to_string(progress.completed_count), std::to_string(progress.position_count)});
}

// Counts a tournament's preset stones, or those of a Swap2 opening, in which one player places
// both colors.
std::size_t count_preset_moves(const Record& record) {
    std::size_t swap2_stone_count = 0;
    if (record.swap2) {
        const std::vector<Swap2Choice>& choices = record.swap2->get_choices();
        swap2_stone_count = !choices.empty() && choices.front() == Swap2Choice::two_more
                                ? Swap2::stones_at_last_choice
                                : Swap2::stones_at_first_choice;
    }
    return std::max(record.preset_move_count, swap2_stone_count);
}

bool has_same_stones(const Board& left, const Board& right) {
    bool is_equal = left.size() == right.size();
    for (int row = 0; is_equal && row < left.size(); ++row) {
        for (int column = 0; column < left.size(); ++column) {
            is_equal = is_equal && left.at({row, column}) == right.at({row, column});
        }
    }
    return is_equal;
}

// Compares every property of a game that affects its review.
bool has_same_review(const Game& left, const Game& right) {
    return left.moves() == right.moves() && left.rule() == right.rule() &&
           left.result().winner == right.result().winner && left.to_move() == right.to_move() &&
           has_same_stones(left.board(), right.board());
}

// Builds the variation that starts before the move of `finding`: the played move with its
// refutation, or else the better move. Each move that has an explanation gets it as a comment.
ReplayVariation build_variation(const Game& game, const coach::Finding& finding,
                                bool shows_played_move, Language language) {
    const std::optional<coach::ExplainedVariation>& continuation =
        shows_played_move ? finding.refutation : finding.better_variation;
    ReplayVariation variation;
    variation.start_index = static_cast<std::size_t>(finding.move_number) - 1;
    Game& position = variation.record.game = get_position_after(game, variation.start_index);
    std::vector<Annotation>& annotations = variation.record.annotations;
    annotations.resize(variation.start_index);
    const std::string better_move =
        shows_played_move ? "" : format_explained_move(continuation.value().explanation, language);
    annotations.push_back(
        {translate(
             shows_played_move ? text::played_variation_heading : text::better_variation_heading,
             language,
             {std::to_string(finding.move_number), point_name(finding.played_move), better_move}),
         ""});
    if (shows_played_move) {
        position.play(finding.played_move);
        annotations.push_back({format_finding(finding, language), ""});
    }
    if (continuation) {
        for (const Point move : continuation->moves) {
            const coach::MoveExplanation explanation = move == continuation->explanation.move
                                                           ? continuation->explanation
                                                           : coach::explain_shapes(position, move);
            annotations.push_back({format_explanation(explanation, language), ""});
            position.play(move);
        }
    }
    return variation;
}

} // namespace

std::optional<coach::Review> run_review_task(const Record& record, std::uint64_t node_limit,
                                             TaskRunner& task_runner, Language language) {
    coach::Review review;
    const bool is_completed = task_runner.run_task(TaskKind::query, [&](TaskControl& control) {
        const auto report_progress = [&](coach::ReviewProgress progress) {
            control.report_progress(format_progress(progress, language));
        };
        review = coach::review_game(record.game, {node_limit, count_preset_moves(record),
                                                  &control.stop_flag, report_progress});
    });
    return is_completed ? std::optional(review) : std::nullopt;
}

void ReviewCommand::execute_command(Mode& mode, const std::string& argument) {
    const ParsedCommand tokens = split_command(normalize_input(argument));
    const std::optional<std::int64_t> move_number = parse_integer(tokens.name);
    const bool requests_played_move = tokens.argument == "played";
    if (!tokens.name.empty() &&
        (!move_number || !(requests_played_move || tokens.argument.empty()))) {
        mode.show_message(text::review_usage);
        return;
    }
    if (!update_review(mode, move_number.has_value())) {
        return;
    }
    if (!move_number) {
        show_findings(mode);
        return;
    }
    for (const coach::Finding& finding : review_.findings) {
        if (finding.move_number == *move_number) {
            const bool shows_played_move = requests_played_move || !finding.better_variation;
            mode.request_mode(ReplayRequest{
                build_variation(game_, finding, shows_played_move, mode.get_language())});
            return;
        }
    }
    mode.show_message(text::no_finding, {std::to_string(*move_number)});
}

bool ReviewCommand::update_review(const Mode& mode, bool accepts_incomplete) {
    const Record record = mode.build_record();
    if (record.game.moves().empty()) {
        mode.show_message(text::nothing_to_review);
        return false;
    }
    if (has_same_review(record.game, game_) && count_preset_moves(record) == preset_move_count_ &&
        (review_.is_complete || accepts_incomplete)) {
        return true;
    }
    const AppContext& context = mode.get_context();
    std::optional<coach::Review> review =
        run_review_task(record, context.engine_options.nodes.value_or(coach::default_review_nodes),
                        context.front_end, mode.get_language());
    if (review) {
        review_ = std::move(*review);
        game_ = record.game;
        preset_move_count_ = count_preset_moves(record);
    }
    return review.has_value();
}

void ReviewCommand::show_findings(const Mode& mode) const {
    const Stone computer_color = mode.get_computer_color();
    mode.show_text(format_review(game_, review_, mode.get_language(), computer_color),
                   MessageKind::table);
    if (!review_.findings.empty()) {
        mode.show_message(
            text::variation_usage,
            {std::to_string(select_main_finding(review_, computer_color).move_number)});
    }
}

} // namespace gomoku
