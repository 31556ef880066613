// The state machine of the Swap2 opening.
#include "gomoku/game/swap2.hpp"
#include "support/catch.hpp"

#include <random>
#include <string>
#include <vector>

using namespace gomoku;

namespace {

using Choices = std::vector<Swap2Choice>;
constexpr Swap2Choice black = Swap2Choice::black;
constexpr Swap2Choice white = Swap2Choice::white;
constexpr Swap2Choice two_more = Swap2Choice::two_more;

char get_role_letter(Swap2Role role) {
    return role == Swap2Role::opener ? 'A' : 'B';
}

// The active roles up to the eighth stone: uppercase for a stone, lowercase for a choice.
std::string format_turn_order(const Choices& choices) {
    Swap2 opening;
    std::string text;
    while (opening.get_stone_count() < 8) {
        if (opening.list_available_choices().empty()) {
            text += get_role_letter(opening.get_active_role());
            opening.set_stone_count(opening.get_stone_count() + 1);
        } else {
            text += opening.get_active_role() == Swap2Role::opener ? 'a' : 'b';
            opening.apply_choice(choices.at(opening.get_choices().size()));
        }
    }
    return text;
}

} // namespace

TEST_CASE("Each of the four choice sequences has its turn order") {
    CHECK(format_turn_order({black}) == "AAAbABABA");
    CHECK(format_turn_order({white}) == "AAAbBABAB");
    CHECK(format_turn_order({two_more, black}) == "AAAbBBaBAB");
    CHECK(format_turn_order({two_more, white}) == "AAAbBBaABA");
}

TEST_CASE("Playing a stone instead of choosing selects White") {
    Swap2 opening;
    opening.set_stone_count(4);
    CHECK(opening.get_choices() == Choices{white});
    CHECK(opening.get_color(Swap2Role::chooser) == Stone::white);

    opening = Swap2::from_choices(5, {two_more}).value();
    opening.set_stone_count(6);
    CHECK(opening.get_choices() == Choices{two_more, white});
    CHECK(opening.get_color(Swap2Role::opener) == Stone::white);
}

TEST_CASE("from_choices rejects impossible sequences") {
    CHECK_FALSE(Swap2::from_choices(2, {black}));
    CHECK_FALSE(Swap2::from_choices(4, {}));
    CHECK_FALSE(Swap2::from_choices(4, {two_more, black}));
    CHECK_FALSE(Swap2::from_choices(6, {two_more}));
    CHECK_FALSE(Swap2::from_choices(9, {black, white}));
    CHECK_FALSE(Swap2::from_choices(9, {two_more, two_more}));
    CHECK_FALSE(Swap2::from_choices(9, {two_more, black, black}));
}

TEST_CASE("After any actions and undos, the active role has the color to move") {
    std::mt19937 random_engine(1);
    Swap2 opening;
    std::string expected_placers;
    for (int step = 0; step < 3000; ++step) {
        const Choices available = opening.list_available_choices();
        if (random_engine() % 2 == 0 || opening.get_stone_count() == 9) {
            if (!opening.undo_choice() && opening.get_stone_count() > 0) {
                opening.set_stone_count(opening.get_stone_count() - 1);
                expected_placers.pop_back();
            }
        } else if (!available.empty() && random_engine() % 4 != 0) {
            opening.apply_choice(available[random_engine() % available.size()]);
        } else {
            expected_placers += get_role_letter(opening.get_active_role());
            opening.set_stone_count(opening.get_stone_count() + 1);
        }
        const Stone to_move = opening.get_stone_count() % 2 == 0 ? Stone::black : Stone::white;
        REQUIRE(opening.get_color(opening.get_active_role()) == to_move);
        REQUIRE(opening.get_color(Swap2Role::opener) != opening.get_color(Swap2Role::chooser));
        REQUIRE(Swap2::from_choices(opening.get_stone_count(), opening.get_choices()) == opening);
        std::string reported_placers;
        for (int index = 0; index < opening.get_stone_count(); ++index) {
            reported_placers += get_role_letter(opening.get_placer(index));
        }
        REQUIRE(reported_placers == expected_placers);
    }
}
