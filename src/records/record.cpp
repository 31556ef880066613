#include "gomoku/records/record.hpp"

#include "gomoku/platform/local_time.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

namespace gomoku {

Game get_position_after(const Game& game, std::size_t move_count) {
    if (move_count >= game.moves().size()) {
        return game;
    }
    Board start_board = game.board();
    for (const Point move : game.moves()) {
        start_board.set(move, Stone::none);
    }
    Game position(start_board, game.rule(), get_mover(game, 0));
    for (std::size_t index = 0; index < move_count; ++index) {
        position.play(game.moves()[index]);
    }
    return position;
}

Stone get_mover(const Game& game, std::size_t index) {
    return (game.moves().size() - index) % 2 == 0 ? game.to_move() : opponent(game.to_move());
}

bool has_default_start(const Game& game) {
    return static_cast<std::size_t>(game.board().stones()) == game.moves().size() &&
           get_mover(game, 0) == Stone::black;
}

bool has_only_computer_moves(const Record& record) {
    if (!record.players) {
        return false;
    }
    const std::optional<Swap2>& swap2 = record.swap2;
    const Stone first_color = swap2 ? swap2->get_color(Swap2Role::opener) : Stone::black;
    const bool has_second_player_acted =
        swap2 ? !swap2->get_choices().empty() : record.game.board().stones() != 1;
    return !record.players->is_human(first_color) &&
           !(record.players->is_human(opponent(first_color)) && has_second_player_acted);
}

std::string get_current_date() {
    return platform::format_local_time(std::chrono::system_clock::now(), "%Y-%m-%d");
}

} // namespace gomoku
