// Tests read the diagrams back out of the lesson, and check each against its name.
#include "gomoku/app/rules_help.hpp"

#include "gomoku/messages/lessons.hpp"
#include "gomoku/ui/columns.hpp"
#include "gomoku/ui/describe.hpp"
#include "gomoku/ui/table.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace gomoku {
namespace {

struct ShapeRow {
    Message name;
    const char* diagram;
    Message meaning;
};

constexpr ShapeRow shape_rows[] = {
    {text::lesson_five, ". X X X X X .", text::lesson_five_means},
    {text::lesson_open_four, ". X X X X . .", text::lesson_open_four_means},
    {text::lesson_four, "O X X X X . .", text::lesson_four_means},
    {text::lesson_four, ". X X . X X .", text::lesson_gap_counts},
    {text::lesson_open_three, ". . X X X . .", text::lesson_open_three_means},
    {text::lesson_open_three, ". X X . X . .", text::lesson_gap_counts},
    {text::lesson_three, "O X X X . . .", text::lesson_three_means},
    {text::lesson_open_two, ". . X X . . .", text::lesson_open_two_means},
    {text::lesson_dead, "O X X X . O .", text::lesson_dead_means},
};

std::string format_shape_table(Language language) {
    std::vector<TableRow> rows;
    for (const ShapeRow& row : shape_rows) {
        rows.push_back(
            {"", translate(row.name, language), row.diagram, translate(row.meaning, language)});
    }
    return format_table(rows, "<<<<");
}

std::string format_fork_diagrams(Language language) {
    constexpr std::size_t diagram_width = 20;
    std::string names = "  ";
    for (const Message& name : {text::lesson_four_three, text::lesson_double_four}) {
        names += pad_right(translate(name, language), diagram_width);
    }
    return names + translate(text::lesson_double_three, language) +
           "\n  . . . . . . .       . . . . O . .       . . . . . . ."
           "\n  . . . . . . .       . . . . X . .       . . . . . . ."
           "\n  . . . . X . .       . . . . X . .       . . . . X . ."
           "\n  . . . . X . .       . . . . X . .       . . . . X . ."
           "\n  O X X X * . .       O X X X * . .       . . X X * . ."
           "\n  . . . . . . .       . . . . . . .       . . . . . . .";
}

std::string format_rule_table(Language language) {
    const auto make_row = [&](const std::string& name, const Message& meaning) {
        return TableRow{"", name, translate(meaning, language)};
    };
    return format_table(
        {make_row(get_rule_label(Rule::freestyle, language), text::lesson_freestyle),
         make_row(get_rule_label(Rule::standard, language), text::lesson_standard),
         make_row(get_rule_label(Rule::renju, language), text::lesson_renju),
         make_row("", text::lesson_renju_more)},
        "<<<");
}

} // namespace

std::string format_rules_help(Rule rule, Language language) {
    const auto get_text = [&](const Message& message) { return translate(message, language); };
    return join_strings({get_text(text::lesson_aim), get_text(text::lesson_shapes),
                         format_shape_table(language), get_text(text::lesson_forks),
                         format_fork_diagrams(language), get_text(text::lesson_tempo),
                         get_text(text::lesson_rules) + "\n" + format_rule_table(language),
                         translate(text::lesson_end, language, {get_rule_label(rule, language)})},
                        "\n\n");
}

} // namespace gomoku
