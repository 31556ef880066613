// The messages of `analyze` and `bench`, and a search's progress.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message summary_analyze = {"Show the best moves in a position", "分析局面，给出最佳着法"};
constexpr Message summary_bench = {"Measure the engine's speed", "测试引擎速度"};
constexpr Message option_lines = {"show the N best moves (default 3)", "显示最好的 N 步（默认 3）"};
constexpr Message help_analyze = {"show the best moves, and who is ahead",
                                  "分析最佳着法和双方形势"};

constexpr Message search_progress = {"depth {0}  {1}  {2}k/s  ", "深度 {0}  {1}  {2}k/秒  "};
constexpr Message analysis_heading = {"{0} to move. Depth {1}, {2} positions in {3} s.",
                                      "轮到{0}。深度 {1}，{3} 秒内搜索了 {2} 个局面。"};
constexpr Message move_with_probability = {"{0} ({1}%)", "{0} ({1}%)"};
// {0} is a move count, or distance_upper_bound.
constexpr Message wins_in = {"wins in {0}", "{0} 步必胜"};
constexpr Message loses_in = {"loses in {0}", "{0} 步必败"};
constexpr Message distance_upper_bound = {"at most {0}", "最多 {0}"};
constexpr Message nothing_to_analyze = {"That game is over, so there is no move to find. {0}",
                                        "这局棋已经结束，没有可分析的着法。{0}"};

constexpr Message bench_result = {
    "Positions: {0}\nSignature: {1}\nTime: {2} ms\nNodes a second: {3}",
    "局面数：{0}\n特征值：{1}\n用时：{2} 毫秒\n每秒节点数：{3}"};

} // namespace gomoku::text
