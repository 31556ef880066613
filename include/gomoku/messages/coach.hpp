// The coach's messages: explanations, warnings and the review.
//
// "Black wins", "White wins" and "Draw" announce a result, so no message here contains them.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

// Shapes. {0} is the first and last stone: g8-i8.
constexpr Message shape_five = {"five in a row", "五连"};
constexpr Message shape_open_four = {"an open four ({0})", "活四（{0}）"};
constexpr Message shape_double_four = {"two fours on one line ({0})", "一条线上的双四（{0}）"};
constexpr Message shape_four = {"a four ({0})", "冲四（{0}）"};
constexpr Message shape_open_three = {"an open three ({0})", "活三（{0}）"};
constexpr Message blocks_open_three = {"blocks the open three {0}", "挡住活三 {0}"};
constexpr Message blocks_four = {"blocks the four {0}", "挡住冲四 {0}"};
constexpr Message blocks_open_four = {"blocks one end of the open four {0}", "挡住活四 {0} 的一端"};
constexpr Message blocks_double_four = {"blocks one of the two fours {0}", "挡住双四 {0} 中的一个"};

// Explanations
constexpr Message shape_separator = {" and ", "和"};
constexpr Message explanation_separator = {", ", "，"};
constexpr Message explanation_last_separator = {", and ", "，"};
constexpr Message two_sentences = {"{0} {1}", "{0}{1}"};
constexpr Message makes_shape = {"makes {0}", "形成{0}"};
constexpr Message makes_shapes = {"makes {0} at once", "同时形成{0}"};
constexpr Message prevents_shapes = {"takes the point where {0} would make {1}",
                                     "抢占{0}可以形成{1}的要点"};
constexpr Message starts_vcf = {"starts a win by continuous fours, {0}", "由此连续冲四，{0}"};
constexpr Message starts_forced_win = {"starts a forced win, {0}", "由此必胜，{0}"};
constexpr Message exact_distance = {"in {0} moves", "{0} 步取胜"};
constexpr Message bounded_distance = {"in {0} moves at most", "最多 {0} 步取胜"};
constexpr Message forces_five = {"leads to five on the next move", "下一步必成五连"};
constexpr Message threatens_vcf = {"threatens a win by continuous fours from {0}",
                                   "做杀：下一步可从 {0} 起连续冲四取胜"};
constexpr Message prevents_vcf = {"spoils {0}'s win by continuous fours from {1}",
                                  "化解{0}从 {1} 起的连续冲四"};
constexpr Message explanation_sentence = {"{0} {1}.", "{0} {1}。"};
constexpr Message no_tactical_reason = {"There is no tactical reason for it.",
                                        "这步棋没有直接的战术理由。"};
constexpr Message forbidden_reply = {"Black may not answer at {0}: it makes {1}.",
                                     "黑方不能在 {0} 防守：那是{1}禁手。"};
constexpr Message already_lost = {"Even so, {0} can force five.", "即便如此，{0}仍然必胜。"};

// The command `coach`
constexpr Message help_coach = {"warn before a move that loses by force", "走出必败着法前先提醒"};
constexpr Message coach_enabled = {
    "Coaching is on: a move that loses by force gets a warning first.",
    "教练已开启：走出必败着法前会先提醒你。"};
constexpr Message coach_disabled = {"Coaching is off.", "教练已关闭。"};
constexpr Message coach_usage = {"Type coach, coach on or coach off.",
                                 "请输入 coach、coach on 或 coach off。"};
constexpr Message coach_warning = {"Careful: {0} loses by force. {1}'s reply {2}",
                                   "小心：下 {0} 必败。{1}的应手 {2}"};
constexpr Message confirm_blunder = {"Think again, or play {0} once more to go ahead.",
                                     "请再想想；如果仍要下 {0}，再下一次即可。"};
constexpr Message longer_defense_exists = {
    "Others lose too, but hold out longer. Play {0} once more to go ahead.",
    "别的着法也会输，但能坚持更久；如果仍要下 {0}，再下一次即可。"};

// The command and the subcommand `review`
constexpr Message summary_review = {"Find where a game was won and lost",
                                    "点评一局棋，找出胜负关键"};
constexpr Message help_review = {"find the mistakes; with N, show move N's line",
                                 "点评本局；加 N 可查看第 N 手的变化"};
constexpr Message option_review_nodes = {"search N positions for each move (default 50000)",
                                         "每手搜索 N 个局面（默认 50000）"};
constexpr Message option_sgf = {"also write the game with comments and variations",
                                "同时写出带评注和变化的棋谱"};
constexpr Message option_replace_sgf = {"replace that file if it exists", "该文件已存在时覆盖它"};
constexpr Message sgf_extension = {"Invalid --sgf file '{0}': the name must end in .sgf.",
                                   "--sgf 的文件“{0}”无效：文件名应以 .sgf 结尾。"};
