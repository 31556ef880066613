// Writes frames to the terminal, and decodes its input into a queue of events.
#pragma once

#include "gomoku/screen/canvas.hpp"
#include "gomoku/screen/glyph_profile.hpp"
#include "gomoku/screen/paste.hpp"

#include <chrono>
#include <deque>
#include <optional>
#include <string>

namespace gomoku::screen {

class Display {
public:
    using TimePoint = std::chrono::steady_clock::time_point;

    // Switches the terminal to full-screen mode, and measures the widths of the board's glyphs.
    Display();

    WindowSize size() const { return terminal_.size(); }
    const GlyphProfile& get_glyph_profile() const { return glyph_profile_; }
    const Canvas& get_current_frame() const { return current_frame_; }
    bool is_closed() const { return is_closed_; }

    // Replaces a classic Windows console's font if it lacks Chinese.
    void require_chinese_font();
    void present_frame(Canvas frame, bool rings_bell);

    // Blocks until there is input, a resize or a wakeup, or until `deadline`.
    void wait_for_input(std::optional<TimePoint> deadline);
    // Removes and returns the oldest event that wait_for_input() has queued.
    std::optional<TerminalEvent> poll_event();
    // Ends a wait_for_input() from another thread.
    void post_wakeup() { terminal_.post_wakeup(); }

private:
    void process_event(const TerminalEvent& event);
    void invalidate_screen();

    platform::Terminal terminal_;
    GlyphProfile glyph_profile_;
    PasteDetector paste_detector_;
    Canvas current_frame_;
    bool needs_redraw_ = false;
    bool is_closed_ = false;
    std::string partial_sequence_;
    TimePoint sequence_deadline_;
    std::deque<TerminalEvent> events_;
};

} // namespace gomoku::screen
