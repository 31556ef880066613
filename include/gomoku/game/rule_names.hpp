// The names and codes of the rules in options, files and protocols.
#pragma once

#include "gomoku/game/rules.hpp"

#include <optional>
#include <string_view>

namespace gomoku {

struct RuleName {
    Rule rule;
    std::string_view name;
    int gomocup_code;
};

// In the order of the enum.
constexpr RuleName rule_names[] = {
    {Rule::freestyle, "freestyle", 0},
    {Rule::standard, "standard", 1},
    {Rule::renju, "renju", 4},
};

constexpr const RuleName& get_rule_names(Rule rule) {
    return rule_names[static_cast<int>(rule)];
}

constexpr std::optional<Rule> parse_rule(std::string_view name) {
    for (const RuleName& entry : rule_names) {
        if (entry.name == name) {
            return entry.rule;
        }
    }
    return std::nullopt;
}

} // namespace gomoku
