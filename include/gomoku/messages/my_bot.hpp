// The errors of the level `mine`, the user's own bot.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message bot_illegal_move = {"chose row {0}, column {1} (counted from 0), which is {2}",
                                      "选了第 {0} 行、第 {1} 列（从 0 数起），但那里{2}"};
constexpr Message bot_out_of_bounds = {"off the board", "在棋盘之外"};
constexpr Message bot_occupied = {"taken", "已经有棋子"};
constexpr Message bot_forbidden = {"forbidden to Black", "是黑方的禁手"};
constexpr Message bot_exception = {"threw an exception: {0}", "抛出了异常：{0}"};
constexpr Message bot_timeout = {"is far over its time, perhaps in an endless loop",
                                 "严重超时，可能陷入了死循环"};
constexpr Message bot_failed = {"Your bot in src/ai/my_bot.cpp {0}. To see it again: {1}",
                                "你的机器人（src/ai/my_bot.cpp）{0}。重现方法：{1}"};

} // namespace gomoku::text
