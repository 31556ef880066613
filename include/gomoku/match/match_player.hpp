// A player in one match game: a built-in level or an external engine.
#pragma once

#include "gomoku/engine/searcher.hpp"

#include <atomic>
#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace gomoku::match {

enum class ForfeitReason { crash, start_failure, timeout, illegal_move };

// Thrown by a player that cannot continue. what() returns its last output line, if any.
class ForfeitError : public std::runtime_error {
public:
    ForfeitError(ForfeitReason reason, const std::string& last_output)
        : std::runtime_error(last_output), reason_(reason) {}

    ForfeitReason get_reason() const { return reason_; }

private:
    ForfeitReason reason_;
};

struct TimedMove {
    Point point; // not validated yet
    std::chrono::microseconds time;
};

class MatchPlayer {
public:
    virtual ~MatchPlayer() = default;

    // The player need not wait for its move longer than `timeout`. Throws ForfeitError.
    virtual TimedMove request_move(const Game& game, const engine::SearchLimits& limits,
                                   engine::Milliseconds timeout) = 0;
};

// Both players stop searching soon after `stop_requested` is set.
std::unique_ptr<MatchPlayer> make_searcher_player(std::unique_ptr<engine::Searcher> searcher,
                                                  const std::atomic<bool>& stop_requested);
// `command` must implement the Gomocup protocol. Its process starts at the first move and is
// terminated when the player is destroyed.
std::unique_ptr<MatchPlayer> make_external_player(const std::vector<std::string>& command,
                                                  const std::atomic<bool>& stop_requested);

} // namespace gomoku::match
