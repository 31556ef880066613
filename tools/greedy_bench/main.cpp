// Times the greedy player's move: over whole games, and on boards crowded with black stones,
// where Renju's double-three rule recurses the most.
#include "gomoku/ai/greedy.hpp"
#include "gomoku/game/rule_names.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <random>
#include <vector>

using namespace gomoku;

namespace {

constexpr unsigned game_count = 20;
constexpr int crowded_board_count = 500;
constexpr int repeat_count = 3; // the minimum is used, to exclude noise from other processes

using Microseconds = std::chrono::microseconds;
using Durations = std::vector<Microseconds>;

Microseconds measure_move(const Game& game) {
    GreedyPlayer player(normal_style, 0);
    Microseconds min_duration = Microseconds::max();
    for (int repeat = 0; repeat < repeat_count; ++repeat) {
        const auto start = std::chrono::steady_clock::now();
        player.choose_move(game);
        const auto elapsed = std::chrono::steady_clock::now() - start;
        min_duration = std::min(min_duration, std::chrono::duration_cast<Microseconds>(elapsed));
    }
    return min_duration;
}

Durations measure_games(int size, Rule rule) {
    Durations durations;
    for (unsigned seed = 0; seed < game_count; ++seed) {
        GreedyPlayer player(seed % 2 == 0 ? normal_style : easy_style, seed);
        Game game(Board(size), rule);
        while (!game.is_over()) {
            durations.push_back(measure_move(game));
            game.play(player.choose_move(game).value());
        }
    }
    return durations;
}

Durations measure_crowded_boards(int size, Rule rule) {
    std::mt19937 random_engine(0);
    Durations durations;
    for (int index = 0; index < crowded_board_count; ++index) {
        Board board(size);
        const int fill_percent = 10 + index % 40;
        for (int stone = 0; stone < size * size * fill_percent / 100; ++stone) {
            board.set({static_cast<int>(random_engine() % size),
                       static_cast<int>(random_engine() % size)},
                      Stone::black);
        }
        durations.push_back(measure_move(Game(board, rule)));
    }
    return durations;
}

void print_statistics(const char* label, Durations durations) {
    std::sort(durations.begin(), durations.end());
    std::cout << "  " << label << ": " << durations.size() << " positions, median "
              << durations[durations.size() / 2].count() << " us, slowest "
              << durations.back().count() << " us\n";
}

} // namespace

int main() {
    for (const int size : {Board::default_size, Board::max_size}) {
        for (const RuleName& entry : rule_names) {
            std::cout << entry.name << ", " << size << "x" << size << "\n";
            print_statistics("games", measure_games(size, entry.rule));
            print_statistics("crowded boards", measure_crowded_boards(size, entry.rule));
        }
    }
}
