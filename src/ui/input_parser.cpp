#include "gomoku/ui/input_parser.hpp"

#include "gomoku/platform/text.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gomoku {
namespace {

char32_t normalize_character(char32_t character) {
    // Unicode keeps a full-width copy of printable ASCII, in the same order.
    if (character >= U'！' && character <= U'～') {
        character -= U'！' - U'!';
    }
    if (character >= U'A' && character <= U'Z') {
        return character - U'A' + U'a';
    }
    switch (character) {
    case U'\t':
    case U'\u00A0': // no-break space
    case U'\u200B': // zero-width space
    case U'\u3000': // full-width space
    case U'\uFEFF': // byte-order mark, with which Windows programs start a file
        return U' ';
    case U'、': return U',';
    case U'【':
    case U'「':
    case U'『':
    case U'〔': return U'[';
    case U'】':
    case U'」':
    case U'』':
    case U'〕': return U']';
    default: return character;
    }
}

bool is_space(char32_t character) {
    return normalize_character(character) == U' ';
}

// The optimal string alignment distance: insertions, deletions, substitutions and transpositions.
std::size_t compute_edit_distance(const std::string& from, const std::string& to) {
    std::vector<std::size_t> second_previous;
    std::vector<std::size_t> previous(to.size() + 1);
    std::iota(previous.begin(), previous.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        std::vector<std::size_t> row(to.size() + 1, i);
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t substitution = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, substitution});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], second_previous[j - 2] + 1);
            }
        }
        second_previous = std::move(previous);
        previous = std::move(row);
    }
    return previous.back();
}

} // namespace

std::string normalize_input(std::string_view input) {
    std::u32string text = platform::decode_utf8(input);
    std::transform(text.begin(), text.end(), text.begin(), normalize_character);
    return platform::encode_utf8(text);
}

ParsedCommand split_command(std::string_view line) {
    std::u32string text = platform::decode_utf8(line);
    text.erase(std::find_if_not(text.rbegin(), text.rend(), is_space).base(), text.end());
    const auto name = std::find_if_not(text.begin(), text.end(), is_space);
    const auto separator = std::find_if(name, text.end(), is_space);
    const auto argument = std::find_if_not(separator, text.end(), is_space);
    return {normalize_input(platform::encode_utf8(std::u32string(name, separator))),
            platform::encode_utf8(std::u32string(argument, text.end()))};
}

std::optional<std::string> find_closest_match(const std::string& word,
                                              const std::vector<std::string>& candidates) {
    constexpr std::size_t max_typo_count = 2;
    std::optional<std::string> closest;
    std::size_t distance_limit = std::min(max_typo_count, word.size() / 2) + 1;
    for (const std::string& candidate : candidates) {
        const bool is_abbreviation = !word.empty() && candidate.rfind(word, 0) == 0;
        const std::size_t distance = is_abbreviation ? 0 : compute_edit_distance(word, candidate);
        if (distance < distance_limit) {
            distance_limit = distance;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace gomoku
