// Messages of network games. Text for players calls the peer a friend.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// Help
constexpr Message summary_host = {"Wait for a friend on another computer to join you.",
                                  "创建联机对局，等待另一台电脑上的朋友加入。"};
constexpr Message summary_join = {"Join a friend's game at ADDRESS, which is host[:port].",
                                  "加入朋友的联机对局；ADDRESS 的格式是 主机[:端口]。"};
constexpr Message option_host_code = {"the code that your friend gives (default: a random one)",
                                      "朋友加入时输入的口令（默认随机生成）"};
constexpr Message option_join_code = {"the code that the host was shown (default: ask for it)",
                                      "主机显示的口令（默认询问）"};
constexpr Message option_listen = {"host on this address only (default: on all)",
                                   "联机时只监听这个地址（默认监听全部）"};
constexpr Message option_port = {"host on this port (default 15015; 0 for any free one)",
                                 "联机时使用的端口（默认 15015；0 表示任选空闲端口）"};
constexpr Message option_rejoin = {"go on with your last game with a friend", "继续上一盘联机对局"};
constexpr Message help_host = {"wait for a friend on another computer", "创建联机对局，等朋友加入"};
constexpr Message help_join = {"join a friend who is hosting", "加入朋友的联机对局"};
constexpr Message help_invitation = {"show the address and the code again", "再次显示地址和口令"};
constexpr Message help_propose_undo = {"ask to take back your last move", "请求悔棋"};
constexpr Message help_rematch = {"ask for a rematch, with sides changed", "请求交换先后再来一局"};
constexpr Message help_yes = {"agree to what your friend asks", "同意朋友的请求"};
constexpr Message help_no = {"refuse it", "拒绝朋友的请求"};
constexpr Message help_disabled = {"(off with a friend)", "（联机时不可用）"};
constexpr Message help_leave = {"leave your friend, and play the computer",
                                "退出联机，回到人机对弈"};

// The menu and the panel
constexpr Message setting_host = {"Host", "创建联机"};
constexpr Message setting_join = {"Join", "加入联机"};
constexpr Message setting_rejoin = {"Rejoin", "继续联机"};
constexpr Message button_host = {"Invite a friend on another computer", "邀请另一台电脑上的朋友"};
constexpr Message button_join = {"Join a friend who has invited you", "加入朋友创建的对局"};
constexpr Message button_rejoin = {"Go on with your last game with a friend", "继续上一盘联机对局"};
constexpr Message button_resign = {"Resign", "认输"};
constexpr Message button_keep_playing = {"Keep playing", "不，继续对局"};
constexpr Message button_leave = {"Leave", "退出联机"};
constexpr Message button_yes = {"Yes", "同意"};
constexpr Message button_no = {"No", "拒绝"};
constexpr Message panel_peer = {"your friend", "朋友"};
constexpr Message heading_against_peer = {"Gomoku, {0}. You are {1} against your friend.",
                                          "五子棋，{0}。你是{1}，与朋友联机对弈。"};
constexpr Message status_listening = {"Waiting at {0}, code {1}", "等待加入：{0}，口令 {1}"};
constexpr Message status_disconnected = {"Waiting for your friend to come back",
                                         "等待朋友重新连接"};
constexpr Message status_ended = {"The connection has ended", "连接已结束"};
constexpr Message status_proposal_pending = {"Waiting for your friend's answer", "等待朋友答复"};
constexpr Message status_undo = {"Allow the undo?", "同意悔棋吗？"};
constexpr Message status_rematch = {"Play again?", "再来一局吗？"};
constexpr Message status_resign = {"Resign this game?", "确定认输吗？"};
constexpr Message prompt_waiting = {"(waiting)> ", "（等待中）> "};
constexpr Message prompt_answer = {"yes or no> ", "yes 同意，no 拒绝> "};
constexpr Message prompt_rematch = {"new, leave or quit> ", "new 再来一局，leave 或 quit 退出> "};

// Connection setup
constexpr Message invitation = {"Your friend runs: gomoku join {0}", "请朋友运行：gomoku join {0}"};
constexpr Message alternative_address = {"Or: gomoku join {0}", "或者：gomoku join {0}"};
constexpr Message join_code = {"Code: {0}", "口令：{0}"};
constexpr Message prompt_address = {"Type the address that your friend was shown:",
                                    "请输入朋友那边显示的地址："};
constexpr Message prompt_code = {"Type the code that your friend was shown:",
                                 "请输入朋友那边显示的口令："};
constexpr Message connecting = {"Connecting...", "正在连接..."};
constexpr Message peer_connected = {"Connected to your friend.", "已与朋友连接。"};
constexpr Message peer_reconnected = {"Connected again. The game goes on.",
                                      "已重新连接，对局继续。"};
constexpr Message reconnected_with_rollback = {
    "Connected again. Your board was out of date, and has caught up.",
    "已重新连接。你的棋盘不是最新的，现已同步。"};