constexpr Message button_review = {"Review", "点评"};
constexpr Message review_suggestion = {"Type review to see where the game was decided.",
                                       "输入 review 可查看本局的胜负关键。"};
constexpr Message nothing_to_review = {"There is no move to review.", "还没有可以点评的着法。"};
constexpr Message review_usage = {"Type review, review N or review N played.",
                                  "请输入 review、review N 或 review N played。"};
constexpr Message no_finding = {"The review has no remark on move {0}. Type review for its list.",
                                "点评没有提到第 {0} 手。输入 review 可查看列表。"};
constexpr Message review_progress = {"Reviewing: position {0} of {1}",
                                     "正在点评：第 {0}/{1} 个局面"};
constexpr Message review_second_pass_progress = {"Reviewing: a second look at turning point {0}",
                                                 "正在点评：复查第 {0} 处关键局面"};
constexpr Message review_not_written = {"The review was cut short, so '{0}' was not written.",
                                        "点评已中断，没有写入“{0}”。"};

// The review's chart and findings
constexpr Message chart_heading = {"Winning chances after each move:", "每手之后的胜率："};
constexpr Message chart_proved = {"proved", "必胜"};
constexpr Message chart_even = {"even", "均势"};
constexpr Message chart_move = {"move", "手数"};
constexpr Message review_interrupted = {"Cut short: this is a first look at the last {0} moves.",
                                        "已中断：以下只是对最后 {0} 手的初步点评。"};
constexpr Message found_mistake = {"a mistake", "失误"};
constexpr Message found_missed_win = {"a missed win", "错失必胜"};
constexpr Message found_slower_win = {"a quicker win was there", "有更快的胜法"};
constexpr Message found_quicker_loss = {"a threat overlooked", "漏看了对方的威胁"};
constexpr Message found_losing_move = {"the losing move", "败着"};
constexpr Message finding_heading = {"Move {0}, {1} {2}: {3} ({4}).",
                                     "第 {0} 手，{1} {2}：{3}（{4}）。"};
constexpr Message probability_changed = {"from {0} to {1}", "{0} → {1}"};
constexpr Message probability_unchanged = {"still {0}", "仍为{0}"};
constexpr Message probability_won = {"won", "必胜"};
constexpr Message probability_lost = {"lost", "必败"};
constexpr Message finding_foul = {"Renju forbids it: it makes {0}.", "这是{0}禁手。"};
constexpr Message finding_better = {"Better: {0}", "更好：{0}"};
constexpr Message finding_reply = {"Reply: {0}", "应手：{0}"};
constexpr Message unexplained_move = {"{0}.", "{0}。"};
constexpr Message finding_variation = {"Line: {0}", "变化：{0}"};
constexpr Message already_behind = {"{0} was far behind already, but not yet proved lost.",
                                    "此前{0}已大幅落后，只是尚未证明必败。"};
constexpr Message no_defense_found = {"No move was found that holds.", "没有找到能守住的着法。"};
constexpr Message no_findings = {"No mistake or missed win was found.",
                                 "没有发现失误或错失的必胜。"};
constexpr Message no_losing_move = {"There is no losing move: the win was not proved on the board.",
                                    "没有败着：盘面上未能证明胜方必胜。"};
constexpr Message won_from_start = {"There is no losing move: the win was there from the start.",
                                    "没有败着：起始局面已是必胜。"};
constexpr Message computer_findings = {"The computer's slips: move {0}.",
                                       "电脑的失误：第 {0} 手。"};
constexpr Message variation_usage = {
    "Type review {0} for the better line, or review {0} played for what follows.",
    "输入 review {0} 逐手查看更好的变化，review {0} played 查看实战着法的后果。"};
constexpr Message variation_usage_in_replay = {
    "To step through a line, open the game with gomoku replay and type review {0}.",
    "要逐手查看变化，请用 gomoku replay 打开本局，再输入 review {0}。"};

// Replaying a variation
constexpr Message better_variation_heading = {"Better than {1} at move {0}: {2}",
                                              "第 {0} 手不下 {1}，改下：{2}"};
constexpr Message played_variation_heading = {"What follows move {0}, {1}.",
                                              "第 {0} 手 {1} 之后的变化。"};
constexpr Message variation_keys = {"Enter steps, play takes over from here, and game goes back.",
                                    "回车看下一手，play 从这里接着下，game 回到实战。"};
constexpr Message variation_position = {"Variation, move {0} of {1}.",
                                        "变化图：第 {0} 手，共 {1} 手。"};
constexpr Message help_game = {"leave a review's line for the game's own moves",
                               "离开点评的变化，回到实战着法"};

} // namespace gomoku::text
