#include "gomoku/gomocup/info_settings.hpp"

#include "gomoku/game/rule_names.hpp"
#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/util/algorithm.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::gomocup {
namespace {

constexpr std::string_view numeric_keys[] = {"RULE",      "TIMEOUT_TURN", "TIMEOUT_MATCH",
                                             "TIME_LEFT", "MAX_MEMORY",   "HASH_SIZE",
                                             "MAX_DEPTH", "MAX_NODE",     "THREAD_NUM"};

std::optional<std::int64_t> parse_value(const Tokens& key_and_value) {
    const std::optional<IntegerList> numbers =
        key_and_value.size() == 2 ? parse_numbers({key_and_value.back()}) : std::nullopt;
    return numbers ? std::optional(numbers->front()) : std::nullopt;
}

Milliseconds to_duration(std::int64_t value) {
    return Milliseconds(std::clamp<std::int64_t>(value, 0, unlimited_time));
}

// For most keys, 0 and -1 both mean that there is no limit.
template <typename Limit>
std::optional<Limit> to_limit(std::int64_t value, std::int64_t max_value, std::int64_t unit = 1) {
    if (value <= 0) {
        return std::nullopt;
    }
    return static_cast<Limit>(std::min(value, max_value / unit) * unit);
}

} // namespace

InfoSettings::InfoSettings(Rule rule, int thread_count)
    : rule_code_(get_rule_names(rule).gomocup_code) {
    limits_.threads = thread_count;
}

void InfoSettings::apply_info(const Tokens& key_and_value) {
    constexpr std::int64_t max_bytes = std::numeric_limits<std::ptrdiff_t>::max();
    const std::string key = key_and_value.empty() ? "" : key_and_value.front();
    const std::optional<std::int64_t> value = parse_value(key_and_value);
    if (!value) {
        if (is_one_of(key, numeric_keys)) {
            invalid_values_[key] = Tokens(key_and_value.begin() + 1, key_and_value.end());
        }
        return;
    }
    invalid_values_.erase(key);
    if (key == "RULE") {
        rule_code_ = *value;
    } else if (key == "TIMEOUT_TURN") {
        limits_.move_time = to_duration(*value);
    } else if (key == "TIMEOUT_MATCH") {
        match_time_ = to_limit<Milliseconds>(*value, unlimited_time);
    } else if (key == "TIME_LEFT") {
        limits_.game_time =
            *value < unlimited_time ? std::optional(to_duration(*value)) : std::nullopt;
        is_time_left_current_ = true;
    } else if (key == "MAX_MEMORY") {
        limits_.memory_bytes = to_limit<std::size_t>(*value, max_bytes);
    } else if (key == "HASH_SIZE") {
        hash_bytes_ = to_limit<std::size_t>(*value, max_bytes, 1024);
    } else if (key == "MAX_DEPTH") {
        limits_.depth = to_limit<int>(*value, engine::max_search_depth);
    } else if (key == "MAX_NODE") {
        limits_.nodes = to_limit<std::uint64_t>(*value, std::numeric_limits<std::int64_t>::max());
    } else if (key == "THREAD_NUM") {
        limits_.threads = to_limit<int>(*value, engine::max_thread_count).value_or(1);
    }
}

Rule InfoSettings::get_rule() const {
    // The code is a sum of flags. Until its first five, a continuous game is an ordinary one.
    constexpr std::int64_t continuous_flag = 2;
    constexpr std::int64_t renju_with_exact_five = 5;
    const std::int64_t code = rule_code_ & ~continuous_flag;
    if (code == renju_with_exact_five || (uses_yixin_rule_codes_ && rule_code_ == 2)) {
        return Rule::renju;
    }
    for (const RuleName& entry : rule_names) {
        if (entry.gomocup_code == code) {
            return entry.rule;
        }
    }
    throw ProtocolError("unsupported rule " + std::to_string(rule_code_) +
                        ": expected 0 (freestyle), 1 (standard) or 4 (Renju)");
}

engine::SearchLimits InfoSettings::compute_limits() {
    if (!invalid_values_.empty()) {
        const auto entry = invalid_values_.extract(invalid_values_.begin());
        throw ProtocolError("invalid INFO " + entry.key() + " value " +
                            quote_tokens(entry.mapped()) + ": expected an integer");
    }
    engine::SearchLimits limits = limits_;
    if (!limits.game_time && match_time_) {
        limits.game_time = to_duration((*match_time_ - elapsed_time_).count());
    }
    if (hash_bytes_) {
        limits.memory_bytes = std::min(*hash_bytes_, limits.memory_bytes.value_or(*hash_bytes_));
    }
    return limits;
}

void InfoSettings::start_game() {
    elapsed_time_ = Milliseconds(0);
    if (!is_time_left_current_) {
        limits_.game_time.reset();
    }
}

void InfoSettings::consume_time(Milliseconds duration) {
    elapsed_time_ += duration;
    if (limits_.game_time) {
        limits_.game_time = to_duration((*limits_.game_time - duration).count());
    }
    is_time_left_current_ = false;
}

std::optional<Milliseconds> parse_time_limit(const Tokens& key_and_value) {
    const std::optional<std::int64_t> value = parse_value(key_and_value);
    if (!value) {
        return std::nullopt;
    }
    const std::string& key = key_and_value.front();
    if (key == "TIMEOUT_TURN" || key == "TIME_LEFT" || (key == "TIMEOUT_MATCH" && *value > 0)) {
        return to_duration(*value);
    }
    return std::nullopt;
}

} // namespace gomoku::gomocup
