// Normalizes and splits typed lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

// Lower case, with what a Chinese keyboard types turned into ASCII: "（Ｈ８）" gives "(h8)".
std::string normalize_input(std::string_view input);

struct ParsedCommand {
    std::string name;     // the first word, normalized
    std::string argument; // the rest, trimmed but not normalized: it may be a file name
};

ParsedCommand split_command(std::string_view line);

// Returns the candidate that `word` is probably a typo or an abbreviation of.
std::optional<std::string> find_closest_match(const std::string& word,
                                              const std::vector<std::string>& candidates);

} // namespace gomoku
