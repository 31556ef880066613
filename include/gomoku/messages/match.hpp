// Messages of the engine and match subcommands. Protocol replies are not translated.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message summary_engine = {"Play under a Gomocup manager, such as Piskvork",
                                    "作为引擎运行，供 Piskvork 等 Gomocup 对弈平台调用"};
constexpr Message summary_match = {"Play a match between two levels or Gomocup engines",
                                   "让两个难度或 Gomocup 引擎进行多局对抗"};

constexpr Message option_games = {"an even number of games (default 100, or two per opening)",
                                  "对局数，须为偶数（默认 100，或每个开局两局）"};
constexpr Message option_match_time = {"each side's time for a move (default 1)",
                                       "双方每步的秒数（默认 1）"};
constexpr Message option_game_time = {"each side's time for a whole game", "双方每局的总秒数"};
constexpr Message option_time_margin = {"a move that is later than this loses (default 1)",
                                        "超时多于此秒数即判负（默认 1）"};
constexpr Message option_openings = {"take the openings from a file, one per line",
                                     "从文件读取开局，每行一个"};
constexpr Message option_parallel = {"games at a time (default: as the cores allow, up to 8)",
                                     "同时进行的对局数（默认视核心数而定，最多 8）"};
constexpr Message option_sprt = {"stop once A's lead in Elo is shown to be LOW or HIGH",
                                 "能判定 A 领先的 Elo 是 LOW 还是 HIGH 时即停止"};
constexpr Message option_save_match = {"write the games to a new SGF file",
                                       "把对局写入新的 SGF 文件"};

// Before a match
constexpr Message odd_game_count = {
    "--games must be even: each opening is played with both colors.",
    "--games 须为偶数：每个开局双方各执黑一次。"};
constexpr Message invalid_sprt = {
    "--sprt takes two Elo differences, the lower first, such as 0,10.",
    "--sprt 需要两个 Elo 差值，小的在前，如 0,10。"};
constexpr Message empty_player = {"A and B must each name a level or a program.",
                                  "A 和 B 都应是难度名或程序。"};
constexpr Message unclosed_quote = {"A quotation mark is not closed in: {0}", "引号没有闭合：{0}"};
constexpr Message cannot_start = {
    "'{0}' is not a level ({1}), and it cannot be started as a program: {2}.",
    "“{0}”不是难度名（{1}），也无法作为程序启动：{2}。"};
constexpr Message match_file_exists = {"'{0}' already exists. Choose another name.",
                                       "“{0}”已存在，请换一个文件名。"};
constexpr Message no_openings = {"{0} contains no opening.", "{0} 中没有开局。"};
constexpr Message opening_invalid_syntax = {
    "{0}, line {1}: write an opening as moves, like h8i9, or as offsets, like 0,0, 1,1, in UTF-8.",
    "{0} 第 {1} 行：开局应写成着法串（如 h8i9）或偏移量（如 0,0, 1,1），并用 UTF-8 编码。"};
constexpr Message opening_out_of_bounds = {
    "{0}, line {1}: move {2} is off the board. Is the file meant for another --size?",
    "{0} 第 {1} 行：第 {2} 手超出棋盘。这个文件是否需要别的 --size？"};
constexpr Message opening_occupied = {"{0}, line {1}: move {2} is on an occupied point.",
                                      "{0} 第 {1} 行：第 {2} 手的位置已有棋子。"};
constexpr Message opening_game_over = {"{0}, line {1}: move {2} ends the game.",
                                       "{0} 第 {1} 行：第 {2} 手已使对局结束。"};
constexpr Message too_few_openings = {
    "{0} has openings for {1} games. Repeats would overstate the result, so ask for no more.",
    "{0} 中的开局只够下 {1} 局。重复开局会夸大结果的可信度，请不要超过这个数。"};

// During and after a match
constexpr Message match_heading = {"{0}, {1}x{1}, {2}, {3} at a time, seed {4}",
                                   "{0}，{1}x{1}，{2}，同时进行 {3} 局，种子 {4}"};
constexpr Message exact_game_count = {"{0} games", "共 {0} 局"};
constexpr Message max_game_count = {"at most {0} games", "最多 {0} 局"};
constexpr Message player_line = {"{0}: {1} ({2})", "{0}：{1}（{2}）"};
constexpr Message time_per_move = {"{0} s a move", "每步 {0} 秒"};
constexpr Message time_per_game = {"{0} s a game", "每局 {0} 秒"};
constexpr Message match_progress = {"{0}/{1}  {2}  Elo {3}", "{0}/{1}  {2}  Elo {3}"};
constexpr Message progress_forfeits = {"  forfeits {0}", "  判负 {0}"};
constexpr Message progress_repeats = {"  repeats {0}", "  重复 {0}"};
constexpr Message match_interrupted = {"Interrupted after {0} games.", "已中断，完成 {0} 局。"};
constexpr Message match_score = {"Score of A: {0}, {1}% of {2} games",
                                 "A 的战绩：{0}，{2} 局得分率 {1}%"};
constexpr Message match_elo = {"Elo of A over B: {0} (95% interval {1} to {2})",
                               "A 比 B 高出的 Elo：{0}（95% 置信区间 {1} 到 {2}）"};
constexpr Message match_pairs = {"Openings in which A took 0, 0.5, 1, 1.5 and 2 points: {0}",
                                 "A 得 0、0.5、1、1.5、2 分的开局数：{0}"};
constexpr Message match_repeats = {
    "{0} of {1} openings repeated an earlier game. They count only in the score.",
    "{1} 个开局中有 {0} 个重复了之前的对局，只计入战绩，不作为统计依据。"};
constexpr Message match_times = {"{0}: mean {1} ms a move, {2} of {3} moves late, {4} forfeits",
                                 "{0}：平均每步 {1} 毫秒，{3} 步中超时 {2} 步，判负 {4} 局"};
constexpr Message sprt_decided = {
    "SPRT: {0} Elo is accepted over {1} (LLR {2}, bounds -{3} and {3})",
    "SPRT：接受 {0} Elo，拒绝 {1}（LLR {2}，界限 -{3} 和 {3}）"};
constexpr Message sprt_undecided = {
    "SPRT: undecided between {0} and {1} Elo (LLR {2}, bounds -{3} and {3})",
    "SPRT：尚不能判定是 {0} 还是 {1} Elo（LLR {2}，界限 -{3} 和 {3}）"};
constexpr Message match_saved = {"The games are in {0}.", "对局已保存到 {0}。"};

constexpr Message forfeit_line = {"Game {0}: {1}", "第 {0} 局：{1}"};
constexpr Message forfeit_crash = {"{0} exited without replying.", "{0} 未作答就退出了。"};
constexpr Message forfeit_start_failure = {"{0} did not answer START with OK.",
                                           "{0} 没有用 OK 回应 START。"};
constexpr Message forfeit_timeout = {"{0} did not move in time.", "{0} 超时未落子。"};
constexpr Message forfeit_illegal = {"{0} played on an occupied point or off the board.",
                                     "{0} 下在已有棋子处或棋盘之外。"};
constexpr Message last_output = {" Its last line: {0}", "它最后输出的是：{0}"};
constexpr Message more_forfeits = {"Later forfeits are not listed.", "之后的判负不再列出。"};

} // namespace gomoku::text
