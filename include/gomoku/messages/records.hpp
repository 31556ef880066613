// Messages about reading and writing game files.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// A file that cannot be opened: its name, then a cause from those below.
constexpr Message cannot_open = {"Cannot open '{0}': {1}.", "无法打开“{0}”：{1}。"};
constexpr Message cause_on_line = {"{0} (line {1})", "{0}（第 {1} 行）"};
constexpr Message no_such_source = {"it is neither a file nor a move string such as h8i9j10",
                                    "没有这个文件，它也不是着法串（如 h8i9j10）"};
constexpr Message is_a_directory = {"it is a directory", "这是一个文件夹"};
constexpr Message file_too_large = {"it is larger than {0} MB", "文件超过 {0} MB"};
constexpr Message permission_denied = {"permission is denied", "没有权限"};
constexpr Message no_such_path = {"there is no such file or directory", "没有这个文件或文件夹"};
constexpr Message disk_is_full = {"the disk is full", "磁盘已满"};
constexpr Message exceeds_size_limit = {"it would exceed the file size limit",
                                        "会超出文件大小限制"};
constexpr Message unknown_record_format = {"it is not a game record (SGF, .psq or a move string)",
                                           "这不是棋谱（SGF、.psq 或着法串）"};
constexpr Message file_is_empty = {"it is empty", "文件是空的"};
constexpr Message file_is_utf16 = {
    "it is in UTF-16 without a byte-order mark; save it as UTF-8 in a text editor",
    "文件是没有字节顺序标记的 UTF-16 编码，请用文本编辑器另存为 UTF-8"};
constexpr Message invalid_utf16 = {
    "its byte-order mark declares UTF-16, but it is not valid UTF-16",
    "字节顺序标记表明文件是 UTF-16 编码，但内容不是有效的 UTF-16"};
constexpr Message record_truncated = {"it is truncated in the middle of a game",
                                      "文件不完整，对局中途断开了"};
constexpr Message unexpected_text = {"unexpected text '{0}'", "无法识别“{0}”"};
constexpr Message unread_moves = {
    "'{0}' looks like moves outside the game; a bracket or line before it may be damaged",
    "“{0}”像是着法，却在对局之外；它前面的括号或某一行可能有误"};
constexpr Message no_such_game = {"it has no such game: --game goes up to {0}",
                                  "没有这一局，--game 最大为 {0}"};
constexpr Message unsupported_game = {"it records another game, GM[{0}], not Gomoku",
                                      "这是其他棋类的棋谱（GM[{0}]），不是五子棋"};
constexpr Message go_game = {"it is a game of Go, with captured stones, not Gomoku",
                             "这是有提子的围棋棋谱，不是五子棋"};
constexpr Message invalid_board_size = {"its board is {0}, not a square from 5x5 to 22x22",
                                        "棋盘为 {0}，只支持 5x5 到 22x22 的正方形棋盘"};
constexpr Message invalid_point = {"'{0}' is not a point", "“{0}”不是坐标"};
constexpr Message move_out_of_bounds = {"move {1}, {0}, is off the board",
                                        "第 {1} 手 {0} 在棋盘之外"};
constexpr Message setup_out_of_bounds = {"the stone set up on {0} is off the board",
                                         "预先摆放的棋子 {0} 在棋盘之外"};
constexpr Message move_on_occupied_point = {"move {1}, {0}, is on an occupied point",
                                            "第 {1} 手 {0} 下在了已有棋子的位置"};
constexpr Message move_after_end = {"move {1}, {0}, comes after the end of the game",
                                    "第 {1} 手 {0} 下在对局结束之后"};
constexpr Message move_after_foul = {
    "move {1}, {0}, comes after a forbidden move by Black, which ends a Renju game",
    "第 {1} 手 {0} 下在黑方禁手之后，按连珠规则对局已经结束"};
constexpr Message caro_five = {
    "move {1}, {0}, makes a five that is blocked at both ends and does not end the game; that is "
    "the Caro rule, which is not supported",
    "第 {1} 手 {0} 连成的五子两端都被堵住，没有判胜；这是 Caro 规则，本程序不支持"};
constexpr Message unsupported_rule = {
    "its rule, '{0}', is not supported: play continues after a five, with move {1}",
    "不支持棋谱的规则“{0}”：五子连珠之后还有第 {1} 手"};
