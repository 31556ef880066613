// The messages of the full-screen front end and of the settings.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// The panel
constexpr Message panel_title = {"Gomoku", "五子棋"};
constexpr Message panel_game = {"{0}, {1}x{1}", "{0}，{1} 路"};
constexpr Message panel_you = {"you", "你"};
constexpr Message panel_computer = {"level {0}", "电脑（{0}）"};
constexpr Message panel_your_move = {"Your move", "轮到你了"};
constexpr Message panel_to_move = {"{0} to move", "轮到{0}"};
constexpr Message panel_thinking = {"{0} is thinking...", "{0}思考中..."};
constexpr Message panel_running_query = {"Working it out...", "计算中..."};
constexpr Message panel_paused = {"Paused", "已暂停"};
constexpr Message panel_replay = {"Replay, move {0}", "复盘：第 {0} 手"};

// Buttons
constexpr Message button_undo = {"Undo", "悔棋"};
constexpr Message button_hint = {"Hint", "提示"};
constexpr Message button_new = {"New", "新局"};
constexpr Message button_games = {"Games", "棋谱"};
constexpr Message button_replay = {"Replay", "复盘"};
constexpr Message button_settings = {"Settings", "设置"};
constexpr Message button_quit = {"Quit", "退出"};
constexpr Message button_move_now = {"Move now", "立即落子"};
constexpr Message button_stop = {"Stop", "停止"};
constexpr Message button_pause = {"Pause", "暂停"};
constexpr Message button_resume = {"Go on", "继续"};
constexpr Message button_auto = {"Auto", "自动"};
constexpr Message button_play_on = {"Play on", "接着下"};
constexpr Message button_close = {"Close", "关闭"};
constexpr Message button_up = {"Up", "上一页"};
constexpr Message button_more = {"More", "下一页"};

// Key help, shown in the empty input line
constexpr Message keys_to_move = {"Click a point, type one, or use the arrows: Enter plays {0}",
                                  "点击棋盘、输入坐标，或用方向键选点：回车下在 {0}"};
constexpr Message keys_to_stop_search = {"Esc cuts the thinking short", "按 Esc 立即结束思考"};
constexpr Message keys_to_watch = {"Space pauses and goes on", "按空格键暂停或继续"};
constexpr Message keys_to_replay = {"Left and right step, Home and End jump, Space runs and stops",
                                    "左右键单步，Home/End 跳到首尾，空格键自动播放或停止"};
constexpr Message keys_in_overlay = {"Click, or use the arrows and Enter; Esc closes",
                                     "可点击，或用方向键和回车；按 Esc 关闭"};
constexpr Message keys_to_answer = {"Type or paste it, then Enter; Enter alone cancels",
                                    "输入或粘贴后按回车；直接回车则取消"};
constexpr Message keys_to_select = {"To select text, hold Shift while you drag",
                                    "按住 Shift 再拖动鼠标，即可选中文字"};
constexpr Message keys_to_command = {"Type a command, or help", "可输入命令；help 查看全部"};

constexpr Message not_your_turn = {"That was not played: the computer was still thinking.",
                                   "刚才那一手没有落下：电脑当时还在思考。"};
constexpr Message earlier_games = {"To go back to an earlier game, click Games or type load.",
                                   "要回到之前的对局，请点击“棋谱”或输入 load。"};
constexpr Message window_too_small = {
    "This board needs a window of {0}x{1}, and this one is {2}x{3}. Enlarge it to go on.",
    "这个棋盘需要 {0}x{1} 的窗口，当前是 {2}x{3}。放大窗口即可继续。"};

// Settings
constexpr Message help_settings = {"open the settings, or change one: settings rule renju",
                                   "打开设置，或直接更改：settings rule renju"};
constexpr Message no_such_setting = {"There is no setting '{0}'. Type settings to see them all.",
                                     "没有“{0}”这个设置。输入 settings 查看全部。"};
constexpr Message setting_level = {"Level", "难度"};
constexpr Message setting_side = {"You play", "执子"};
constexpr Message setting_rule = {"Rule", "规则"};
constexpr Message setting_size = {"Size", "棋盘大小"};
constexpr Message setting_language = {"Language", "语言"};
constexpr Message setting_numbers = {"Numbers", "显示手数"};
constexpr Message setting_sound = {"Sound", "声音"};
constexpr Message value_easy = {"easy", "简单"};
constexpr Message value_normal = {"normal", "普通"};
constexpr Message value_hard = {"hard", "困难"};
constexpr Message value_expert = {"expert", "专家"};
constexpr Message value_master = {"master", "大师"};
constexpr Message value_lookahead = {"lookahead", "前瞻"};
constexpr Message value_mine = {"mine", "我的"};
constexpr Message value_two_players = {"two players", "双人对弈"};
constexpr Message value_watch = {"watch", "观战"};
constexpr Message value_english = {"English", "English"};
constexpr Message value_chinese = {"中文", "中文"};
constexpr Message value_off = {"off", "关"};
constexpr Message value_on = {"on", "开"};
constexpr Message setting_deferred = {"The rule and size apply from the next game.",
                                      "规则和棋盘大小从下一局起生效。"};
constexpr Message next_game = {"Next game", "下一局"};
constexpr Message start_next_game = {"Start it now", "现在开始"};
constexpr Message invalid_setting_line = {
    "{0}, line {1}: '{2}' is not a setting, so it was skipped.",
    "{0} 第 {1} 行：“{2}”不是有效的设置，已跳过。"};
constexpr Message settings_not_read = {"The settings in {0} could not be read.",
                                       "无法读取 {0} 中的设置。"};
constexpr Message settings_not_saved = {"The settings could not be saved in {0}.",
                                        "无法把设置保存到 {0}。"};

} // namespace gomoku::text
