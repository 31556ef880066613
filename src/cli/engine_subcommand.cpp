// `gomoku engine`: serves the Gomocup protocol on standard input and output.
#include "gomoku/app/levels.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/gomocup/server.hpp"
#include "gomoku/messages/match.hpp"
#include "gomoku/platform/streams.hpp"

#include <memory>
#include <string>
#include <vector>

namespace gomoku {
namespace {

ExitStatus run_engine(const Options& options) {
    const GameSettings& game = options.settings.game;
    const std::string level = game.level.value_or(strongest_level);
    const unsigned seed = resolve_seed(options.engine);
    const std::unique_ptr<engine::Searcher> searcher =
        make_searcher(level, options.engine, seed, options.settings.language);
    const gomocup::InfoSettings settings(game.rule.value_or(Rule::freestyle),
                                         options.engine.threads.value_or(1));
    platform::LineReader input(gomocup::RequestParser::max_line_length);
    gomocup::run_server(*searcher, settings,
                        {[&] { return input.read_line(); },
                         [](const std::string& line) { platform::print(line + "\n"); }},
                        engine::Swap2Search(get_swap2_limits(level, options.engine), seed), seed);
    return ExitStatus::success;
}

} // namespace

Subcommand make_engine_subcommand() {
    return {"engine",
            {},
            text::summary_engine,
            concat_options({select_shared_options({"--level"}), make_level_options(),
                            select_shared_options({"--rule", "--seed"})}),
            {"gomoku engine", "gomoku engine --level hard --seed 1"},
            run_engine};
}

} // namespace gomoku
