#include "gomoku/app/game_controller.hpp"

#include "gomoku/app/levels.hpp"
#include "gomoku/util/algorithm.hpp"

#include <optional>

namespace gomoku {

int allocate_game_id() {
    static int last_game_id = 0;
    return ++last_game_id;
}

HumanSide to_human_side(Stone color) {
    return color == Stone::black ? HumanSide::black : HumanSide::white;
}

GameController::GameController(const GameSettings& settings, bool uses_swap2)
    : human_side_(settings.human_side.value_or(HumanSide::black)),
      level_(settings.level.value_or(default_level)), always_uses_swap2_(uses_swap2),
      next_game_uses_swap2_(uses_swap2) {
    start_game(settings.rule.value_or(Rule::freestyle),
               settings.board_size.value_or(Board::default_size));
}

bool GameController::is_in_swap2_opening() const {
    return swap2_ && !swap2_->is_complete() && !game_.is_over();
}

bool GameController::is_human(Stone color) const {
    return human_side_ == HumanSide::both || human_side_ == to_human_side(color);
}

PlayerAssignment GameController::get_player_assignment() const {
    return {is_human(Stone::black), is_human(Stone::white),
            human_side_ == HumanSide::both ? "" : level_};
}

void GameController::set_player_assignment(const PlayerAssignment& players) {
    if (players.is_black_human == players.is_white_human) {
        human_side_ = players.is_black_human ? HumanSide::both : HumanSide::neither;
    } else {
        human_side_ = players.is_black_human ? HumanSide::black : HumanSide::white;
    }
    if (is_one_of(players.level, list_level_names())) {
        level_ = players.level;
    }
}

void GameController::convert_role_to_color() {
    if (swap2_ && swap2_->get_color(Swap2Role::opener) == Stone::white) {
        exchange_colors();
    }
}

void GameController::start_game(Rule rule, int board_size) {
    set_swap2(Swap2());
    load_game(Game(Board(board_size), rule),
              next_game_uses_swap2_ ? std::optional(Swap2()) : std::nullopt);
}

void GameController::load_game(const Game& game, const std::optional<Swap2>& swap2) {
    set_state(game, swap2);
    game_id_ = allocate_game_id();
    next_game_uses_swap2_ = always_uses_swap2_ || swap2;
}

void GameController::set_swap2_for_new_games(bool uses_swap2) {
    always_uses_swap2_ = next_game_uses_swap2_ = uses_swap2;
}

void GameController::play_move(Point point) {
    game_.play(point);
    update_swap2();
}

void GameController::apply_choice(Swap2Choice choice) {
    Swap2 next = swap2_.value();
    next.apply_choice(choice);
    set_swap2(next);
}

void GameController::resign_game() {
    const Stone to_move = game_.to_move();
    game_.declare_result({Ending::resignation, is_human(to_move) ? opponent(to_move) : to_move});
}

bool GameController::undo_turn() {
    const Ending ending = game_.result().ending;
    if (swap2_ && ending != Ending::resignation && ending != Ending::adjudication) {
        return undo_swap2_turn(*swap2_);
    }
    Game game = game_;
    bool has_changed = game.undo();
    // Undoing a resignation removes no stone, whoever is to move.
    if (game.moves().size() < game_.moves().size() && skips_turn(game)) {
        has_changed = game.undo();
    }
    if (has_changed) {
        game_ = game;
        update_swap2();
    }
    return has_changed;
}

bool GameController::redo_turn() {
    if (swap2_) {
        if (!can_redo_swap2_turn()) {
            return false;
        }
        restore_snapshot(undo_history_.back().before);
        undo_history_.pop_back();
        return true;
    }
    if (!game_.redo()) {
        return false;
    }
    if (skips_turn(game_)) {
        game_.redo();
    }
    return true;
}

void GameController::set_state(const Game& game, const std::optional<Swap2>& swap2) {
    game_ = game;
    swap2_ = swap2;
    undo_history_.clear();
}

// The choice of White is undone together with White's move, since that move alone implies it.
bool GameController::undo_swap2_step(Snapshot& snapshot) {
    Swap2& swap2 = snapshot.swap2;
    if (swap2.undo_choice()) {
        return true;
    }
    if (!snapshot.game.undo()) {
        return false;
    }
    swap2.set_stone_count(snapshot.game.board().stones());
    if (swap2.is_complete() && swap2.get_choices().back() == Swap2Choice::white) {
        swap2.undo_choice();
    }
    return true;
}

// Goes back to a human's last turn, or by one step if no human plays.
bool GameController::undo_swap2_turn(const Swap2& swap2) {
    const Snapshot current = {game_, swap2};
    for (Snapshot earlier = current; undo_swap2_step(earlier);) {
        if (human_side_ == HumanSide::neither ||
            is_human(current.swap2.get_color(earlier.swap2.get_active_role()))) {
            if (!can_redo_swap2_turn()) {
                undo_history_.clear();
            }
            undo_history_.push_back({current, earlier});
            restore_snapshot(earlier);
            return true;
        }
    }
    return false;
}

bool GameController::can_redo_swap2_turn() const {
    return !undo_history_.empty() && !game_.is_over() &&
           undo_history_.back().after.game.moves() == game_.moves() &&
           undo_history_.back().after.swap2 == swap2_;
}

// Undo and redo never stop on the computer's turn, since it would move again at once.
bool GameController::skips_turn(const Game& game) const {
    return human_side_ != HumanSide::neither && !is_human(game.to_move());
}

void GameController::restore_snapshot(const Snapshot& snapshot) {
    game_ = snapshot.game;
    set_swap2(snapshot.swap2);
}

// Each player keeps their role.
void GameController::set_swap2(const Swap2& swap2) {
    if (swap2_ && swap2_->get_color(Swap2Role::opener) != swap2.get_color(Swap2Role::opener)) {
        exchange_colors();
    }
    swap2_ = swap2;
}

void GameController::update_swap2() {
    if (swap2_) {
        Swap2 next = *swap2_;
        next.set_stone_count(game_.board().stones());
        set_swap2(next);
    }
}

void GameController::exchange_colors() {
    if (has_one_human()) {
        human_side_ = human_side_ == HumanSide::black ? HumanSide::white : HumanSide::black;
    }
}

} // namespace gomoku
