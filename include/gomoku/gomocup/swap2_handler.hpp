// The engine's answers to SWAP2BOARD and to Yixin-Board's steps of the same opening.
#pragma once

#include "gomoku/engine/swap2_search.hpp"
#include "gomoku/gomocup/codec.hpp"

#include <string>
#include <vector>

namespace gomoku::gomocup {

// `numbers` has x and y for each point. Throws ProtocolError if a point is repeated or is out of
// bounds for `size`.
std::vector<Point> parse_distinct_points(const IntegerList& numbers, int size);

// `stones` are distinct and in playing order. Throws ProtocolError.
Game parse_swap2_board(const std::vector<Point>& stones, int size, Rule rule);

// Returns the stones that the engine adds. An empty list means that it chooses Black.
std::vector<Point> compute_swap2_moves(const Game& game, engine::Swap2Search& swap2_search,
                                       engine::Searcher& searcher,
                                       const engine::SearchLimits& limits,
                                       const engine::SearchControl& control);

std::string format_swap2_reply(const std::vector<Point>& stones);

// Yixin-Board asks for White's move separately, so a choice of color adds no stone.
struct Swap2StepAnswer {
    std::vector<Point> stones;
    std::vector<std::string> lines;
};

Swap2StepAnswer handle_swap2_step(const Game& game, engine::Swap2Search& swap2_search,
                                  const engine::SearchLimits& limits,
                                  const engine::SearchControl& control);

// Returns "x y".
std::string format_yixin_point(Point point);
// Returns a line "MESSAGE <opening_name> MOVE<number> x y" for each stone.
std::vector<std::string> format_yixin_moves(const std::string& opening_name,
                                            const std::vector<Point>& stones, int first_number);

} // namespace gomoku::gomocup
