// The command line's help and errors.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message summary_play = {"Play five in a row against the computer or a friend",
                                  "和电脑或朋友下五子棋"};
constexpr Message usage = {"Usage: {0}", "用法：{0}"};
constexpr Message options_heading = {"Options:", "选项："};
constexpr Message subcommands_heading = {"Other commands, each with its own --help:",
                                         "其他命令（都可以加 --help）："};
constexpr Message examples_heading = {"Examples:", "示例："};

constexpr Message option_level = {"easy, normal, hard, expert or master; or lookahead or mine",
                                  "难度：easy、normal、hard、expert、master、lookahead、mine"};
constexpr Message option_top_n = {"easy and normal: pick at random among the N best points",
                                  "easy 和 normal：在最好的 N 个点中随机选择"};
constexpr Message option_defense = {"easy and normal: the weight of defense (default 0.8)",
                                    "easy 和 normal：防守权重（默认 0.8）"};
constexpr Message option_time = {"search for at most this long per move", "每步最多搜索的秒数"};
constexpr Message option_depth = {"search at most N moves deep", "最多搜索 N 层"};
constexpr Message option_nodes = {"search at most N positions per move", "每步最多搜索 N 个局面"};
constexpr Message option_threads = {"search with N threads", "用 N 个线程搜索"};
constexpr Message option_seed = {"repeat the same random choices", "随机种子，用于重现对局"};
constexpr Message option_rule = {"freestyle (default), standard or renju",
                                 "规则：freestyle（默认）、standard 或 renju"};
constexpr Message option_size = {"the board's size, 5 to 22 (default 15)",
                                 "棋盘大小，5 到 22（默认 15）"};
constexpr Message option_side = {"your color: black (default, moves first) or white",
                                 "你的颜色：black（默认，先手）或 white"};
constexpr Message option_two_players = {"two players at one keyboard", "双人对弈"};
constexpr Message option_watch = {"the computer plays itself", "观看电脑自己对弈"};
constexpr Message option_from = {"start from a game file, or from moves such as h8i9j10",
                                 "从棋谱文件或着法串（如 h8i9j10）开始"};
constexpr Message option_game = {"take game N of a file that holds several",
                                 "取多局棋谱文件中的第 N 局"};
constexpr Message option_resume = {"continue the latest unfinished game", "继续最近未下完的对局"};
constexpr Message option_plain = {"print the board line by line, in ASCII", "逐行打印 ASCII 棋盘"};
constexpr Message option_json = {"print JSON", "输出 JSON"};
constexpr Message option_language = {"English or Chinese (default: the system's language)",
                                     "英文或中文（默认跟随系统）"};
constexpr Message option_help = {"show this help", "显示本帮助"};
constexpr Message option_version = {"show the version", "显示版本"};

constexpr Message see_help = {"See: {0} --help", "请参阅：{0} --help"};
constexpr Message unknown_option = {"{0} is not an option here.", "这里没有 {0} 这个选项。"};
constexpr Message mistyped_option = {"{0} is not an option here. Did you mean {1}?",
                                     "这里没有 {0} 这个选项。你是想输入 {1} 吗？"};
constexpr Message mistyped_subcommand = {"'{0}' is not a command or a file. Did you mean {1}?",
                                         "“{0}”不是命令，也不是文件。你是想输入 {1} 吗？"};
constexpr Message needs_value = {"{0} needs a value: {0} {1}", "{0} 需要一个值：{0} {1}"};
constexpr Message takes_no_value = {"{0} takes no value.", "{0} 不接受值。"};
constexpr Message needs_integer = {"{0} takes a whole number from {1} to {2}, not '{3}'.",
                                   "{0} 应为 {1} 到 {2} 的整数，不能是“{3}”。"};
constexpr Message needs_number = {"{0} takes a number from {1} to {2}, not '{3}'.",
                                  "{0} 应为 {1} 到 {2} 的数，不能是“{3}”。"};
constexpr Message needs_choice = {"{0} takes one of {1}, not '{2}'.",
                                  "{0} 应为 {1} 之一，不能是“{2}”。"};
constexpr Message conflicting_options = {"Give only one of {0} and {1}.",
                                         "{0} 和 {1} 只能选一个。"};
constexpr Message missing_operand = {"The operand {0} is missing.", "缺少参数 {0}。"};
constexpr Message extra_operand = {"The operand '{0}' was not expected.", "多余的参数“{0}”。"};

constexpr Message cannot_write_output = {"Cannot write to standard output: {0}.",
                                         "无法写入标准输出：{0}。"};
constexpr Message out_of_memory = {
    "Out of memory. A search needs less with a lower --threads, --time or --nodes.",
    "内存不足。减小 --threads、--time 或 --nodes 可以降低搜索所需的内存。"};

} // namespace gomoku::text
