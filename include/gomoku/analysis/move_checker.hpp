// The coach: rejects a losing move the first time that it is entered, and shows its refutation.
#pragma once

#include "gomoku/app/mode.hpp"

#include <string>
#include <vector>

namespace gomoku {

class MoveChecker {
public:
    explicit MoveChecker(bool is_enabled) : is_enabled_(is_enabled) {}

    // The command `coach [on|off]`.
    void run_coach_command(Mode& mode, const std::string& argument);
    // Returns false if `move`, which is legal, is not to be played: the user was warned, or
    // canceled the check.
    bool approve_move(Mode& mode, Point move);
    // Call when the position has changed.
    void clear_warnings() { warned_moves_.clear(); }

private:
    bool is_enabled_;
    std::vector<Point> warned_moves_;
};

} // namespace gomoku
