// `gomoku review`: prints the review of any record, and may write it as SGF.
#include "gomoku/analysis/review_command.hpp"
#include "gomoku/analysis/review_format.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/storage/game_writer.hpp"
#include "gomoku/ui/line_task_runner.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

// Validates --sgf before the search, so that the user does not wait for a review that cannot be
// written.
std::optional<fs::path> validate_sgf_path(const Options& options,
                                          OverwritePolicy overwrite_policy) {
    if (!options.output_path) {
        return std::nullopt;
    }
    fs::path sgf_path = platform::to_path(*options.output_path);
    std::error_code ignored;
    if (detect_format(sgf_path) != RecordFormat::sgf) {
        throw UsageError(text::sgf_extension, {*options.output_path});
    }
    if (fs::equivalent(platform::to_path(options.operands.front()), sgf_path, ignored)) {
        throw UserError(text::same_file, {*options.output_path});
    }
    if (overwrite_policy == OverwritePolicy::fail && fs::exists(sgf_path, ignored)) {
        throw UserError(text::file_exists, {*options.output_path});
    }
    return sgf_path;
}

ExitStatus run_review(const Options& options) {
    const Language language = options.settings.language;
    const OverwritePolicy overwrite_policy =
        options.force ? OverwritePolicy::replace : OverwritePolicy::fail;
    const std::optional<fs::path> sgf_path = validate_sgf_path(options, overwrite_policy);
    const ReadResult source = load_game_operand(options);
    const Game& game = source.record.game;
    if (game.moves().empty()) {
        throw UserError(text::nothing_to_review);
    }
    LineTaskRunner task_runner;
    const std::uint64_t node_limit = options.engine.nodes.value_or(coach::default_review_nodes);
    const coach::Review review =
        run_review_task(source.record, node_limit, task_runner, language).value();
    std::string output = options.json ? format_review_json(game, review, language)
                                      : format_review(game, review, language);
    if (!options.json && !review.findings.empty()) {
        output += "\n" + translate(text::variation_usage_in_replay, language,
                                   {std::to_string(select_main_finding(review).move_number)});
    }
    platform::print(output + "\n");
    if (sgf_path && !review.is_complete) {
        throw UserError(text::review_not_written, {platform::to_utf8(*sgf_path)});
    }
    if (sgf_path) {
        write_game_file(*sgf_path, format_review_sgf(source.record, review, language),
                        overwrite_policy, language);
        warn_about_data_loss(source, RecordFormat::sgf, language, print_notice);
        print_notice(translate(text::saved_as, language,
                               {platform::sanitize_text(platform::to_utf8(*sgf_path))}));
    }
    return ExitStatus::success;
}

} // namespace

Subcommand make_review_subcommand() {
    Option nodes_option = select_shared_options({"--nodes"}).front();
    nodes_option.help = text::option_review_nodes;
    return {"review",
            {"GAME"},
            text::summary_review,
            concat_options(
                {select_shared_options({"--rule", "--size", "--game", "--json"}),
                 {nodes_option,
                  make_string_option("--sgf", "FILE", text::option_sgf, &Options::output_path),
                  make_flag_option("--force", text::option_replace_sgf, &Options::force)}}),
            {"gomoku review final.psq --rule renju", "gomoku review game.sgf --sgf reviewed.sgf",
             "gomoku review h8a1i8a2j8a3k8a4l8 --json"},
            run_review};
}

} // namespace gomoku
