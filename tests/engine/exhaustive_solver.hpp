// The reference for distances to five: minimax over every legal move, using only Game's rules.
#pragma once

#include "gomoku/game/game.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace gomoku::test {

class ExhaustiveSolver {
public:
    explicit ExhaustiveSolver(Game game) : game_(std::move(game)) {}

    // Can `winner` force five with at most move_count more moves?
    bool can_win(Stone winner, int move_count) {
        if (game_.is_over() || move_count == 0) {
            return game_.result().winner == winner;
        }
        const bool is_winner_to_move = game_.to_move() == winner;
        if (!find_fives(game_.to_move()).empty()) {
            return is_winner_to_move;
        }
        if (is_winner_to_move && move_count == 1) {
            return false;
        }
        const std::string key = make_key(winner, move_count);
        if (const auto cached = cache_.find(key); cached != cache_.end()) {
            return cached->second;
        }
        for (const Point move : generate_moves()) {
            if (can_win_after(move, winner, move_count) == is_winner_to_move) {
                return cache_[key] = is_winner_to_move;
            }
        }
        return cache_[key] = !is_winner_to_move;
    }

    // The same after `move`, which counts if it is the winner's.
    bool can_win_after(Point move, Stone winner, int move_count) {
        const int remaining_count = move_count - (game_.to_move() == winner ? 1 : 0);
        if (remaining_count < 0) {
            return false;
        }
        game_.play(move);
        const bool is_win = can_win(winner, remaining_count);
        game_.undo();
        return is_win;
    }

    std::vector<Point> find_legal_moves() const {
        return find_points([&](Point point) { return game_.is_legal(point); });
    }

private:
    template <typename Predicate> std::vector<Point> find_points(Predicate predicate) const {
        std::vector<Point> points;
        for (int row = 0; row < game_.board().size(); ++row) {
            for (int column = 0; column < game_.board().size(); ++column) {
                if (game_.board().is_free({row, column}) && predicate(Point{row, column})) {
                    points.push_back({row, column});
                }
            }
        }
        return points;
    }

    std::vector<Point> find_fives(Stone stone) const {
        return find_points([&](Point point) {
            return !find_winning_line(game_.board(), point, stone, game_.rule()).empty();
        });
    }

    // The only pruning: against a four, no move is better than a legal block.
    std::vector<Point> generate_moves() const {
        for (const Point block : find_fives(opponent(game_.to_move()))) {
            if (game_.is_legal(block)) {
                return {block};
            }
        }
        return find_legal_moves();
    }

    std::string make_key(Stone winner, int move_count) const {
        std::string key = {static_cast<char>(winner), static_cast<char>(move_count)};
        for (int row = 0; row < game_.board().size(); ++row) {
            for (int column = 0; column < game_.board().size(); ++column) {
                key += static_cast<char>(game_.board().at({row, column}));
            }
        }
        return key;
    }

    Game game_;
    std::map<std::string, bool> cache_;
};

} // namespace gomoku::test
