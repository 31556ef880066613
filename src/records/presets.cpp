#include "gomoku/records/presets.hpp"

#include "gomoku/util/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

constexpr std::string_view preset_marker = "opening move"; // as c-gomoku-cli writes it
constexpr std::int64_t max_piskvork_preset_time_ms = 3;

} // namespace

std::size_t remove_preset_markers(std::vector<Annotation>& annotations) {
    std::size_t marker_count = 0;
    for (; marker_count + 1 < annotations.size(); ++marker_count) {
        std::string& comment = annotations[marker_count + 1].comment;
        const std::size_t line_end = std::min(comment.find('\n'), comment.size());
        if (to_lowercase(trim_whitespace(std::string_view(comment).substr(0, line_end))) !=
            preset_marker) {
            break;
        }
        comment.erase(0, line_end + 1);
    }
    return marker_count;
}

std::string add_preset_marker(const std::string& comment) {
    return std::string(preset_marker) + (comment.empty() ? "" : "\n") + comment;
}

// GomocupJudge writes 0 for every preset: 0 0 0 0 0 26597. Piskvork measures how long it took to
// place them, which is above 0 for the first and 0 for most others: 2 1 0 0 0 142854.
std::size_t count_presets(const std::vector<std::optional<std::int64_t>>& times_ms) {
    const std::int64_t max_time_ms =
        !times_ms.empty() && times_ms.front() == 0 ? 0 : max_piskvork_preset_time_ms;
    const auto first_played = std::find_if(times_ms.begin(), times_ms.end(), [&](const auto& time) {
        return !time || *time > max_time_ms;
    });
    const bool has_zero_time = std::find(times_ms.begin(), first_played, 0) != first_played;
    const bool has_played_time =
        std::any_of(first_played, times_ms.end(), [](const auto& time) { return time > 0; });
    return has_zero_time && has_played_time
               ? static_cast<std::size_t>(first_played - times_ms.begin())
               : 0;
}

int get_placeholder_time_ms(const Record& record, std::size_t index) {
    return record.preset_move_count > 0 && index >= record.preset_move_count ? 1 : 0;
}

} // namespace gomoku
