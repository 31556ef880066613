// The state of a game as text in the user's language.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/game/renju.hpp"
#include "gomoku/messages/message.hpp"

#include <string>

namespace gomoku {

std::string get_color_name(Stone stone, Language language);
std::string get_rule_label(Rule rule, Language language);
std::string format_foul_name(Foul foul, Language language);

// Both ways to type a point: "3 12 (l3)".
std::string format_point(Point point);
// A move that could be played now, to show what to type: "8 8 (h8)".
std::string format_example_point(const Game& game);

// The game must have a move.
std::string format_last_move(const Game& game, Language language);
std::string format_result(Result result, Language language);
// Why the point cannot be played, and what to type instead.
std::string format_illegal_move(const Game& game, Point point, Language language);

} // namespace gomoku
