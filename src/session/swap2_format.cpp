#include "gomoku/session/swap2_format.hpp"

#include "gomoku/messages/screen.hpp"
#include "gomoku/messages/swap2.hpp"
#include "gomoku/ui/describe.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gomoku {
namespace {

// With two humans, or none, the texts cannot say "you".
const Message& select_heading(const GameController& controller, const Swap2& swap2) {
    if (!controller.has_one_human()) {
        return text::swap2_first_opens;
    }
    return controller.is_human(swap2.get_color(Swap2Role::opener)) ? text::swap2_user_opens
                                                                   : text::swap2_opponent_opens;
}

const Message& select_label(Swap2Choice choice) {
    switch (choice) {
    case Swap2Choice::black: return text::button_black;
    case Swap2Choice::white: return text::button_white;
    default: return text::button_two;
    }
}

const Message& select_instruction(Swap2Stage stage) {
    switch (stage) {
    case Swap2Stage::first_three: return text::swap2_place_three;
    case Swap2Stage::first_choice: return text::swap2_choose_first;
    case Swap2Stage::two_more: return text::swap2_place_two;
    default: return text::swap2_choose_last;
    }
}

std::string format_status(const GameController& controller, const Swap2& swap2, Language language) {
    const bool is_choosing = !swap2.list_available_choices().empty();
    if (!controller.is_human_to_move()) {
        return translate(is_choosing ? text::swap2_choosing : text::swap2_placing, language);
    }
    if (is_choosing) {
        return translate(swap2.is_choice_available(Swap2Choice::two_more)
                             ? text::swap2_three_choices
                             : text::swap2_two_choices,
                         language);
    }
    return translate(text::swap2_next_stone, language,
                     {std::to_string(swap2.get_stone_count() + 1),
                      std::to_string(swap2.get_stone_count_at_next_choice()),
                      get_color_name(controller.get_game().to_move(), language)});
}

std::string format_colors(const GameController& controller, const Swap2& swap2, Language language) {
    const bool has_one_human = controller.has_one_human();
    const Stone color =
        swap2.get_color(has_one_human ? swap2.get_last_chooser() : Swap2Role::opener);
    const Message& choice =
        controller.is_human(color) ? text::swap2_user_chose : text::swap2_opponent_chose;
    return translate(has_one_human ? choice : text::swap2_colors, language,
                     {get_color_name(color, language), get_color_name(opponent(color), language)});
}

} // namespace

void describe_swap2_opening(const GameController& controller, ViewModel& model) {
    const Swap2& swap2 = controller.get_swap2().value();
    const Language language = model.language;
    model.heading = translate(select_heading(controller, swap2), language,
                              {get_rule_label(model.game.rule(), language)});
    model.status = model.search_status = format_status(controller, swap2, language);
    model.prompt = model.status + "> ";
    model.black_label = model.white_label = "";
    const std::vector<Swap2Choice> choices = swap2.list_available_choices();
    if (controller.is_human_to_move() && !choices.empty()) {
        model.game_buttons.clear();
        for (const Swap2Choice choice : choices) {
            model.game_buttons.push_back(
                {translate(select_label(choice), language), get_choice_name(choice)});
        }
        model.game_buttons.push_back({translate(text::button_undo, language), "undo"});
    }
}

std::optional<std::string> format_swap2_stage(const GameController& controller, Language language) {
    const Swap2& swap2 = controller.get_swap2().value();
    if (swap2.is_complete()) {
        return format_colors(controller, swap2, language);
    }
    if (controller.is_human_to_move()) {
        const std::string instruction = translate(select_instruction(swap2.get_stage()), language);
        const Message& player = swap2.get_active_role() == Swap2Role::opener ? text::swap2_player_1
                                                                             : text::swap2_player_2;
        return controller.has_one_human() ? instruction
                                          : translate(text::swap2_active_player, language,
                                                      {translate(player, language), instruction});
    }
    if (swap2.get_stage() == Swap2Stage::two_more) {
        return translate(controller.has_one_human() ? text::swap2_opponent_adds_two
                                                    : text::swap2_second_adds_two,
                         language);
    }
    return std::nullopt;
}

} // namespace gomoku
