// A list whose rows and buttons submit commands, such as the saved games or the settings.
#pragma once

#include <string>
#include <vector>

namespace gomoku {

struct ButtonSpec {
    std::string label;
    std::string command; // the line that a click submits
    bool is_selected = false;
};

struct MenuRow {
    std::string text;
    std::string command = {};             // submitted when the row is chosen; may be empty
    std::vector<ButtonSpec> choices = {}; // drawn after `text`
};

using Menu = std::vector<MenuRow>;

} // namespace gomoku
