#include "gomoku/gomocup/swap2_handler.hpp"

#include "gomoku/gomocup/protocol_position.hpp"
#include "gomoku/gomocup/request_parser.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace gomoku::gomocup {

std::vector<Point> parse_distinct_points(const IntegerList& numbers, int size) {
    ProtocolPosition position(size);
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2) {
        position.play_move(parse_coordinates(numbers[index], numbers[index + 1]), Owner::opponent);
    }
    return position.list_points();
}

Game parse_swap2_board(const std::vector<Point>& stones, int size, Rule rule) {
    const auto stone_count = static_cast<int>(stones.size());
    if (stone_count != 0 && stone_count != Swap2::stones_at_first_choice &&
        stone_count != Swap2::stones_at_last_choice) {
        throw ProtocolError("invalid stone count " + std::to_string(stone_count) +
                            " for SWAP2BOARD: expected 0, 3 or 5");
    }
    Game game(Board(size), rule);
    for (const Point stone : stones) {
        game.play(stone);
    }
    return game;
}

std::vector<Point> compute_swap2_moves(const Game& game, engine::Swap2Search& swap2_search,
                                       engine::Searcher& searcher,
                                       const engine::SearchLimits& limits,
                                       const engine::SearchControl& control) {
    if (game.moves().empty()) {
        return swap2_search.find_balanced_moves(game, Swap2::stones_at_first_choice, limits,
                                                control);
    }
    const engine::SearchLimits half_limits = swap2_search.halve_limits(limits, game);
    switch (swap2_search.select_choice(game, half_limits, control)) {
    case Swap2Choice::white: return {searcher.find_best_move(game, half_limits, control)};
    case Swap2Choice::two_more:
        return swap2_search.find_balanced_moves(game, Swap2::stones_at_last_choice, half_limits,
                                                control);
    default: return {};
    }
}

std::string format_swap2_reply(const std::vector<Point>& stones) {
    std::string reply;
    for (const Point point : stones) {
        reply += (reply.empty() ? "" : " ") + format_coordinates(point);
    }
    return reply.empty() ? "SWAP" : reply;
}

Swap2StepAnswer handle_swap2_step(const Game& game, engine::Swap2Search& swap2_search,
                                  const engine::SearchLimits& limits,
                                  const engine::SearchControl& control) {
    const int stone_count = game.board().stones();
    std::vector<Point> stones;
    if (stone_count == 0) {
        stones =
            swap2_search.find_balanced_moves(game, Swap2::stones_at_first_choice, limits, control);
    } else {
        const engine::SearchLimits half_limits = swap2_search.halve_limits(limits, game);
        const Swap2Choice choice = swap2_search.select_choice(game, half_limits, control);
        if (choice != Swap2Choice::two_more) {
            const std::string name =
                stone_count == Swap2::stones_at_first_choice ? "SWAP1" : "SWAP2";
            return {{},
                    {"MESSAGE SWAP2 " + name + (choice == Swap2Choice::black ? " YES" : " NO")}};
        }
        stones = swap2_search.find_balanced_moves(game, Swap2::stones_at_last_choice, half_limits,
                                                  control);
    }
    return {stones, format_yixin_moves("SWAP2", stones, stone_count + 1)};
}

std::string format_yixin_point(Point point) {
    return std::to_string(point.column) + " " + std::to_string(point.row);
}

std::vector<std::string> format_yixin_moves(const std::string& opening_name,
                                            const std::vector<Point>& stones, int first_number) {
    std::vector<std::string> lines;
    lines.reserve(stones.size());
    for (const Point stone : stones) {
        lines.push_back("MESSAGE " + opening_name + " MOVE" + std::to_string(first_number++) + " " +
                        format_yixin_point(stone));
    }
    return lines;
}

} // namespace gomoku::gomocup