constexpr Message hosting_resumed = {
    "Your game with this code goes on. For a new one, host with another code.",
    "继续这个口令的联机对局。要开新局，请换一个口令创建。"};
constexpr Message network_game_resumable = {"To go on with your game with a friend, type rejoin.",
                                            "要继续上一盘联机对局，请输入 rejoin。"};
constexpr Message hosted_game_resumable = {
    "This is a new game. To go on with your unfinished one: gomoku host --resume",
    "这是新对局。要继续未下完的联机对局：gomoku host --resume"};

// Playing
constexpr Message remote_turn = {"It is your friend's turn.", "现在轮到朋友。"};
constexpr Message network_game_over = {"The game is over. Type new for a rematch, leave or quit.",
                                       "对局已结束。可以输入 new 再来一局，或 leave、quit 退出。"};
constexpr Message peer_requests_undo = {
    "Your friend asks to take back their last move. Type yes or no.",
    "朋友请求悔棋。请输入 yes 同意或 no 拒绝。"};
constexpr Message peer_offers_undo = {
    "Your friend offers to let you take back your last move. Type yes or no.",
    "朋友愿意让你悔棋。请输入 yes 同意或 no 拒绝。"};
constexpr Message peer_requests_rematch = {"Your friend asks for a rematch. Type yes or no.",
                                           "朋友想再来一局。请输入 yes 同意或 no 拒绝。"};
constexpr Message proposal_sent = {"Your friend has been asked.", "已向朋友发出请求。"};
constexpr Message proposal_declined_by_peer = {"Your friend said no.", "朋友拒绝了。"};
constexpr Message proposal_declined_locally = {"You said no.", "你拒绝了。"};
constexpr Message proposal_superseded = {"Your friend played on instead.",
                                         "朋友没有同意，继续下了。"};
constexpr Message undo_agreed = {"The move was taken back.", "已悔棋。"};
constexpr Message rematch_agreed = {"A new game, with sides changed.", "新的一局，已交换先后。"};
constexpr Message no_pending_proposal = {"Your friend has asked nothing.", "朋友没有提出请求。"};
constexpr Message confirm_resign = {"A resignation cannot be undone. Type yes to resign, or no.",
                                    "认输后不能撤回。输入 yes 认输，或输入 no 取消。"};
constexpr Message resign_usage = {"To resign, type resign or resign yes.",
                                  "要认输，请输入 resign 或 resign yes。"};
constexpr Message resign_canceled = {"You have not resigned.", "已取消认输。"};
constexpr Message no_undo_after_resigning = {"A resignation stands. Type new to ask for a rematch.",
                                             "认输不能撤回。输入 new 可请求再来一局。"};
constexpr Message rematch_requires_game_over = {"Finish this game first, or resign.",
                                                "请先下完这一局，或者认输（resign）。"};
constexpr Message proposal_requires_connection = {
    "Your friend must agree, and is not connected. Type leave to play the computer.",
    "这需要朋友同意，但现在没有连接。输入 leave 可回到人机对弈。"};
constexpr Message disabled_until_game_over = {
    "In a game with a friend, {0} is off until the game ends.", "联机对局结束之前不能使用 {0}。"};
constexpr Message disabled_in_network_game = {
    "With a friend, {0} is off. Type leave to play by yourself.",
    "联机时不能使用 {0}。输入 leave 可退出联机。"};
constexpr Message connection_has_ended = {"The connection has ended. Type leave or quit.",
                                          "连接已结束。请输入 leave 或 quit。"};

// Disconnection. {0} is the command that resumes the game, or else the cause.
constexpr Message connection_lost = {
    "The connection was lost. The game goes on when your friend is back; if their program has "
    "closed, they run: {0}",
    "连接断开了。朋友回来后对局会继续；如果对方的程序已关闭，请对方运行：{0}"};
constexpr Message peer_timed_out = {
    "Your friend's computer has stopped answering. The game goes on when it is back.",
    "朋友的电脑没有响应。恢复连接后对局会继续。"};
constexpr Message peer_left = {"Your friend has left. To go on later, they run: {0}",
                               "朋友已离开。以后要继续，请对方运行：{0}"};
constexpr Message peer_left_after_game = {"Your friend has left.", "朋友已离开。"};
constexpr Message rejoin_instructions = {"To go on with your friend later, run: {0}",
                                         "以后要继续这盘联机对局，请运行：{0}"};
constexpr Message result_unacknowledged = {
    "Your friend may not know how the game ended. To show them later, run: {0}",
    "朋友可能还不知道对局结果。以后要告知对方，请运行：{0}"};
constexpr Message connection_ended_with_reason = {
    "{0} The connection has ended, and the game is saved.", "{0}连接已结束，对局已保存。"};
