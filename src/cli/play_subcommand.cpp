// `gomoku` without a subcommand: plays a local game, or replays GAME.
#include "gomoku/cli/network_subcommands.hpp"
#include "gomoku/cli/subcommands.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/messages/command_line.hpp"
#include "gomoku/messages/saved_games.hpp"

#include <vector>

namespace gomoku {

std::vector<ModeRequest> make_play_requests(const Options& options) {
    const bool starts_replay = !options.operands.empty();
    PlayRequest request;
    request.source = starts_replay ? options.operands.front() : options.source;
    request.resumes_latest_game = options.resume;
    request.game_number = options.game_number;
    request.shows_welcome = !starts_replay;
    if ((starts_replay && options.source) || (request.source && options.resume)) {
        throw UsageError(text::conflicting_start_options);
    }
    if (options.game_number && !request.source) {
        throw UsageError(text::game_needs_file);
    }
    if (starts_replay) {
        return {request, ReplayRequest()};
    }
    return {request};
}

Subcommand make_play_subcommand() {
    return {
        "",
        {"[GAME]"},
        text::summary_play,
        concat_options({make_setting_options(),
                        {make_string_option("--from", "GAME", text::option_from, &Options::source)},
                        select_shared_options({"--game", "--resume", "--seed", "--swap2"}),
                        make_level_options(),
                        {make_flag_option("--coach", text::help_coach, &Options::uses_coach)},
                        make_listen_options(),
                        select_shared_options({"--plain"})}),
        {"gomoku", "gomoku --level hard --side white", "gomoku --two-players --rule renju",
         "gomoku --from h8i9j10 --watch --seed 7"},
        nullptr,
        make_play_requests};
}

} // namespace gomoku
