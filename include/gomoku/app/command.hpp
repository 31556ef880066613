// What the user can type in place of a move. Each mode has a fixed table of commands.
#pragma once

#include "gomoku/messages/message.hpp"
#include "gomoku/ui/front_end.hpp"

#include <functional>
#include <string>

namespace gomoku {

class Mode;

struct Command {
    std::string name;
    std::string argument_syntax; // for the help, such as "[FILE]"; empty if it takes no argument
    Message help;
    // `mode` is the active mode, which may have inherited this command. May throw UserError.
    std::function<void(Mode& mode, const std::string& argument)> run;
    MessageKind error_kind = MessageKind::info; // how a UserError from `run` is shown
    std::function<bool()> is_available = {};    // while it returns false, the command is unknown
};

} // namespace gomoku
