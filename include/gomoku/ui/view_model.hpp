// Everything that a front end shows, as plain data. The active mode builds it.
#pragma once

#include "gomoku/game/game.hpp"
#include "gomoku/messages/message.hpp"
#include "gomoku/ui/board_text.hpp"
#include "gomoku/ui/menu.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gomoku {

enum class Key { left, right, up, down, home, end, enter, escape, space };

// A menu that the front end opens by itself when `command` is submitted, so that a running search
// continues. It stays open, and follows the view model, while lines start with `command`.
struct LiveMenu {
    std::string command;
    Menu rows;
};

struct ViewModel {
    Game game;
    int game_id = 0; // the front end keeps the clocks of each game_id
    BoardMarks marks;
    Language language = Language::english;
    bool shows_move_numbers = false;

    // For the line front end.
    std::string heading;
    std::string prompt;

    // For the full-screen front end.
    std::string status;
    std::string search_status; // replaces `status` while a TaskKind::move runs
    std::string detail;        // under the status, while no task reports progress
    std::string black_label;   // who plays each color
    std::string white_label;
    Message key_help = {"", ""}; // in the empty input line; {0} is the cursor's point
    std::vector<ButtonSpec> game_buttons;
    std::vector<ButtonSpec> program_buttons; // a window that is too small keeps the last: Quit
    // Commands that keys submit. While it is empty, the arrows move the cursor, and Enter or a
    // click on the board plays.
    std::map<Key, std::string> key_bindings;
    std::optional<LiveMenu> live_menu;
    std::vector<std::string> command_names;
    // If true, the cursor is hidden, and Space or a Pause button suspends WaitOptions::timeout.
    bool is_pausable = false;
    bool shows_cursor = true;
    bool shows_clocks = true;
    bool plays_sound = false;
};

} // namespace gomoku
