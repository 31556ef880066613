// What `help rules` shows: the aim of the game, its shapes, and the three rules.
#pragma once

#include "gomoku/game/rules.hpp"
#include "gomoku/messages/message.hpp"

#include <string>

namespace gomoku {

std::string format_rules_help(Rule rule, Language language);

} // namespace gomoku
