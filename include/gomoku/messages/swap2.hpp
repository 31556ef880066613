// The messages of the Swap2 opening.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message option_swap2 = {"open with Swap2; with --side white, you choose",
                                  "用 Swap2 开局；加 --side white 则由你选颜色"};
constexpr Message help_swap2 = {"start a game that opens with Swap2, or not",
                                "开始 Swap2 新局；off 则为普通新局"};
constexpr Message help_black = {"Swap2: take Black", "Swap2：选择执黑"};
constexpr Message help_white = {"Swap2: take White", "Swap2：选择执白"};
constexpr Message help_two = {"Swap2: place two more stones", "Swap2：再摆两子"};

// Roles
constexpr Message swap2_user_opens = {"Gomoku, {0}. Swap2: you open.",
                                      "五子棋，{0}。Swap2：你摆开局。"};
constexpr Message swap2_opponent_opens = {"Gomoku, {0}. Swap2: your opponent opens.",
                                          "五子棋，{0}。Swap2：对手摆开局。"};
constexpr Message swap2_first_opens = {"Gomoku, {0}. Swap2: Player 1 opens.",
                                       "五子棋，{0}。Swap2：玩家 1 摆开局。"};
constexpr Message swap2_player_1 = {"Player 1", "玩家 1"};
constexpr Message swap2_player_2 = {"Player 2", "玩家 2"};

// The next step: prompts, status lines and buttons
constexpr Message swap2_next_stone = {"Stone {0} of {1}, {2}", "摆第 {0}/{1} 子（{2}）"};
constexpr Message swap2_three_choices = {"black, white or two", "black 黑，white 白，two 再摆"};
constexpr Message swap2_two_choices = {"black or white", "black 执黑，white 执白"};
constexpr Message swap2_placing = {"Placing stones", "正在摆子"};
constexpr Message swap2_choosing = {"Choosing", "正在选择"};
constexpr Message button_black = {"Black", "执黑"};
constexpr Message button_white = {"White", "执白"};
constexpr Message button_two = {"Two more", "再摆两子"};

// The next step: instructions
constexpr Message swap2_active_player = {"{0}: {1}", "{0}：{1}"};
constexpr Message swap2_place_three = {
    "Place three stones, and keep them even: the other side picks a color.",
    "请摆三子（黑、白、黑），尽量均衡：由对方选颜色。"};
constexpr Message swap2_place_two = {
    "Place two stones, and keep them even: the other side picks a color.",
    "请再摆两子（白、黑），尽量均衡：由对方选颜色。"};
constexpr Message swap2_choose_first = {
    "Take black or white (White moves next), or two to add two stones.",
    "请选执黑（black）、执白（white，下一手轮白）或再摆两子（two）。"};
constexpr Message swap2_choose_last = {"Take black or white. White moves next.",
                                       "请选执黑（black）或执白（white）。下一手轮白。"};

// Announcements of a choice
constexpr Message swap2_opponent_adds_two = {"Your opponent places two more stones.",
                                             "对手选择再摆两子。"};
constexpr Message swap2_second_adds_two = {"Player 2 places two more stones.",
                                           "玩家 2 选择再摆两子。"};
constexpr Message swap2_user_chose = {"You took {0}.", "你选择了{0}。"};
constexpr Message swap2_opponent_chose = {"Your opponent took {0}, so you are {1}.",
                                          "对手选择了{0}，你是{1}。"};
constexpr Message swap2_colors = {"Player 1 is {0}, and Player 2 is {1}.",
                                  "玩家 1 是{0}，玩家 2 是{1}。"};

constexpr Message nothing_to_choose = {"You have no Swap2 choice to make now.",
                                       "现在没有需要你做的 Swap2 选择。"};
constexpr Message two_more_only_once = {"Two more have been placed. Take black or white.",
                                        "已经再摆过两子了。请选 black 或 white。"};
constexpr Message swap2_usage = {"Type swap2 for a new game with it, or swap2 off.",
                                 "输入 swap2 开始 Swap2 新局，或输入 swap2 off。"};
constexpr Message swap2_from_next_game = {
    "This game did not open with Swap2, so --swap2 applies from the next.",
    "这一局不是 Swap2 开局，--swap2 从下一局起生效。"};

} // namespace gomoku::text
