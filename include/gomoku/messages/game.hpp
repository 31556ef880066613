// The messages of a local game.
//
// Scripts look for "Black wins", "White wins" and "Draw": use those words only for a result.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message black = {"Black", "黑方"};
constexpr Message white = {"White", "白方"};
constexpr Message freestyle = {"freestyle", "无禁手"};
constexpr Message standard = {"standard", "标准规则"};
constexpr Message renju = {"Renju", "连珠（有禁手）"};

// Turns
constexpr Message welcome = {"Make five in a row. Type a row and a column, like {0}, or help.",
                             "五子连成一线即胜。请输入行和列，如 {0}；输入 help 查看命令。"};
constexpr Message heading_against_computer = {"Gomoku, {0}. You are {1} against level {2}.",
                                              "五子棋，{0}。你是{1}，电脑难度 {2}。"};
constexpr Message heading_two_humans = {"Gomoku, {0}. Two players.", "五子棋，{0}。双人对弈。"};
constexpr Message heading_two_computers = {"Gomoku, {0}. Level {1} plays itself.",
                                           "五子棋，{0}。电脑（难度 {1}）自己对弈。"};
constexpr Message heading_replay = {"Gomoku, {0}. Replay.", "五子棋，{0}。复盘。"};
constexpr Message move_played = {"Move {0}: {1} played {2}.", "第 {0} 手：{1}下在 {2}。"};
constexpr Message prompt = {"{0} ({1})> ", "{0} ({1})> "};
constexpr Message prompt_when_over = {"undo, new or quit> ", "undo 悔棋，new 新局，quit 退出> "};
constexpr Message prompt_in_replay = {"replay> ", "复盘> "};
constexpr Message press_enter = {"Press Enter to close this window.", "按回车键关闭窗口。"};

// Results
constexpr Message wins_by_five = {"{0} wins with five in a row.", "{0}五子连珠，获胜！"};
constexpr Message wins_by_foul = {"{0} wins: {1} played a forbidden move.",
                                  "{1}下了禁手，{0}获胜。"};
constexpr Message wins_by_resignation = {"{0} wins: {1} resigned.", "{1}认输，{0}获胜。"};
constexpr Message wins_by_decision = {"{0} wins by the referee's decision.", "裁判判定{0}获胜。"};
constexpr Message draw_by_no_moves = {"Draw: there is no point left to play.", "无处可下，和棋。"};
constexpr Message draw_by_decision = {"Draw by the referee's decision.", "裁判判定和棋。"};

// Invalid input
constexpr Message invalid_input = {
    "That is no point or command. Type a row and a column, like {0}, or help.",
    "这不是坐标，也不是命令。请输入行和列，如 {0}；或输入 help。"};
constexpr Message did_you_mean = {"Did you mean {0}? To move, type a row and a column, like {1}.",
                                  "你是想输入 {0} 吗？落子请输入行和列，如 {1}。"};
constexpr Message point_out_of_bounds = {
    "That is off the board. Type a row and a column from 1 to {0}, like {1}.",
    "超出棋盘了。行和列都应在 1 到 {0} 之间，如 {1}。"};
constexpr Message point_occupied = {"{0} is taken. Type an empty point, like {1}.",
                                    "{0} 已经有棋子了。请选一个空位，如 {1}。"};
constexpr Message point_forbidden = {
    "Renju forbids Black {0}: it makes {1}. Try another, like {2}.",
    "{0} 是黑方的{1}禁手。请换一个位置，如 {2}。"};
constexpr Message overline = {"an overline", "长连"};
constexpr Message double_four = {"a double four", "四四"};
constexpr Message double_three = {"a double three", "三三"};
constexpr Message game_is_over = {"The game is over. Type undo, new or quit.",
                                  "对局已结束。可以输入 undo、new 或 quit。"};
constexpr Message line_too_long = {"That line is over {0} bytes long, so it was ignored.",
                                   "这一行超过 {0} 字节，已忽略。"};

// Commands
constexpr Message help_moving = {"To move, type the row and then the column: {0}. Commands:",
                                 "落子：先输入行，再输入列，如 {0}。命令："};
constexpr Message help_undo = {"take back your last move", "悔棋"};
constexpr Message help_redo = {"put back what undo took", "撤销悔棋"};
constexpr Message help_hint = {"suggest a move", "提示一步"};
constexpr Message help_scores = {"the greedy player's ten best points", "贪心算法评分最高的十个点"};
constexpr Message help_moves = {"list the moves so far", "列出已下的着法"};
constexpr Message help_numbers = {"show or hide move numbers", "显示或隐藏手数"};
constexpr Message help_new = {"start a new game", "开始新对局"};
constexpr Message help_swap = {"change sides with the computer", "与电脑交换黑白"};
constexpr Message help_level = {"show or change the computer's level", "查看或更改电脑难度"};
constexpr Message help_resign = {"give up this game", "认输"};
constexpr Message help_help = {"show this list", "显示本列表"};
constexpr Message help_quit = {"leave", "退出"};
constexpr Message takes_no_argument = {"Type {0} by itself, with nothing after it.",
                                       "请单独输入 {0}，后面不要加内容。"};
constexpr Message nothing_to_undo = {"There is no move to take back.", "没有可以悔的棋。"};
constexpr Message nothing_to_redo = {"There is no move to put back.", "没有可以恢复的棋。"};
constexpr Message hint = {"Hint: {0}.", "提示：{0}。"};
constexpr Message scores_heading = {"point          attack  defense    total",
                                    "位置             进攻     防守     总分"};
constexpr Message move_list = {"Moves:{0}", "着法：{0}"};
constexpr Message color_assigned = {"You are now {0}.", "你现在是{0}。"};
constexpr Message swap_unavailable = {"Sides can be changed only against the computer.",
                                      "只有人机对弈时才能交换黑白。"};
constexpr Message resign_unavailable = {"You are watching, so there is nothing to resign.",
                                        "你在观战，无需认输。"};
constexpr Message current_level = {"The level is {0}.", "当前难度：{0}。"};
constexpr Message level_choices = {"To change it, type level and one of: {0}.",
                                   "要更改，请输入 level 加上其中之一：{0}。"};
constexpr Message no_such_level = {"There is no level '{0}'.", "没有“{0}”这个难度。"};

} // namespace gomoku::text
