#include "gomoku/game/swap2.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {
namespace {

// The number of stones on the board at the first choice (index 0) or the last (index 1).
int get_stone_count_at_choice(std::size_t index) {
    return index == 0 ? Swap2::stones_at_first_choice : Swap2::stones_at_last_choice;
}

} // namespace

std::optional<Swap2> Swap2::from_choices(int stone_count, const std::vector<Swap2Choice>& choices) {
    Swap2 opening;
    for (const Swap2Choice choice : choices) {
        opening.set_stone_count(opening.get_stone_count_at_next_choice());
        if (!opening.is_choice_available(choice)) {
            return std::nullopt;
        }
        opening.apply_choice(choice);
    }
    opening.set_stone_count(stone_count);
    return opening.choices_ == choices ? std::optional(opening) : std::nullopt;
}

Swap2Stage Swap2::get_stage() const {
    if (choices_.empty()) {
        return stone_count_ < stones_at_first_choice ? Swap2Stage::first_three
                                                     : Swap2Stage::first_choice;
    }
    if (choices_.back() == Swap2Choice::two_more) {
        return stone_count_ < stones_at_last_choice ? Swap2Stage::two_more
                                                    : Swap2Stage::last_choice;
    }
    return Swap2Stage::complete;
}

Swap2Role Swap2::get_active_role() const {
    switch (get_stage()) {
    case Swap2Stage::first_three:
    case Swap2Stage::last_choice: return Swap2Role::opener;
    case Swap2Stage::first_choice:
    case Swap2Stage::two_more: return Swap2Role::chooser;
    default:
        return get_color(Swap2Role::opener) == get_next_color() ? Swap2Role::opener
                                                                : Swap2Role::chooser;
    }
}

Swap2Role Swap2::get_last_chooser() const {
    return choices_.size() == 1 ? Swap2Role::chooser : Swap2Role::opener;
}

int Swap2::get_stone_count_at_next_choice() const {
    return get_stone_count_at_choice(choices_.size());
}

Swap2Role Swap2::get_placer(int index) const {
    Swap2 earlier_state = *this;
    earlier_state.set_stone_count(index);
    return earlier_state.get_active_role();
}

Stone Swap2::get_color(Swap2Role role) const {
    if (!is_complete()) {
        return role == get_active_role() ? get_next_color() : opponent(get_next_color());
    }
    const Stone chosen_color = choices_.back() == Swap2Choice::black ? Stone::black : Stone::white;
    return role == get_last_chooser() ? chosen_color : opponent(chosen_color);
}

std::vector<Swap2Choice> Swap2::list_available_choices() const {
    switch (get_stage()) {
    case Swap2Stage::first_choice:
        return {Swap2Choice::black, Swap2Choice::white, Swap2Choice::two_more};
    case Swap2Stage::last_choice: return {Swap2Choice::black, Swap2Choice::white};
    default: return {};
    }
}

bool Swap2::is_choice_available(Swap2Choice choice) const {
    const std::vector<Swap2Choice> available = list_available_choices();
    return std::find(available.begin(), available.end(), choice) != available.end();
}

void Swap2::apply_choice(Swap2Choice choice) {
    choices_.push_back(choice);
}

bool Swap2::undo_choice() {
    if (choices_.empty() || get_stone_count_at_choice(choices_.size() - 1) != stone_count_) {
        return false;
    }
    choices_.pop_back();
    return true;
}

void Swap2::set_stone_count(int stone_count) {
    stone_count_ = stone_count;
    while (!choices_.empty() && get_stone_count_at_choice(choices_.size() - 1) > stone_count) {
        choices_.pop_back();
    }
    if (!is_complete() && stone_count > get_stone_count_at_next_choice()) {
        apply_choice(Swap2Choice::white);
    }
}

std::string get_choice_name(Swap2Choice choice) {
    if (choice == Swap2Choice::two_more) {
        return "two";
    }
    return choice == Swap2Choice::black ? "black" : "white";
}

std::optional<Swap2Choice> parse_choice(std::string_view name) {
    for (const Swap2Choice choice :
         {Swap2Choice::black, Swap2Choice::white, Swap2Choice::two_more}) {
        if (get_choice_name(choice) == name) {
            return choice;
        }
    }
    return std::nullopt;
}

} // namespace gomoku
