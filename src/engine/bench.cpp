#include "gomoku/engine/bench.hpp"

#include "gomoku/engine/engine.hpp"
#include "gomoku/game/move_string.hpp"

#include <vector>

namespace gomoku::engine {
namespace {

struct BenchPosition {
    Rule rule;
    int board_size;
    const char* moves;
};

// Openings from generate_balanced_opening(), a longer one, and a larger board.
constexpr BenchPosition positions[] = {
    {Rule::freestyle, 15, "h4j3j4i5l5"},        {Rule::freestyle, 15, "c13f12f9d11c10"},
    {Rule::freestyle, 20, "d6g10e9"},           {Rule::standard, 15, "b11f9f11e9c8c7"},
    {Rule::standard, 15, "h10f7e10"},           {Rule::renju, 15, "f8i10e4c12g10"},
    {Rule::renju, 15, "h8i9j10i7i8g8h9h7j7k6"},
};

} // namespace

BenchResult run_bench(int depth) {
    SearchLimits limits;
    limits.depth = depth;
    limits.memory_bytes = 16 << 20;
    BenchResult result;
    for (const BenchPosition& position : positions) {
        Game game(Board(position.board_size), position.rule);
        const std::vector<Point> moves = parse_move_string(position.moves).value();
        for (const Point move : moves) {
            game.play(move);
        }
        const Analysis analysis = Engine().search_position(game, limits);
        ++result.position_count;
        result.node_count += analysis.node_count;
        result.elapsed_time += analysis.elapsed_time;
    }
    return result;
}

} // namespace gomoku::engine
