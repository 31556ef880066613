#include "gomoku/screen/display.hpp"

#include "gomoku/platform/console_font.hpp"
#include "gomoku/screen/ansi_encoder.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::screen {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

// How long the first frame waits for the caret reports. A later report is still applied.
constexpr milliseconds caret_report_timeout{250};
// An Esc followed by no byte for this long is the Esc key.
constexpr milliseconds escape_timeout{50};
// The rest of a longer sequence may be delayed by a slow connection.
constexpr milliseconds sequence_timeout{1000};

} // namespace

Display::Display() {
    terminal_.write(GlyphProfile::make_width_queries());
    glyph_profile_.set_font(platform::query_console_font());
    const TimePoint deadline = steady_clock::now() + caret_report_timeout;
    while (!glyph_profile_.has_both_reports() && !is_closed_ && steady_clock::now() < deadline) {
        wait_for_input(deadline);
    }
}

void Display::require_chinese_font() {
    if (platform::select_chinese_font()) {
        invalidate_screen();
    }
}

// Queries the font again, since a change of font is one cause of a redraw.
void Display::invalidate_screen() {
    glyph_profile_.set_font(platform::query_console_font());
    needs_redraw_ = true;
}

void Display::present_frame(Canvas frame, bool rings_bell) {
    const std::string bytes = encode_frame_diff(needs_redraw_ ? Canvas() : current_frame_, frame,
                                                glyph_profile_.get_paint_mode()) +
                              (rings_bell ? "\a" : "");
    if (!bytes.empty()) {
        terminal_.write(bytes);
    }
    current_frame_ = std::move(frame);
    needs_redraw_ = false;
}

void Display::wait_for_input(std::optional<TimePoint> deadline) {
    if (!partial_sequence_.empty()) {
        deadline = std::min(deadline.value_or(sequence_deadline_), sequence_deadline_);
    }
    std::optional<milliseconds> timeout;
    if (deadline) {
        timeout = std::max(milliseconds(0),
                           std::chrono::ceil<milliseconds>(*deadline - steady_clock::now()));
    }
    const platform::TerminalInput input = terminal_.wait_for_input(timeout);
    if (input.needs_redraw) {
        invalidate_screen();
    }
    is_closed_ = input.is_closed;

    const bool has_timed_out = input.bytes.empty() && steady_clock::now() >= sequence_deadline_;
    DecodeResult decoded = decode_input(partial_sequence_ + input.bytes, has_timed_out);
    partial_sequence_ = decoded.partial_sequence;
    if (!input.bytes.empty()) {
        sequence_deadline_ =
            steady_clock::now() + (partial_sequence_ == "\x1b" ? escape_timeout : sequence_timeout);
    }
    if (platform::may_paste_without_brackets()) {
        decoded.events = paste_detector_.bracket_paste(std::move(decoded.events), input.bytes);
    }
    for (const TerminalEvent& event : decoded.events) {
        process_event(event);
    }
}

void Display::process_event(const TerminalEvent& event) {
    if (event.type == InputType::caret_report) {
        glyph_profile_.add_report(event.position);
        needs_redraw_ = true;
    } else if (event.type == InputType::redraw) {
        invalidate_screen();
    } else if (event.type == InputType::paste_request) {
        const std::vector<TerminalEvent> paste_events =
            make_paste_events(platform::read_clipboard());
        events_.insert(events_.end(), paste_events.begin(), paste_events.end());
    } else {
        events_.push_back(event);
    }
}

std::optional<TerminalEvent> Display::poll_event() {
    if (events_.empty()) {
        return std::nullopt;
    }
    const TerminalEvent event = events_.front();
    events_.pop_front();
    return event;
}

} // namespace gomoku::screen
