// `gomoku match`: builds a MatchConfig from the options, then plays, saves and reports the games.
#include "gomoku/cli/match_files.hpp"
#include "gomoku/cli/match_players.hpp"
#include "gomoku/cli/match_report.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/engine/openings.hpp"
#include "gomoku/messages/match.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/platform/termination.hpp"
#include "gomoku/platform/text.hpp"
#include "gomoku/ui/line_task_runner.hpp"
#include "gomoku/ui/number_parser.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <exception>
#include <optional>
#include <random>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

using Value = const std::string&;

constexpr int default_game_count = 100;
constexpr int max_game_count = 1'000'000;
constexpr int max_default_concurrency = 8; // each game may hold two transposition tables
constexpr int max_concurrency = 256;

void set_game_count(Options& options, Value value) {
    const int game_count = parse_int_option("--games", value, 2, max_game_count);
    if (game_count % 2 != 0) {
        throw UsageError(text::odd_game_count);
    }
    options.match.game_count = game_count;
}

void set_sprt(Options& options, Value value) {
    const std::size_t comma_index = value.find(',');
    if (comma_index == std::string::npos) {
        throw UsageError(text::invalid_sprt);
    }
    const auto parse_elo = [](const std::string& part) {
        return parse_real_option("--sprt", part, -999, 999);
    };
    const match::Sprt sprt = {parse_elo(value.substr(0, comma_index)),
                              parse_elo(value.substr(comma_index + 1))};
    if (sprt.low_elo >= sprt.high_elo) {
        throw UsageError(text::invalid_sprt);
    }
    options.match.sprt = sprt;
}

std::vector<Option> make_match_options() {
    Option move_time_option = select_shared_options({"--time"}).front();
    move_time_option.help = text::option_match_time;
    return {
        {"--games", "N", text::option_games, set_game_count},
        {"--openings", "FILE", text::option_openings,
         [](Options& options, Value value) { options.match.openings_path = value; }},
        make_string_option("--save", "FILE", text::option_save_match, &Options::output_path),
        {"--sprt", "LOW,HIGH", text::option_sprt, set_sprt},
        {"--parallel", "N", text::option_parallel,
         [](Options& options, Value value) {
             options.match.concurrency = parse_int_option("--parallel", value, 1, max_concurrency);
         }},
        move_time_option,
        {"--game-time", "SECS", text::option_game_time,
         [](Options& options, Value value) {
             options.match.game_time = parse_seconds_option("--game-time", value, 0.001);
         }},
        {"--grace", "SECONDS", text::option_time_margin,
         [](Options& options, Value value) {
             options.match.time_margin = parse_seconds_option("--grace", value, 0);
         }},
    };
}

// Sets the openings and the number of pairs, which --openings limits.
void configure_openings(match::MatchConfig& config, const Options& options,
                        const Game& empty_game) {
    const std::optional<int>& game_count = options.match.game_count;
    const std::optional<std::string>& path = options.match.openings_path;
    if (!path) {
        config.pair_count =
            game_count.value_or(options.match.sprt ? max_game_count : default_game_count) / 2;
        // The seed is hashed, or the matches of seeds 1 and 2 would share all but one opening.
        const auto first_seed = static_cast<unsigned>(std::mt19937(config.seed)());
        config.make_opening = [=](int pair_index) {
            return engine::generate_balanced_opening(empty_game.rule(), empty_game.board().size(),
                                                     first_seed + pair_index);
        };
        return;
    }
    std::vector<match::Opening> openings =
        load_openings(*path, empty_game, options.settings.language);
    const int available_game_count = 2 * static_cast<int>(openings.size());
    if (game_count > available_game_count) {
        throw UsageError(text::too_few_openings, {*path, std::to_string(available_game_count)});
    }
    config.pair_count = game_count.value_or(available_game_count) / 2;
    config.make_opening = [empty_game, opening_list = std::move(openings)](int pair_index) {
        Game game = empty_game;
        for (const Point move : opening_list[pair_index]) {
            game.play(move);
        }
        return game;
    };
}

