// The state that the full-screen front end owns. A frame is a function of it and a ViewModel.
#pragma once

#include "gomoku/game/board.hpp"
#include "gomoku/screen/game_clocks.hpp"
#include "gomoku/screen/overlay.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku::screen {

enum class Activity {
    awaiting_input,   // a move or a command
    awaiting_timeout, // the mode's next automatic step
    searching,        // a TaskKind::move runs
    running_query,    // a TaskKind::query runs
};

struct ScreenState {
    Palette palette = Palette::full;
    GlyphWidths widths;
    char32_t star_glyph = U'╋';
    WindowSize window;

    Point cursor = Board().centre();
    std::vector<Point> forbidden_points;
    bool is_flashing = false; // the winning line if there is one, or else the last stone

    Activity activity = Activity::awaiting_input;
    bool is_paused = false;            // has an effect only while ViewModel::is_pausable
    bool is_prompting = false;         // FrontEnd::read_answer() is waiting
    bool shows_selection_help = false; // after a drag over text, which selects nothing
    std::string progress;              // the last line that a task reported
    ElapsedTimes elapsed_times;

    std::vector<std::string> messages; // one line each, since the user last submitted a line
    bool has_table = false;            // `messages` include a MessageKind::table
    std::u32string input_line;
    std::optional<Overlay> overlay;

    bool is_task_running() const {
        return activity == Activity::searching || activity == Activity::running_query;
    }
};

} // namespace gomoku::screen
