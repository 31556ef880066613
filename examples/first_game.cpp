// The first game: you against the greedy player, on the printed board.
#include "gomoku/console/printed_view.hpp"
#include "gomoku/console/session.hpp"

using namespace gomoku;

int main() {
    std::random_device dice;
    const unsigned seed = dice(); // a fixed number repeats the same game
    const Level easy = {"easy", std::make_shared<GreedyPlayer>(easy_style, seed)};
    const Level normal = {"normal", std::make_shared<GreedyPlayer>(normal_style, seed)};
    PrintedView view;

    Session session;
    session.game = Game(Board(15), Rule::freestyle);
    session.seating = Seating::person_is_black;
    session.levels = {easy, normal};
    session.level = normal;
    session.view = &view;

    run_turn_loop(session);
    keep_window_open(session.language);
}
