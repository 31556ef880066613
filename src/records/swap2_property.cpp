#include "gomoku/records/swap2_property.hpp"

#include "gomoku/util/strings.hpp"

#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

std::string format_swap2_property(const Record& record) {
    if (!record.swap2) {
        return "";
    }
    std::string property = "XS[swap2";
    for (const Swap2Choice choice : record.swap2->get_choices()) {
        property += " " + get_choice_name(choice);
    }
    return property + "]";
}

std::optional<Swap2> parse_swap2_value(std::string_view value) {
    std::istringstream tokens(to_lowercase(value));
    std::string token;
    if (!(tokens >> token) || token != "swap2") {
        return std::nullopt;
    }
    std::vector<Swap2Choice> choices;
    while (tokens >> token) {
        const std::optional<Swap2Choice> choice = parse_choice(token);
        if (!choice) {
            return std::nullopt;
        }
        choices.push_back(*choice);
    }
    const int stone_count =
        choices.size() > 1 ? Swap2::stones_at_last_choice : Swap2::stones_at_first_choice;
    return Swap2::from_choices(stone_count, choices);
}

void reconcile_swap2_with_game(Record& record) {
    if (record.swap2 && has_default_start(record.game)) {
        record.swap2->set_stone_count(record.game.board().stones());
    } else {
        record.swap2.reset();
    }
}

} // namespace gomoku
