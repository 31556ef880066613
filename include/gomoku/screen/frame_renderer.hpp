// Draws a ViewModel and a ScreenState on a Canvas.
#pragma once

#include "gomoku/screen/screen_state.hpp"
#include "gomoku/ui/view_model.hpp"

#include <vector>

namespace gomoku::screen {

// The points where a move by the side to move would be a foul.
std::vector<Point> list_forbidden_points(const Game& game);

Layout get_layout(const ViewModel& model, const ScreenState& state);

// Moves state.messages to an overlay if they overflow their area and no overlay is open.
void open_overlay_for_long_messages(ScreenState& state, const Layout& layout);

void draw_board(Canvas& canvas, const ViewModel& model, const ScreenState& state);
void draw_panel(Canvas& canvas, const ViewModel& model, const ScreenState& state);
Canvas draw_frame(const ViewModel& model, const ScreenState& state);

} // namespace gomoku::screen
