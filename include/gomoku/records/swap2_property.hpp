// The SGF property that marks a Swap2 game and lists its choices: XS[swap2 two black].
#pragma once

#include "gomoku/records/record.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

// Returns an empty string if the game did not open with Swap2.
std::string format_swap2_property(const Record& record);

// Returns the Swap2 state after the last choice, or std::nullopt if `value` is not in this format.
std::optional<Swap2> parse_swap2_value(std::string_view value);

// Makes record.swap2 consistent with record.game. A program that does not know the property may
// have preserved it while adding or removing moves.
void reconcile_swap2_with_game(Record& record);

} // namespace gomoku