constexpr Message move_out_of_turn = {
    "move {1}, {0}, is out of turn: the other side passed, or its move is missing",
    "第 {1} 手 {0} 是同一方连下两手：对方停了一手，或漏记了着法"};
constexpr Message setup_after_move = {"it adds or removes stones between moves",
                                      "棋谱在对局中途摆子或取子"};
constexpr Message too_many_setup_stones = {"it sets up far more stones than fit on a board",
                                           "预先摆放的棋子远多于棋盘的点数"};

// Notices on opening
constexpr Message rule_assumed = {"The record names no known rule; assuming {0}. --rule sets it.",
                                  "棋谱没有注明已知的规则，暂按{0}处理；可用 --rule 指定。"};
constexpr Message rule_inferred = {
    "The record names no rule; assuming {0}, since a row of six in it does not win.",
    "棋谱没有注明规则；其中的长连没有判胜，因此按{0}处理。"};
constexpr Message result_depends_on_rule = {
    "The record names no known rule, and the result depends on it: {0}. Assuming {1}; --rule sets "
    "it.",
    "棋谱没有注明已知的规则，而胜负取决于规则：{0}。暂按{1}处理；可用 --rule 指定。"};
constexpr Message win_under_rule = {"under {0}, {1} wins", "按{0}{1}获胜"};
constexpr Message draw_under_rule = {"under {0}, it is a draw", "按{0}为和棋"};
constexpr Message unfinished_under_rule = {"under {0}, it is unfinished", "按{0}尚未结束"};
constexpr Message clause_separator = {"; ", "；"};
constexpr Message preset_move = {"Preset opening move", "预设开局着法"};
constexpr Message rule_option_ignored = {"The game keeps its own rule: {0}.",
                                         "对局沿用自己的规则：{0}。"};
constexpr Message size_option_ignored = {"The game keeps its own board size: {0}.",
                                         "对局沿用自己的棋盘大小：{0}。"};
constexpr Message first_game_of_collection = {
    "This is game 1 of {0} in the file. --game N picks another.",
    "文件中共有 {0} 局，这是第 1 局；可用 --game N 选择。"};
constexpr Message file_skipped = {"{0} It was skipped.", "{0}已跳过。"};

// Writing
constexpr Message summary_convert = {"Write a game as SGF, .psq or a move string",
                                     "把对局转换为 SGF、.psq 或着法串"};
constexpr Message option_force = {"replace OUT if it exists", "OUT 已存在时覆盖它"};
constexpr Message unknown_format = {"OUT must end in .sgf or .psq, or be - to print the moves.",
                                    "OUT 应以 .sgf 或 .psq 结尾，或用 - 输出着法串。"};
constexpr Message cannot_write = {"Cannot write '{0}': {1}.", "无法写入“{0}”：{1}。"};
constexpr Message file_exists = {"'{0}' already exists. To replace it, add --force.",
                                 "“{0}”已存在。如要覆盖，请加上 --force。"};
constexpr Message same_file = {"'{0}' is the file being read. Give the copy another name.",
                               "“{0}”正是要读取的文件，请换一个文件名。"};
constexpr Message would_lose_stones = {
    "Only SGF can hold a game that starts with set-up stones or with White. Nothing was written.",
    "预先摆子或白方先行的对局只能保存为 SGF，因此没有写入。"};
constexpr Message data_loss_warning = {"Not kept: {0}.", "未保留：{0}。"};
constexpr Message list_separator = {", ", "、"};
constexpr Message lost_variations = {"the variations", "变化分支"};
constexpr Message lost_rule = {"the rule", "规则"};
constexpr Message lost_size = {"the board's size", "棋盘大小"};
constexpr Message lost_result = {"the result", "结果"};
constexpr Message lost_names = {"the names", "对局者姓名"};
constexpr Message lost_long_names = {"the end of a long name", "过长姓名的结尾部分"};
constexpr Message lost_comments = {"the comments", "注释"};
constexpr Message lost_player_assignment = {"the sides and level", "执子方和难度"};
constexpr Message lost_presets = {"which moves are presets", "预设开局的标记"};
constexpr Message lost_times = {"the thinking times", "每步用时"};
constexpr Message lost_details = {"the date and other details", "日期等其他信息"};

} // namespace gomoku::text