constexpr Message peer_illegal_move = {"Your friend's program sent an illegal move.",
                                       "对方的程序发来了不合规则的着法。"};
constexpr Message peer_out_of_turn = {"Your friend's program sent a move out of turn.",
                                      "还没轮到对方，对方的程序就发来了着法。"};
constexpr Message peer_game_mismatch = {
    "Your friend's copy of the game lacks moves or a result that yours has.",
    "对方保存的对局缺少你这边已有的着法或结果。"};
constexpr Message peer_protocol_error = {"Your friend's program violated the protocol.",
                                         "对方的程序违反了通信协议。"};
constexpr Message peer_rate_limit_exceeded = {
    "Your friend's program sent too many messages too fast.", "对方的程序发送消息过多过快。"};
constexpr Message rejected_by_peer = {"Your friend's program refused what this one sent.",
                                      "对方的程序拒绝了本程序发出的内容。"};

// Errors
constexpr Message invalid_code = {"Invalid code '{0}': expected 4 to 32 letters and digits.",
                                  "口令“{0}”无效：应为 4 到 32 个英文字母或数字。"};
constexpr Message invalid_address = {
    "Invalid address '{0}': expected host[:port], such as 192.168.1.5, annas-pc:15015 or "
    "[fd00::5]:15015.",
    "地址“{0}”无效：应为 主机[:端口]，如 192.168.1.5、annas-pc:15015 或 [fd00::5]:15015。"};
constexpr Message needs_address = {
    "Missing ADDRESS: give the address that your friend was shown, or --resume.",
    "缺少 ADDRESS：请给出朋友那边显示的地址，或使用 --resume。"};
constexpr Message not_joined = {"You did not join a game.", "没有加入对局。"};
constexpr Message nothing_to_rejoin = {"There is no game with a friend to go on with.",
                                       "没有可以继续的联机对局。"};
constexpr Message already_open = {"The game with that code is open in another window.",
                                  "使用这个口令的对局已在另一个窗口中打开。"};
constexpr Message port_in_use = {
    "Port {0} is in use. Close the program that has it, or add --port 0 to take a free one.",
    "端口 {0} 已被占用。请关闭占用它的程序，或加上 --port 0 任选一个空闲端口。"};
constexpr Message port_access_denied = {
    "Permission denied for port {0}. Choose another with --port, above 1023.",
    "系统不允许使用端口 {0}。请用 --port 另选一个大于 1023 的端口。"};
constexpr Message address_not_available = {
    "--listen '{0}' is not an address of this computer. Omit it to listen on all addresses.",
    "--listen“{0}”不是这台电脑的地址。去掉 --listen 即可监听全部地址。"};
constexpr Message cannot_listen = {"Cannot listen on port {0}: {1}", "无法监听端口 {0}：{1}"};
constexpr Message unknown_host = {
    "Unknown host name '{0}'. Check the spelling, or use the IP address that the host was "
    "shown.",
    "找不到名为“{0}”的电脑。请检查拼写，或改用主机显示的 IP 地址。"};
constexpr Message connection_refused = {
    "{0} refused the connection. Have your friend run gomoku host first, and check the port.",
    "{0} 拒绝了连接。请让朋友先运行 gomoku host，并核对端口。"};
constexpr Message host_unreachable = {
    "Cannot reach {0} ({1}). Check the address, and that the host's firewall allows the port.",
    "连不上 {0}（{1}）。请核对地址，并确认主机的防火墙放行了这个端口。"};
constexpr Message host_timed_out = {
    "{0} did not answer. Check that your friend is running gomoku host on that port.",
    "{0} 没有应答。请确认朋友正在这个端口上运行 gomoku host。"};
constexpr Message protocol_mismatch = {
    "The program at {0} is not Gomoku. Check the address and the port.",
    "{0} 上的程序不是五子棋。请核对地址和端口。"};
constexpr Message version_mismatch = {
    "Your friend's Gomoku uses another protocol version. Both install the same release.",
    "朋友的五子棋使用另一个版本的通信协议。请双方安装同一个版本。"};
constexpr Message wrong_code = {
    "The code is wrong. Ask your friend for the one that is on their screen now.",
    "口令不对。请向朋友要对方屏幕上现在显示的口令。"};
constexpr Message game_full = {
    "Another guest has already joined. Ask your friend to host a new game.",
    "已有其他人加入了这盘对局。请让朋友重新创建对局。"};
constexpr Message resume_state_not_saved = {
    "Cannot write {0} ({1}), so this game cannot be rejoined once the program closes.",
    "无法写入 {0}（{1}），程序关闭后将无法继续这盘联机对局。"};
constexpr Message resume_state_corrupt = {
    "{0} is damaged, so that game cannot be rejoined. Delete the file, or use another code.",
    "{0} 已损坏，无法继续那盘联机对局。请删除这个文件，或换一个口令。"};

} // namespace gomoku::text
