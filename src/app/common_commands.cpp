#include "gomoku/app/common_commands.hpp"

#include "gomoku/app/mode.hpp"
#include "gomoku/app/rules_help.hpp"
#include "gomoku/game/move_string.hpp"
#include "gomoku/messages/game.hpp"
#include "gomoku/messages/lessons.hpp"
#include "gomoku/ui/input_parser.hpp"

#include <string>

namespace gomoku {

Command make_moves_command() {
    return {"moves", "", text::help_moves, [](Mode& mode, const std::string& /*argument*/) {
                const std::string moves = format_move_string(mode.get_game().moves());
                mode.show_message(text::move_list, {moves.empty() ? "" : " " + moves});
            }};
}

Command make_numbers_command() {
    return {"numbers", "", text::help_numbers, [](Mode& mode, const std::string& /*argument*/) {
                Settings& settings = mode.get_context().settings;
                settings.shows_move_numbers = !settings.shows_move_numbers;
                mode.show_board();
            }};
}

Command make_help_command() {
    return {"help", "[rules]", text::help_and_rules, [](Mode& mode, const std::string& topic) {
                if (topic.empty()) {
                    mode.show_text(mode.format_help(), MessageKind::table);
                } else if (normalize_input(topic) == "rules") {
                    mode.show_text(format_rules_help(mode.get_game().rule(), mode.get_language()),
                                   MessageKind::table);
                } else {
                    mode.show_message(text::no_such_topic);
                }
            }};
}

Command make_quit_command() {
    return {"quit", "", text::help_quit,
            [](Mode& mode, const std::string& /*argument*/) { mode.request_mode(ExitRequest()); }};
}

} // namespace gomoku
