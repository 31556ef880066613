#include "gomoku/storage/game_loader.hpp"

#include "gomoku/game/move_string.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/storage/error_format.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

std::string format_results_by_rule(const std::vector<RuleResult>& results, Language language) {
    std::vector<std::string> clauses;
    for (const auto& [rule, result] : results) {
        const Message& clause = result.ending == Ending::none  ? text::unfinished_under_rule
                                : result.winner == Stone::none ? text::draw_under_rule
                                                               : text::win_under_rule;
        clauses.push_back(
            translate(clause, language,
                      {get_rule_label(rule, language), get_color_name(result.winner, language)}));
    }
    return join_strings(clauses, text::clause_separator.get_text(language));
}

void report_assumptions(const ReadResult& read_result, bool is_file, const ReadOptions& options,
                        Language language, const NoticeHandler& notify) {
    const Rule rule = read_result.record.game.rule();
    if (read_result.game_count > 1 && !options.game_number) {
        notify(translate(text::first_game_of_collection, language,
                         {std::to_string(read_result.game_count)}));
    }
    if (!read_result.results_by_rule.empty()) {
        notify(translate(text::result_depends_on_rule, language,
                         {format_results_by_rule(read_result.results_by_rule, language),
                          get_rule_label(rule, language)}));
    } else if (read_result.is_rule_assumed && rule != Rule::freestyle) {
        notify(translate(text::rule_inferred, language, {get_rule_label(rule, language)}));
    } else if (read_result.is_rule_assumed && is_file) { // a move string cannot name a rule
        notify(translate(text::rule_assumed, language, {get_rule_label(rule, language)}));
    }
    warn_about_ignored_options(read_result.record.game, options, language, notify);
}

} // namespace

std::optional<std::vector<Point>> try_parse_move_string(const std::string& source) {
    std::error_code ignored;
    if (fs::is_regular_file(platform::to_path(source), ignored)) {
        return std::nullopt;
    }
    return parse_move_string(normalize_input(source));
}

void print_notice(const std::string& notice) {
    platform::print_error(notice + "\n");
}

void warn_about_ignored_options(const Game& game, const ReadOptions& options, Language language,
                                const NoticeHandler& notify) {
    if (options.rule && options.rule != game.rule()) {
        notify(translate(text::rule_option_ignored, language,
                         {get_rule_label(game.rule(), language)}));
    }
    if (options.size && options.size != game.board().size()) {
        notify(
            translate(text::size_option_ignored, language, {std::to_string(game.board().size())}));
    }
}

ReadResult load_record(const std::string& source, const ReadOptions& options, Language language,
                       const NoticeHandler& notify) {
    const std::optional<std::vector<Point>> moves = try_parse_move_string(source);
    const fs::path path = platform::to_path(source);
    std::error_code ignored;
    if (!moves && fs::status(path, ignored).type() == fs::file_type::not_found) {
        throw UserError(text::cannot_open, {source, translate(text::no_such_source, language)});
    }
    ReadResult read_result = read_with_user_errors(source, language, [&] {
        return moves ? read_moves(*moves, options) : read_record_file(path, options);
    });
    report_assumptions(read_result, !moves, options, language, notify);
    return read_result;
}

} // namespace gomoku
