// The messages of saved games, replay and statistics.
//
// "Black wins", "White wins" and "Draw" announce a result, so the lists here avoid those words.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// Saving and resuming
constexpr Message help_save = {"write this game to a .sgf or .psq file",
                               "把本局保存为 .sgf 或 .psq 文件"};
constexpr Message help_load = {"list recent games, or open one by its number or file",
                               "列出最近的对局，或按编号、文件名打开"};
constexpr Message help_resume = {"continue the latest unfinished game", "继续最近未下完的对局"};
constexpr Message cannot_autosave = {
    "This game is not being saved: cannot write to '{0}': {1}. Type save FILE to keep it.",
    "本局无法自动保存：不能写入“{0}”：{1}。可输入 save 文件名 另行保存。"};
constexpr Message last_moves_not_saved = {
    "The last moves were not saved: cannot write to '{0}': {1}.",
    "最后几手未能保存：不能写入“{0}”：{1}。"};
constexpr Message saved_as = {"Saved as {0}", "已保存为 {0}"};
constexpr Message nothing_to_save = {"The board is empty, so there is nothing to save.",
                                     "棋盘是空的，无需保存。"};
constexpr Message game_resumable = {
    "You have an unfinished game: type resume, or start with --resume.",
    "你有一局棋没下完：输入 resume 继续，或启动时加上 --resume。"};
constexpr Message nothing_to_resume = {"There is no unfinished game to resume.",
                                       "没有未下完的对局。"};
constexpr Message game_in_use = {"That game is being played in another window.",
                                 "那一局正在另一个窗口中进行。"};
constexpr Message all_games_in_use = {"Every unfinished game is being played in another window.",
                                      "未下完的对局正在另一个窗口中进行，无法在这里继续。"};
constexpr Message conflicting_start_options = {"Give only one of GAME, --from and --resume.",
                                               "GAME、--from 和 --resume 只能选一个。"};
constexpr Message game_needs_file = {"--game needs a file, given as GAME or with --from.",
                                     "--game 需要一个棋谱文件：请用 GAME 或 --from 指定。"};

// The list of recent games
constexpr Message no_saved_games = {"There are no saved games yet. To open a file, type load FILE.",
                                    "还没有保存的对局。要打开文件，请输入 load 文件名。"};
constexpr Message recent_games = {"Recent games. Type load and a number, like load 1:",
                                  "最近的对局。输入 load 加编号即可打开，如 load 1："};
constexpr Message no_such_number = {"The list has no game {0}. Type load to see it.",
                                    "列表中没有第 {0} 局。输入 load 查看列表。"};
constexpr Message listed_against = {"{0} vs {1}", "{0} 对 {1}"};
constexpr Message listed_two_humans = {"two players", "双人对弈"};
constexpr Message listed_watched = {"{0} vs itself", "{0} 自己对弈"};
constexpr Message one_move = {"1 move", "1 手"};
constexpr Message move_count = {"{0} moves", "{0} 手"};
constexpr Message listed_unfinished = {"unfinished", "未下完"};
constexpr Message listed_current = {"this game", "当前对局"};
constexpr Message listed_winner = {"{0} won", "{0}胜"};

// Replay
constexpr Message summary_replay = {"Step through a game", "逐手复盘一局棋"};
constexpr Message help_replay = {"step through this game", "逐手复盘本局"};
constexpr Message help_next = {"one move forward; so does Enter alone", "前进一手（或直接按回车）"};
constexpr Message help_back = {"one move back", "后退一手"};
constexpr Message help_first = {"go to the start", "回到开局"};
constexpr Message help_last = {"go to the end", "跳到最后一手"};
constexpr Message help_go = {"go to move N; so does the number alone",
                             "跳到第 N 手（或只输入数字）"};
constexpr Message help_auto = {"play through the moves; Ctrl-C stops", "自动播放，按 Ctrl-C 停止"};
constexpr Message help_play = {"take over from here against the computer",
                               "从这里接手，与电脑对弈"};
constexpr Message replay_commands = {"Commands in a replay:", "复盘时的命令："};
constexpr Message replay_keys = {"Press Enter to step, or type help.",
                                 "按回车看下一手，或输入 help。"};
constexpr Message replay_invalid_input = {
    "This is a replay. Type next, back or help, or play to take over from here.",
    "正在复盘。请输入 next、back 或 help；输入 play 可从这里接着下。"};
constexpr Message replay_did_you_mean = {"Did you mean {0}?", "你是想输入 {0} 吗？"};
constexpr Message replay_position = {"Move {0} of {1}.", "第 {0} 手，共 {1} 手。"};
constexpr Message replay_player = {"{0}: {1}", "{0}：{1}"};
constexpr Message replay_outcome = {"Result: {0}", "最终结果：{0}"};
constexpr Message replay_at_start = {"This is the start of the game.", "已经是开局了。"};
constexpr Message replay_at_end = {"This is the last move. Type first, back, play or quit.",
                                   "已经是最后一手了。可以输入 first、back、play 或 quit。"};
constexpr Message go_needs_number = {"Type go and a move number from 0 to {0}.",
                                     "请输入 go 加上 0 到 {0} 之间的手数。"};
constexpr Message nothing_to_replay = {"There is no move to replay yet. load lists earlier games.",
                                       "还没有可以复盘的着法。输入 load 可查看以前的对局。"};

// Statistics
constexpr Message summary_stats = {"Show your results against each level", "查看你对各难度的战绩"};
constexpr Message help_stats = {"your results against each level", "查看你对各难度的战绩"};
constexpr Message no_results = {"You have not finished a game against the computer yet.",
                                "你还没有和电脑下完过一局。"};
constexpr Message no_rated_results = {
    "You have not finished a game against the computer that was rated.",
    "你还没有和电脑下完过计入战绩的对局。"};
constexpr Message unrated_game_count = {
    "Unrated games, not counted: {0}. A rated game starts on the empty board, with\n"
    "fixed sides and a level at full strength. Only its first result counts.",
    "有 {0} 局不计入战绩。计入战绩的对局须从空棋盘下起，中途不换边，\n"
    "电脑的棋力未被调低，且只记第一次的结果。"};
constexpr Message stats_level = {"level", "难度"};
constexpr Message stats_color = {"you", "执子"};
constexpr Message stats_won = {"won", "胜"};
constexpr Message stats_lost = {"lost", "负"};
constexpr Message stats_drawn = {"drawn", "和"};
constexpr Message stats_streak = {"streak", "当前连续"};
constexpr Message stats_best = {"most wins in a row", "最长连胜"};
constexpr Message stats_all = {"all", "合计"};
constexpr Message listed_drawn = {"drawn", "和棋"};

} // namespace gomoku::text
