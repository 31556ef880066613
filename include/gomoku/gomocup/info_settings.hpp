// The settings from a manager's INFO commands, and the game clock derived from them.
#pragma once

#include "gomoku/engine/analysis.hpp"
#include "gomoku/gomocup/codec.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace gomoku::gomocup {

using Clock = std::chrono::steady_clock;
using engine::Milliseconds;

class InfoSettings {
public:
    InfoSettings(Rule rule, int thread_count);

    // Takes the tokens after INFO. INFO has no reply, so compute_limits() reports an invalid value.
    void apply_info(const Tokens& key_and_value);

    // The manager has sent a YX command, so rule 2 is Renju rather than the continuous game.
    void use_yixin_rule_codes() { uses_yixin_rule_codes_ = true; }

    // Both throw ProtocolError: get_rule() for as long as the rule is unsupported, and
    // compute_limits() once for each invalid value.
    Rule get_rule() const;
    engine::SearchLimits compute_limits();

    void start_game();
    // Subtracts `duration` from the game clock, for a manager that does not send time_left.
    void consume_time(Milliseconds duration);

private:
    std::int64_t rule_code_;
    bool uses_yixin_rule_codes_ = false;
    engine::SearchLimits limits_;
    std::optional<Milliseconds> match_time_;
    Milliseconds elapsed_time_{0};
    bool is_time_left_current_ = false; // no move has been made since time_left was received
    std::optional<std::size_t> hash_bytes_;
    std::map<std::string, Tokens> invalid_values_; // by key
};

// Returns the limit that these INFO tokens put on the current move's time, if any.
std::optional<Milliseconds> parse_time_limit(const Tokens& key_and_value);

} // namespace gomoku::gomocup
