// Distinguishes Go from Gomoku. The GM property cannot, since many Gomoku programs write Go's
// GM[1].
#pragma once

#include "gomoku/records/parsed_record.hpp"

namespace gomoku {

// `gomoku_game` has the longest prefix of the moves of `parsed` that is legal in Gomoku.
bool is_go_game(const ParsedRecord& parsed, const Game& gomoku_game);

} // namespace gomoku
