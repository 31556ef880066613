// Runs a learner's bot, and turns its faults into clear errors.
#pragma once

#include "gomoku/engine/analysis.hpp"
#include "gomoku/messages/message.hpp"

#include <atomic>
#include <functional>
#include <optional>

namespace gomoku {

struct BotOptions {
    Language language = Language::english;
    std::optional<engine::Milliseconds> timeout;  // a longer run counts as an infinite loop
    const std::atomic<bool>* stop_flag = nullptr; // once set, the greedy player moves instead
};

// Returns the move that `bot` selects for `game`. Throws std::runtime_error, with a command line
// that reproduces the position, if the move is illegal, `bot` throws, or `options.timeout` expires.
Point run_bot_guarded(const std::function<Point(const Game&)>& bot, const Game& game,
                      const BotOptions& options);

} // namespace gomoku
