#include "gomoku/app/game_controller.hpp"
#include "gomoku/game/move_string.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <optional>
#include <random>
#include <string>
#include <vector>

using namespace gomoku;

namespace {

GameController make_controller(HumanSide side, const std::string& moves, bool uses_swap2 = false) {
    GameSettings settings;
    settings.human_side = side;
    GameController controller(settings, uses_swap2);
    const Game game = test::make_game(moves);
    for (const Point move : game.moves()) {
        controller.play_move(move);
    }
    return controller;
}

std::string get_moves(const GameController& controller) {
    return format_move_string(controller.get_game().moves());
}

void play_random_action(GameController& controller, std::mt19937& random_engine) {
    const std::optional<Swap2>& swap2 = controller.get_swap2();
    const std::vector<Swap2Choice> choices =
        swap2 ? swap2->list_available_choices() : std::vector<Swap2Choice>();
    if (choices.empty()) {
        controller.play_move(test::pick_random_move(controller.get_game(), random_engine));
    } else {
        controller.apply_choice(choices[random_engine() % choices.size()]);
    }
}

} // namespace

TEST_CASE("Undo and redo take two moves against the computer, and one between two players") {
    GameController controller = make_controller(HumanSide::black, "c5a1d5b1");
    CHECK(controller.undo_turn());
    CHECK(get_moves(controller) == "c5a1");
    CHECK(controller.redo_turn());
    CHECK_FALSE(controller.redo_turn());
    CHECK(get_moves(controller) == "c5a1d5b1");

    controller.set_human_side(HumanSide::both);
    CHECK(controller.undo_turn());
    CHECK(get_moves(controller) == "c5a1d5");
}

TEST_CASE("White cannot undo the computer's first move") {
    GameController controller = make_controller(HumanSide::white, "c5");
    CHECK_FALSE(controller.undo_turn());
    CHECK(get_moves(controller) == "c5");
}

TEST_CASE("The human resigns whoever is to move, and undo reverts the resignation alone") {
    const std::string moves = GENERATE("c5", "c5a1");
    GameController controller = make_controller(HumanSide::black, moves);
    controller.resign_game();
    CHECK(controller.get_game().result().winner == Stone::white);
    CHECK(controller.undo_turn());
    CHECK(get_moves(controller) == moves);
    CHECK_FALSE(controller.get_game().is_over());
}

TEST_CASE("The opener of a Swap2 game places all three stones, and opens the next game") {
    GameController controller = make_controller(HumanSide::black, "h8i9", true);
    CHECK(controller.is_human_to_move());
    controller.play_move({0, 0});
    CHECK_FALSE(controller.is_human_to_move());
    controller.apply_choice(Swap2Choice::black);
    CHECK(controller.get_human_side() == HumanSide::white);

    const int previous_game_id = controller.get_game_id();
    controller.start_game(Rule::renju, 9);
    CHECK(controller.get_game_id() != previous_game_id);
    CHECK(controller.is_in_swap2_opening());
    CHECK(controller.is_human_to_move());
}

TEST_CASE("In random games, undo stops on a human's turn and redo restores the state") {
    std::mt19937 random_engine(GENERATE(range(0U, 40U)));
    const HumanSide side = GENERATE(HumanSide::black, HumanSide::white, HumanSide::both);
    GameController controller = make_controller(side, "", random_engine() % 2 == 0);
    for (int turn = 0; turn < 8; ++turn) {
        play_random_action(controller, random_engine);
        GameController copy = controller;
        if (controller.is_human_to_move() && copy.undo_turn()) {
            CAPTURE(get_moves(controller));
            CHECK(copy.is_human_to_move());
            REQUIRE(copy.redo_turn());
            CHECK(get_moves(copy) == get_moves(controller));
            CHECK(copy.get_swap2() == controller.get_swap2());
            CHECK(copy.get_human_side() == controller.get_human_side());
        }
    }
}
