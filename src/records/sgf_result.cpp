// Parses the value of SGF's RE property.
#include "gomoku/records/sgf.hpp"
#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(),
                       [&](std::string_view prefix) { return starts_with(text, prefix); });
}

// `text` is lowercase. A score of zero is a draw too.
bool is_draw(std::string_view text) {
    const bool is_zero =
        starts_with(text, "0") && text.find_first_not_of("0.") == std::string_view::npos;
    return is_zero || text == "d" || text == "=" ||
           starts_with_any(text, {"draw", "jigo", "tie", "和", "平"});
}

} // namespace

// Some programs start every result with "B+", as in "B+Draw", so the text after the "+" decides.
Result parse_sgf_result(std::string_view value) {
    const std::string text = to_lowercase(trim_whitespace(value));
    const std::size_t plus_index = text.find('+');
    const std::string_view reason = trim_whitespace(
        std::string_view(text).substr(plus_index == std::string::npos ? 0 : plus_index + 1));
    if (is_draw(reason)) {
        return {Ending::adjudication, Stone::none};
    }
    const std::optional<Stone> winner = parse_sgf_color(text.substr(0, plus_index));
    if (!winner || plus_index == std::string::npos ||
        starts_with_any(reason, {"void", "unfinished"})) {
        return {};
    }
    return {starts_with(reason, "r") ? Ending::resignation : Ending::adjudication, *winner};
}

std::optional<Stone> parse_sgf_color(std::string_view text) {
    const std::string letter = to_lowercase(trim_whitespace(text));
    if (letter != "b" && letter != "w") {
        return std::nullopt;
    }
    return letter == "b" ? Stone::black : Stone::white;
}

} // namespace gomoku
