#include "gomoku/gomocup/request_parser.hpp"
#include "gomoku/gomocup/swap2_handler.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

#include <string>
#include <vector>

using namespace gomoku;
using namespace gomoku::gomocup;

namespace {

const engine::SearchLimits limits = engine::make_node_limit(4000);

std::vector<Point> compute_reply(const std::string& moves) {
    engine::Swap2Search swap2_search;
    engine::Engine searcher;
    return compute_swap2_moves(test::make_game(moves), swap2_search, searcher, limits, {});
}

std::vector<std::string> compute_step_lines(const std::string& moves) {
    engine::Swap2Search swap2_search;
    return handle_swap2_step(test::make_game(moves), swap2_search, limits, {}).lines;
}

} // namespace

TEST_CASE("A Swap2 reply lists its stones as x,y, or is SWAP if there is none") {
    CHECK(format_swap2_reply({{7, 8}, {9, 10}}) == "8,7 10,9");
    CHECK(format_swap2_reply({}) == "SWAP");
}

TEST_CASE("A Swap2 reply has three stones to open, one to take White and none to take Black") {
    CHECK(compute_reply("").size() == 3);
    CHECK(compute_reply("a1h8o15").size() == 1);
    CHECK(compute_reply("h8a1h9").empty());
}

TEST_CASE("A Yixin-Board Swap2 step answers YES for Black and NO for White") {
    CHECK(compute_step_lines("h8a1h9") == std::vector<std::string>{"MESSAGE SWAP2 SWAP1 YES"});
    CHECK(compute_step_lines("a1h8o15h9a15") == std::vector<std::string>{"MESSAGE SWAP2 SWAP2 NO"});
}

TEST_CASE("A Swap2 position needs 0, 3 or 5 distinct points on the board") {
    CHECK(parse_distinct_points({8, 7, 0, 14}, 15) == std::vector<Point>{{7, 8}, {14, 0}});
    CHECK_THROWS_AS(parse_distinct_points({7, 7, 7, 7}, 15), ProtocolError);
    CHECK_THROWS_AS(parse_distinct_points({15, 7}, 15), ProtocolError);
    CHECK_THROWS_AS(parse_swap2_board({{7, 7}, {8, 8}}, 15, Rule::freestyle), ProtocolError);
}
