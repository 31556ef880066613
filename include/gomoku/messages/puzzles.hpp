// The messages of puzzles.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// The command line
constexpr Message summary_puzzle = {"Find the forced win", "做题：找出必胜的下法"};
constexpr Message option_grade = {"set the grade, from 1 (win in 2) to 6 (long wins)",
                                  "设定题目等级，从 1（两步胜）到 6（长杀）"};
constexpr Message option_missed = {"pose a win that you missed in a saved game",
                                   "用你在已保存对局中错过的胜机出题"};
constexpr Message missed_conflicts_with_seed = {
    "--missed takes its puzzle from your games, so it cannot go "
    "with --seed or --grade.",
    "--missed 从你的对局中出题，不能与 --seed 或 --grade 同用。"};

// The task
constexpr Message seeded_puzzle = {"Puzzle {0}, {1}, grade {2} of {3}.",
                                   "第 {0} 题，{1}，{2} 级（共 {3} 级）。"};
constexpr Message missed_win_puzzle = {"Puzzle from your game of {0}, {1}, move {2}.",
                                       "选自你 {0} 的对局，{1}，第 {2} 手。"};
constexpr Message puzzle_task = {"{0} to play and win in {1}.", "{0}先行，{1} 步取胜。"};
constexpr Message puzzle_keys = {
    "The five counts as a move. Type hint, solution, new, back or help.",
    "成五也算一步。可输入 hint、solution、new、back 或 help。"};
constexpr Message puzzle_status = {"{0} ({1}), win in {2}", "{0} ({1})，{2} 步取胜"};
constexpr Message puzzle_status_no_solution = {"{0} ({1}), no win known", "{0} ({1})，未找到胜法"};
constexpr Message no_missed_win = {"No new missed win was found in your last {0} games ({1}).",
                                   "在你最近的 {0} 局棋里（{1}），没有找到新的错过的胜机。"};

// The assessment of a move
constexpr Message move_is_correct = {"{0} is right. {1} answers {2}.", "{0} 正确。{1}应在 {2}。"};
constexpr Message move_is_slower = {"{0} wins too, but may take longer. {1} answers {2}.",
                                    "{0} 也能取胜，但可能更慢。{1}应在 {2}。"};
constexpr Message move_is_unproved = {
    "No win was found after {0}: {1} defends at {2}.\nType undo to try again, or play on.",
    "{0} 之后没有找到胜法：{1}防在 {2}。\n输入 undo 重试，也可以接着下。"};
constexpr Message move_is_wrong = {
    "{0} is wrong: {1} now has a forced win, by {2}.\nType undo to try again.",
    "{0} 不对：{1}反而必胜，着法是 {2}。\n输入 undo 重试。"};
constexpr Message puzzle_solved = {"Solved!", "解出来了！"};
constexpr Message puzzle_solved_with_help = {"Solved, though with help or a second try.",
                                             "解出来了，不过用了提示或重试。"};
constexpr Message grade_increased = {"You move up to grade {0}.", "你升到了 {0} 级。"};
constexpr Message grade_decreased = {"The next puzzles are of grade {0}.",
                                     "接下来的题目是 {0} 级。"};
constexpr Message puzzle_next = {"Type new for the next puzzle.", "输入 new 做下一题。"};

// Hints
constexpr Message hint_rewound = {"Back to where the win was.", "已退回到仍有胜法的局面。"};
constexpr Message hint_five = {"You can make five.", "现在就能成五。"};
constexpr Message hint_block = {"First stop {0}'s four.", "先挡住{0}的四。"};
constexpr Message hint_open_four = {"Look for an open four.", "找一手活四。"};
constexpr Message hint_four = {"Look for a four.", "找一手冲四。"};
constexpr Message hint_three = {"Look for an open three.", "找一手活三。"};
constexpr Message hint_quiet = {"Look for a quiet move, which makes no four or open three yet.",
                                "找一手做棋：先不冲四，也不活三。"};
constexpr Message hint_only_fours = {"Fours alone will do.", "连续冲四即可取胜。"};
constexpr Message hint_more = {"Type hint for more.", "再输入 hint 可得到更多提示。"};
constexpr Message hint_stones = {"Look at the stones on {0}.", "注意这些棋子：{0}。"};
constexpr Message hint_row = {"Look along row {0}.", "看看第 {0} 行。"};
constexpr Message hint_point = {"Play {0}. Type solution to see the whole line.",
                                "下在 {0}。输入 solution 查看完整解法。"};
constexpr Message puzzle_solution = {"Solution: {0}.", "解法：{0}。"};

// Commands
constexpr Message help_puzzle = {"find a forced win; your game waits",
                                 "做题找必胜；当前对局会保留"};
constexpr Message help_puzzle_number = {"go to the puzzle with this number", "按题号做题"};
constexpr Message help_puzzle_hint = {"get help, a little more each time", "提示，每次多给一点"};
constexpr Message help_solution = {"show the whole win", "显示完整解法"};
constexpr Message help_next_puzzle = {"go on to the next puzzle", "下一题"};
constexpr Message help_missed = {"try a win that you missed in a saved game",
                                 "做一道你在对局中错过的胜机"};
constexpr Message help_grade = {"show or change your grade", "查看或更改题目等级"};
constexpr Message help_leave_puzzles = {"leave the puzzles for your game", "结束做题，回到对局"};
constexpr Message button_solution = {"Solution", "解法"};
constexpr Message button_next_puzzle = {"Next puzzle", "下一题"};
constexpr Message button_to_game = {"To game", "回到对局"};
constexpr Message current_grade = {
    "Your grade is {0}. To change it, type grade and a number from 1 to {1}.",
    "你现在是 {0} 级。要更改，请输入 grade 加上 1 到 {1} 的数字。"};
constexpr Message disabled_in_puzzle = {"That is for games. Type back to leave the puzzles.",
                                        "这只能在对局中使用。输入 back 结束做题。"};

// The progress file
constexpr Message progress_not_read = {
    "Progress in puzzles will not be kept: {0} cannot be read ({1}). Repair or delete it.",
    "做题进度不会保存：无法读取 {0}（{1}）。请修复或删除该文件。"};
constexpr Message progress_invalid_token = {"invalid entry '{0}'", "条目“{0}”无效"};
constexpr Message progress_not_saved = {"Progress in puzzles could not be saved in {0}: {1}.",
                                        "无法把做题进度保存到 {0}：{1}。"};

} // namespace gomoku::text
