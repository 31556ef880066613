// The text of the manual page, apart from the help of each subcommand and option.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message summary_manual = {"Print the manual page, for man", "输出供 man 阅读的手册页"};
constexpr Message summary_completion = {"Print the script that lets bash complete these commands",
                                        "输出 bash 的命令补全脚本"};

// Indexers such as whatis require exactly these headings.
constexpr Message manual_name = {"NAME", "名称"};
constexpr Message manual_synopsis = {"SYNOPSIS", "概要"};
constexpr Message manual_description = {"DESCRIPTION", "描述"};
constexpr Message manual_options = {"OPTIONS", "选项"};
constexpr Message manual_commands = {"COMMANDS", "命令"};
constexpr Message manual_exit_status = {"EXIT STATUS", "退出状态"};
constexpr Message manual_environment = {"ENVIRONMENT", "环境变量"};
constexpr Message manual_files = {"FILES", "文件"};
constexpr Message manual_see_also = {"SEE ALSO", "另见"};
constexpr Message manual_volume = {"Games", "游戏"};

constexpr Message manual_start = {
    "Without a command, gomoku starts a game at once. Black moves first, and five stones in a row "
    "win. Every move is saved.",
    "不带命令时，gomoku 立即开始一局。黑方先行，五子连珠者获胜。每一步都会自动保存。"};
constexpr Message manual_moving = {
    "To move, click a point, use the arrow keys and Enter, or type a row and a column, such as "
    "8 8. Type help for undo, hint and the other commands of a game.",
    "落子时可以点击交叉点，可以用方向键加回车，也可以输入行号和列号，如 8 8。"
    "输入 help 可查看 undo、hint 等对局中的命令。"};
constexpr Message manual_game = {
    "GAME is an SGF or .psq file, or a string of moves such as h8i9j10: for each move the "
    "column's letter and the row's number, Black first.",
    "GAME 是 SGF 或 .psq 棋谱文件，或 h8i9j10 这样的着法串：每步写列字母和行号，黑方在先。"};
constexpr Message manual_global_options = {"Every command also takes these:",
                                           "所有命令还都接受以下选项："};
constexpr Message manual_statuses = {"0 for success, 1 for a failure and 2 for a usage error.",
                                     "0 表示成功，1 表示失败，2 表示用法错误。"};
constexpr Message manual_home = {"The directory for saved games and settings.",
                                 "存放棋谱和设置的目录。"};
constexpr Message manual_locale = {
    "The first of these that is set chooses the language: Chinese if it starts with zh.",
    "其中第一个已设置的变量决定语言：以 zh 开头则为中文。"};
constexpr Message manual_no_color = {"If set, the board has no colors.",
                                     "设置后，棋盘不使用颜色。"};
constexpr Message manual_data_directory = {
    "Saved games and settings, unless GOMOKU_HOME is set. XDG_DATA_HOME replaces ~/.local/share.",
    "未设置 GOMOKU_HOME 时，棋谱和设置存放于此。XDG_DATA_HOME 可取代 ~/.local/share。"};
constexpr Message manual_docs = {"The rules, the keys and the file formats are described in "
                                 "share/doc/gomoku, under the directory "
                                 "where the program is installed.",
                                 "规则、按键和文件格式的说明见安装目录下的 share/doc/gomoku。"};

} // namespace gomoku::text
