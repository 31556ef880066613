// Requests to change the mode stack. They are plain data, so that no mode includes another. The
// factory in cli/bootstrap.cpp turns a request into a mode.
#pragma once

#include "gomoku/app/settings.hpp"
#include "gomoku/records/record.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

namespace gomoku {

// The root mode, at the bottom of the stack, owns the game.
enum class StackOperation { replace_all, push, push_on_root, pop, pop_to_root, exit };

struct PlayRequest {
    static constexpr StackOperation operation = StackOperation::replace_all;
    // At most one of these three gives the first game.
    std::optional<std::string> source; // a file or a move string
    bool resumes_latest_game = false;
    std::optional<Game> position;           // the user plays the side to move, unrated
    std::optional<std::size_t> game_number; // in `source`, from 1
    bool shows_welcome = true;
};

struct NetworkRequest {
    static constexpr StackOperation operation = StackOperation::replace_all;
    std::string command;   // "host", "join" or "rejoin"
    std::string arguments; // as typed after it
    // What the game to host defaults to. Empty for a subcommand, whose options are already parsed.
    std::optional<GameSettings> game_settings;
    bool uses_swap2 = false;
};

// A line of play that leaves a game after `start_index` moves. `record` includes those moves.
struct ReplayVariation {
    Record record;
    std::size_t start_index = 0;
};

// Replays the root mode's game.
struct ReplayRequest {
    static constexpr StackOperation operation = StackOperation::push_on_root;
    std::optional<ReplayVariation> variation;
};

struct PuzzleRequest {
    static constexpr StackOperation operation = StackOperation::push;
    std::optional<unsigned> seed;
    std::optional<int> grade;
    bool is_missed_win = false; // from the user's own saved games
};

struct PopRequest {
    static constexpr StackOperation operation = StackOperation::pop;
};

struct PopToRootRequest {
    static constexpr StackOperation operation = StackOperation::pop_to_root;
};

struct ExitRequest {
    static constexpr StackOperation operation = StackOperation::exit;
};

using ModeRequest = std::variant<PlayRequest, NetworkRequest, ReplayRequest, PuzzleRequest,
                                 PopRequest, PopToRootRequest, ExitRequest>;

// Parses the argument of the command `puzzle`: a seed, or nothing. Throws UsageError.
PuzzleRequest parse_puzzle_request(const std::string& argument);

} // namespace gomoku
