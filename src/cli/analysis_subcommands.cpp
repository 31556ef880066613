// The subcommands that run a search and print its result: analyze and bench.
#include "gomoku/analysis/analysis_commands.hpp"
#include "gomoku/analysis/analysis_format.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/engine/bench.hpp"
#include "gomoku/messages/analysis.hpp"
#include "gomoku/platform/streams.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/line_task_runner.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace gomoku {
namespace {

constexpr int max_variation_count = 20;

void set_variation_count(Options& options, const std::string& value) {
    options.variation_count = parse_int_option("--lines", value, 1, max_variation_count);
}

ExitStatus run_analyze(const Options& options) {
    const Language language = options.settings.language;
    const Game game = load_game_operand(options).record.game;
    if (game.is_over()) {
        throw UserError(text::nothing_to_analyze, {format_result(game.result(), language)});
    }
    LineTaskRunner task_runner;
    const int variation_count = options.variation_count.value_or(default_variation_count);
    const engine::Analysis analysis =
        run_analysis_task(game, options.engine, variation_count, task_runner, language).value();
    platform::print((options.json ? format_analysis_json(analysis)
                                  : format_analysis(game, analysis, language)) +
                    "\n");
    return ExitStatus::success;
}

ExitStatus run_bench(const Options& options) {
    const engine::BenchResult result =
        engine::run_bench(options.engine.depth.value_or(engine::default_bench_depth));
    const auto milliseconds = static_cast<std::uint64_t>(result.elapsed_time.count());
    const std::uint64_t nodes_per_second =
        1000 * result.node_count / std::max<std::uint64_t>(milliseconds, 1);
    platform::print(
        translate(text::bench_result, options.settings.language,
                  {std::to_string(result.position_count), std::to_string(result.node_count),
                   std::to_string(milliseconds), std::to_string(nodes_per_second)}) +
        "\n");
    return ExitStatus::success;
}

} // namespace

std::vector<Subcommand> make_analysis_subcommands() {
    return {
        {"analyze",
         {"GAME"},
         text::summary_analyze,
         concat_options({select_shared_options({"--rule", "--size", "--game", "--time", "--depth",
                                                "--nodes", "--threads", "--json"}),
                         {{"--lines", "N", text::option_lines, set_variation_count}}}),
         {"gomoku analyze h8i9j10", "gomoku analyze game.sgf --time 10 --json"},
         run_analyze},
        {"bench",
         {},
         text::summary_bench,
         select_shared_options({"--depth"}),
         {"gomoku bench"},
         run_bench},
    };
}

} // namespace gomoku