// Only one player of a game searches at a time.
int compute_default_concurrency(const match::PerPlayer<match::PlayerConfig>& players) {
    const int thread_count =
        std::max(players[0].limits.threads.value_or(1), players[1].limits.threads.value_or(1));
    const auto core_count = static_cast<int>(std::thread::hardware_concurrency());
    return std::clamp(core_count / thread_count, 1, max_default_concurrency);
}

match::MatchConfig make_match_config(const Options& options, const Game& empty_game) {
    match::MatchConfig config;
    config.seed = resolve_seed(options.engine);
    config.time_margin = options.match.time_margin.value_or(config.time_margin);
    configure_openings(config, options, empty_game);
    config.players = {make_player_config(options.operands[0], options),
                      make_player_config(options.operands[1], options)};
    config.concurrency =
        std::min(options.match.concurrency.value_or(compute_default_concurrency(config.players)),
                 config.pair_count);
    return config;
}

// On a terminal, one line of progress is updated after each pair. Redirected standard error gets a
// line every `log_interval`.
void play_match(const match::MatchConfig& config, MatchReport& report,
                std::optional<MatchFile>& file, TaskControl& control) {
    constexpr std::chrono::seconds log_interval{30};
    const bool is_logged = !platform::is_terminal(platform::Stream::error);
    auto last_log_time = std::chrono::steady_clock::now();
    const platform::TerminationGuard termination_guard(control.stop_flag);
    control.report_progress(report.format_progress());
    match::run_match(config, control.stop_flag, [&](const std::vector<match::MatchGame>& pair) {
        report.add_pair(pair);
        for (const match::MatchGame& match_game : pair) {
            if (file) {
                file->append_record(report.build_record(match_game));
            }
        }
        control.report_progress(report.format_progress());
        if (is_logged && std::chrono::steady_clock::now() > last_log_time + log_interval) {
            last_log_time = std::chrono::steady_clock::now();
            platform::print_error(report.format_progress() + "\n");
        }
        return !report.is_complete();
    });
}

ExitStatus run_match(const Options& options) {
    const GameSettings& settings = options.settings.game;
    const Game empty_game(Board(settings.board_size.value_or(Board::default_size)),
                          settings.rule.value_or(Rule::freestyle));
    const match::MatchConfig config = make_match_config(options, empty_game);
    const std::optional<std::string>& path = options.output_path;
    std::optional<MatchFile> file;
    if (path) {
        file.emplace(*path, options.settings.language);
    }
    MatchReport report(config, options.match.sprt, options.settings.language);
    platform::print(report.format_heading(empty_game.rule(), empty_game.board().size()));
    if (platform::get_output_error()) {
        return ExitStatus::failure; // the result could not be printed either
    }
    try {
        LineTaskRunner().run_task(TaskKind::query, [&](TaskControl& control) {
            play_match(config, report, file, control);
        });
    } catch (const std::exception&) {
        // The result is printed even if saving fails.
        platform::print("\n" + report.format_summary());
        throw;
    }
    platform::print(report.format_summary());
    if (path && file && file->has_games()) {
        platform::print_error(translate(text::match_saved, options.settings.language,
                                        {platform::sanitize_text(*path)}) +
                              "\n");
    }
    return report.is_complete() ? ExitStatus::success : ExitStatus::failure;
}

} // namespace

Subcommand make_match_subcommand() {
    return {"match",
            {"A", "B"},
            text::summary_match,
            concat_options(
                {make_match_options(), select_shared_options({"--depth", "--nodes", "--threads",
                                                              "--rule", "--size", "--seed"})}),
            {"gomoku match normal easy", R"(gomoku match "master --time 0.1" expert --games 20)",
             "gomoku match master ./pbrain-other --time 0.2 --rule renju --save games.sgf",
             R"(gomoku match "new/gomoku engine" "old/gomoku engine" --time 0.05 --sprt 0,20)"},
            run_match};
}

} // namespace gomoku
