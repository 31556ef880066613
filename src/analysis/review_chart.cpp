// The chart of win probabilities, with Black's above the axis and White's below it:
//
//     Black  60% |  XXXX  XXXX
//           even +------------
//     White  60% |      OO
#include "gomoku/analysis/review_format.hpp"
#include "gomoku/messages/coach.hpp"
#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

constexpr int thresholds[] = {60, 75, 90, 100}; // of each row in percent, from the axis outward
constexpr int max_plot_width = 62;
constexpr int max_move_width = 3;
constexpr std::size_t color_label_width = 6;
constexpr std::size_t threshold_label_width = 6;

// Maps moves to columns. A move of a short game has several columns, and the moves of a long game
// share columns.
class ChartScale {
public:
    explicit ChartScale(int move_count)
        : move_count_(move_count),
          width_(move_count > max_plot_width
                     ? max_plot_width
                     : move_count * std::min(max_move_width, max_plot_width / move_count)) {}

    int get_width() const { return width_; }
    int get_first_column(int move) const { return (move - 1) * width_ / move_count_; }
    // Returns the number of the last move in `column`.
    int get_last_move(int column) const {
        return ((column + 1) * move_count_ + width_ - 1) / width_;
    }
    // Returns a round number of moves whose labels are at least `min_label_distance` columns apart.
    int get_label_interval() const {
        constexpr int min_label_distance = 8;
        for (const int interval : {5, 10, 20, 50}) {
            if (interval * width_ >= min_label_distance * move_count_) {
                return interval;
            }
        }
        return 100;
    }

private:
    int move_count_;
    int width_;
};

std::string format_chart_row(const std::string& color_label, const std::string& label, char axis,
                             const std::string& plot) {
    std::string row = pad_right(color_label, color_label_width) +
                      pad_left(label, threshold_label_width) + ' ' + axis + plot;
    return row.erase(row.find_last_not_of(' ') + 1);
}

std::string format_threshold_row(const coach::Review& review, const ChartScale& scale, Stone color,
                                 int threshold, Language language) {
    std::string plot;
    for (int column = 0; column < scale.get_width(); ++column) {
        const std::optional<int> black_percent =
            review.black_win_percents.at(scale.get_last_move(column));
        const bool is_reached =
            black_percent &&
            (color == Stone::black ? *black_percent : 100 - *black_percent) >= threshold;
        plot += is_reached ? get_stone_symbol(color) : ' ';
    }
    const bool is_proved = threshold == 100;
    return format_chart_row(is_proved ? get_color_name(color, language) : "",
                            is_proved ? translate(text::chart_proved, language)
                                      : std::to_string(threshold) + "%",
                            '|', plot);
}

// The axis has a symbol for each finding, and spaces for the moves that were not reviewed.
std::string format_axis(const coach::Review& review, const ChartScale& scale) {
    std::string axis;
    for (int column = 0; column < scale.get_width(); ++column) {
        axis += review.black_win_percents.at(scale.get_last_move(column)) ? '-' : ' ';
    }
    for (const coach::Finding& finding : review.findings) {
        char& symbol = axis.at(scale.get_first_column(finding.move_number));
        if (symbol != get_finding_symbol(coach::FindingKind::losing_move)) {
            symbol = get_finding_symbol(finding.kind);
        }
    }
    return axis;
}

std::string format_move_labels(const ChartScale& scale, int move_count) {
    std::string labels = "1";
    const int interval = scale.get_label_interval();
    for (int move = interval; move <= move_count; move += interval) {
        labels = pad_right(labels, scale.get_first_column(move)) + std::to_string(move);
    }
    return labels;
}

} // namespace

std::string render_chart(const coach::Review& review, Language language) {
    const int move_count = static_cast<int>(review.black_win_percents.size()) - 1;
    const ChartScale scale(move_count);
    std::vector<std::string> rows = {format_chart_row("", translate(text::chart_even, language),
                                                      '+', format_axis(review, scale))};
    for (const int threshold : thresholds) {
        rows.insert(rows.begin(),
                    format_threshold_row(review, scale, Stone::black, threshold, language));
        rows.push_back(format_threshold_row(review, scale, Stone::white, threshold, language));
    }
    rows.insert(rows.begin(), translate(text::chart_heading, language));
    rows.push_back(format_chart_row("", translate(text::chart_move, language), ' ',
                                    format_move_labels(scale, move_count)));
    return join_strings(rows, "\n");
}

} // namespace gomoku
