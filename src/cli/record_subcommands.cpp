// The subcommands that read game records: replay, convert and stats.
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/messages/records.hpp"
#include "gomoku/messages/saved_games.hpp"
#include "gomoku/platform/directories.hpp"
#include "gomoku/platform/paths.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/storage/game_loader.hpp"
#include "gomoku/storage/game_writer.hpp"
#include "gomoku/storage/statistics_format.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace gomoku {
namespace {

namespace fs = std::filesystem;

ExitStatus run_convert(const Options& options) {
    const Language language = options.settings.language;
    const std::string& source = options.operands.at(0);
    const std::string& destination = options.operands.at(1);
    const fs::path output_path = platform::to_path(destination);
    const std::optional<RecordFormat> format =
        destination == "-" ? RecordFormat::move_string : detect_format(output_path);
    if (!format) {
        throw UsageError(text::unknown_format);
    }
    const ReadResult result = load_game_operand(options);
    const std::string bytes = serialize_record(result.record, *format);
    if (format == RecordFormat::move_string) {
        platform::print(bytes);
    } else if (std::error_code ignored;
               fs::equivalent(platform::to_path(source), output_path, ignored)) {
        // Even with --force, because the file's other games and variations would be lost.
        throw UserError(text::same_file, {destination});
    } else {
        write_game_file(output_path, bytes,
                        options.force ? OverwritePolicy::replace : OverwritePolicy::fail, language);
    }
    warn_about_data_loss(result, *format, language, print_notice);
    return ExitStatus::success;
}

ExitStatus run_stats(const Options& options) {
    const GameRepository repository(platform::get_data_directory());
    platform::print(format_statistics(repository, options.settings.language, print_notice) + "\n");
    return ExitStatus::success;
}

} // namespace

ReadResult load_game_operand(const Options& options) {
    const GameSettings& game = options.settings.game;
    return load_record(options.operands.front(), {game.rule, game.board_size, options.game_number},
                       options.settings.language);
}

std::vector<Subcommand> make_record_subcommands() {
    const std::vector<Option> read_options = select_shared_options({"--game", "--rule", "--size"});
    return {
        {"replay",
         {"GAME"},
         text::summary_replay,
         concat_options({read_options, select_shared_options({"--level", "--seed"}),
                         make_level_options(), select_shared_options({"--plain"})}),
         {"gomoku replay final.psq", "gomoku replay tournament.sgf --game 12",
          "gomoku replay h8i9j10"},
         nullptr,
         make_play_requests},
        {"convert",
         {"GAME", "OUT"},
         text::summary_convert,
         concat_options(
             {read_options, {make_flag_option("--force", text::option_force, &Options::force)}}),
         {"gomoku convert final.psq final.sgf --rule renju", "gomoku convert final.sgf -",
          "gomoku convert h8i9j10 opening.psq"},
         run_convert},
        {"stats", {}, text::summary_stats, {}, {"gomoku stats"}, run_stats},
    };
}

} // namespace gomoku
