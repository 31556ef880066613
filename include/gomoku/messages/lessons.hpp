// The text of `help rules`, and the names of the Renju openings.
#pragma once

#include "gomoku/messages/message.hpp"

namespace gomoku::text {

constexpr Message help_and_rules = {"show this list, or learn the game: help rules",
                                    "显示本列表；help rules 讲解规则和棋形"};
constexpr Message no_such_topic = {"Type help for the commands, or help rules to learn the game.",
                                   "输入 help 查看命令，或输入 help rules 学习规则。"};

constexpr Message lesson_aim = {
    "Black (X) and White (O) take turns to put a stone on an empty point.\n"
    "Black starts. Five in an unbroken row, column or diagonal win.",
    "黑方（X）和白方（O）轮流在空点上落子，黑方先行。\n"
    "横、竖或斜向连成五子的一方获胜。"};
constexpr Message lesson_shapes = {"A shape is named after what one more stone can make of it:",
                                   "棋形的名称，取决于再下一子能变成什么："};
constexpr Message lesson_five = {"Five", "五连"};
constexpr Message lesson_five_means = {"wins the game", "获胜"};
constexpr Message lesson_open_four = {"Open four", "活四"};
constexpr Message lesson_open_four_means = {"either end makes five: too late to block",
                                            "两头都能成五，已经挡不住"};
constexpr Message lesson_four = {"Four", "冲四"};
constexpr Message lesson_four_means = {"one point makes five: block it now",
                                       "只有一点能成五，必须马上挡"};
constexpr Message lesson_gap_counts = {"a gap is just as dangerous", "中间有空也一样危险"};
constexpr Message lesson_open_three = {"Open three", "活三"};
constexpr Message lesson_open_three_means = {"can become an open four: block it too",
                                             "能变成活四，也要挡"};
constexpr Message lesson_three = {"Three", "眠三"};
constexpr Message lesson_three_means = {"can become a four, but not an open one",
                                        "能变成冲四，但成不了活四"};
constexpr Message lesson_open_two = {"Open two", "活二"};
constexpr Message lesson_open_two_means = {"can become an open three", "能变成活三"};
constexpr Message lesson_dead = {"Dead", "死棋"};
constexpr Message lesson_dead_means = {"has no room for five", "没有成五的空间"};

constexpr Message lesson_forks = {
    "A single threat gets blocked, so make two with one stone, here at *:",
    "单个威胁会被挡住，所以要一子造出两个威胁，如图中的 *："};
constexpr Message lesson_four_three = {"Four and three", "四三"};
constexpr Message lesson_double_four = {"Double four", "四四"};
constexpr Message lesson_double_three = {"Double three", "三三"};
constexpr Message lesson_tempo = {
    "A four must be answered at once, so it goes ahead of any three. A run of\n"
    "fours and threes that ends in such a fork is a forced win.",
    "冲四必须马上应，所以比任何活三都快。\n"
    "用连续的冲四和活三走到这样的双重威胁，就是必胜。"};

constexpr Message lesson_rules = {"The three rules differ in this:", "三种规则的区别："};
constexpr Message lesson_freestyle = {"six or more in a row win too", "六子或更多相连也算胜"};
constexpr Message lesson_standard = {"only exactly five win", "必须恰好五子才算胜"};
constexpr Message lesson_renju = {"Black may not make six, a double four or a double three,",
                                  "黑方不能下出长连、四四或三三，"};
constexpr Message lesson_renju_more = {"unless that stone makes five. White may play anywhere",
                                       "除非这一子同时成五；白方不受限制"};
constexpr Message lesson_end = {"The rule here is {0}. To practice, type puzzle.",
                                "当前规则：{0}。想练习，请输入 puzzle。"};

constexpr Message direct_opening = {"Opening: {0} (direct, no. {1}).",
                                    "开局：{0}（直指第 {1} 局）。"};
constexpr Message indirect_opening = {"Opening: {0} (indirect, no. {1}).",
                                      "开局：{0}（斜指第 {1} 局）。"};
// In the order of coach::identify_opening().
constexpr Message opening_names[] = {
    {"Kansei", "寒星"},   {"Keigetsu", "溪月"},  {"Sosei", "疏星"},    {"Kagetsu", "花月"},
    {"Zangetsu", "残月"}, {"Ugetsu", "雨月"},    {"Kinsei", "金星"},   {"Shogetsu", "松月"},
    {"Kyugetsu", "丘月"}, {"Shingetsu", "新月"}, {"Zuisei", "瑞星"},   {"Sangetsu", "山月"},
    {"Yusei", "游星"},    {"Chosei", "长星"},    {"Kyogetsu", "峡月"}, {"Kosei", "恒星"},
    {"Suigetsu", "水月"}, {"Ryusei", "流星"},    {"Ungetsu", "云月"},  {"Hogetsu", "浦月"},
    {"Rangetsu", "岚月"}, {"Gingetsu", "银月"},  {"Myojo", "明星"},    {"Shagetsu", "斜月"},
    {"Meigetsu", "名月"}, {"Suisei", "彗星"},
};

} // namespace gomoku::text
