// The state of a Swap2 opening, which removes the first-move advantage: one player sets up a
// position, and the other chooses a color. The stones are ordinary moves of a Game, Black first.
//
//   1. The opener places three stones.
//   2. The chooser takes Black, takes White, or places two more stones.
//   3. After two more, the opener takes Black or White.
//
// White moves next, so playing a stone instead of choosing selects White.
#pragma once

#include "gomoku/game/board.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gomoku {

enum class Swap2Role { opener, chooser };
enum class Swap2Choice { black, white, two_more };
enum class Swap2Stage { first_three, first_choice, two_more, last_choice, complete };

class Swap2 {
public:
    static constexpr int stones_at_first_choice = 3;
    static constexpr int stones_at_last_choice = 5;

    // Returns std::nullopt unless `choices` is a valid sequence for `stone_count` stones.
    static std::optional<Swap2> from_choices(int stone_count,
                                             const std::vector<Swap2Choice>& choices);

    int get_stone_count() const { return stone_count_; }
    const std::vector<Swap2Choice>& get_choices() const { return choices_; }
    Swap2Stage get_stage() const;
    bool is_complete() const { return get_stage() == Swap2Stage::complete; }

    // The role that places the next stone or makes the next choice, during or after the opening.
    Swap2Role get_active_role() const;
    // Until the opening is complete, the active role has the color of the next stone.
    Stone get_color(Swap2Role role) const;
    // The role that placed the stone at the zero-based `index`.
    Swap2Role get_placer(int index) const;
    // The role that made the last choice. Requires at least one choice.
    Swap2Role get_last_chooser() const;
    // Requires an incomplete opening.
    int get_stone_count_at_next_choice() const;

    // Empty if the next action is to place a stone.
    std::vector<Swap2Choice> list_available_choices() const;
    bool is_choice_available(Swap2Choice choice) const;
    // `choice` must be available.
    void apply_choice(Swap2Choice choice);
    // Returns false unless the last action was a choice.
    bool undo_choice();
    // Discards the choices that were made with more than `stone_count` stones on the board.
    void set_stone_count(int stone_count);

    bool operator==(const Swap2& other) const {
        return stone_count_ == other.stone_count_ && choices_ == other.choices_;
    }
    bool operator!=(const Swap2& other) const { return !(*this == other); }

private:
    Stone get_next_color() const { return stone_count_ % 2 == 0 ? Stone::black : Stone::white; }

    int stone_count_ = 0;
    std::vector<Swap2Choice> choices_;
};

// "black", "white" or "two", as used in commands, files and protocols.
std::string get_choice_name(Swap2Choice choice);
std::optional<Swap2Choice> parse_choice(std::string_view name);

} // namespace gomoku
