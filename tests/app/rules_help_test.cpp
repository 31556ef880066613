// The diagrams and the size of `help rules`.
#include "gomoku/app/rules_help.hpp"
#include "gomoku/game/renju.hpp"
#include "gomoku/game/shapes.hpp"
#include "gomoku/messages/lessons.hpp"
#include "support/application_fixture.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <cstddef>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

using namespace gomoku;
using test::has_substring;

namespace {

constexpr std::size_t diagram_width = 13; // seven points

std::vector<std::string> split_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

// Returns each row of seven points in `line`.
std::vector<std::string> extract_diagrams(const std::string& line) {
    std::vector<std::string> diagrams;
    for (std::size_t start = 0; start + diagram_width <= line.size(); ++start) {
        const std::string substring = line.substr(start, diagram_width);
        if (substring.find_first_not_of("XO.* ") == std::string::npos && substring.front() != ' ' &&
            substring.back() != ' ' && substring.find("  ") == std::string::npos) {
            diagrams.push_back(substring);
        }
    }
    return diagrams;
}

} // namespace

TEST_CASE("Each row of stones in the lesson is the shape that it is called") {
    const std::pair<Message, Shape> names[] = {
        {text::lesson_five, Shape::five},   {text::lesson_open_four, Shape::open_four},
        {text::lesson_four, Shape::four},   {text::lesson_open_three, Shape::open_three},
        {text::lesson_three, Shape::three}, {text::lesson_open_two, Shape::open_two},
        {text::lesson_dead, Shape::dead}};
    const auto language = GENERATE(Language::english, Language::chinese);
    const auto rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju);
    std::size_t row_count = 0;
    for (const std::string& line : split_lines(format_rules_help(rule, language))) {
        for (const auto& [name, shape] : names) {
            if (line.rfind("  " + translate(name, language) + "  ", 0) != 0) {
                continue;
            }
            INFO(line);
            const Board board = test::BoardDiagram({extract_diagrams(line).at(0)}).board;
            for (int column = 0; column < board.size(); ++column) {
                if (board.holds({0, column}, Stone::black)) {
                    CHECK(shape_at(board, {0, column}, {0, 1}, Stone::black, rule) == shape);
                }
            }
            ++row_count;
        }
    }
    CHECK(row_count == 9);
}

TEST_CASE("Each fork in the lesson makes what it is called") {
    const std::string lesson = format_rules_help(Rule::renju, Language::english);
    CHECK_THAT(lesson, has_substring("Four and three      Double four         Double three"));
    std::vector<std::string> diagram_rows[3];
    for (const std::string& line : split_lines(lesson)) {
        const std::vector<std::string> diagrams = extract_diagrams(line);
        for (std::size_t index = 0; index < 3 && diagrams.size() == 3; ++index) {
            diagram_rows[index].push_back(diagrams[index]);
        }
    }
    const std::multiset<Shape> forks[] = {{Shape::four, Shape::open_three},
                                          {Shape::four, Shape::four},
                                          {Shape::open_three, Shape::open_three}};
    const Foul fouls[] = {Foul::none, Foul::double_four, Foul::double_three};
    for (std::size_t index = 0; index < 3; ++index) {
        const test::BoardDiagram diagram(diagram_rows[index]);
        const Point marked_point = diagram.marks.at(0);
        std::multiset<Shape> threats;
        for (const Direction direction : directions) {
            const Shape shape =
                shape_at(diagram.board, marked_point, direction, Stone::black, Rule::renju);
            if (shape >= Shape::open_three) {
                threats.insert(shape);
            }
        }
        CHECK(threats == forks[index]);
        CHECK(detect_foul(diagram.board, marked_point, Stone::black, Rule::renju) == fouls[index]);
    }
}

TEST_CASE("help rules fills two screens at most, in either language") {
    for (const Language language : {Language::english, Language::chinese}) {
        const std::string lesson = format_rules_help(Rule::renju, language);
        CHECK(split_lines(lesson).size() <= 44);
        CHECK(test::get_max_line_width(lesson) <= 78);
    }
}

TEST_CASE("help rules shows the lesson, which has no text that announces a result") {
    test::ApplicationFixture fixture;
    CHECK_THAT(fixture.submit_line("help"), has_substring("help [rules]"));
    CHECK_THAT(fixture.submit_line("Help Rules"),
               has_substring(format_rules_help(Rule::freestyle, Language::english)));
    CHECK_THAT(fixture.submit_line("help me"), has_substring("Type help for the commands"));
    for (const char* result : {"Black wins", "White wins", "Draw"}) {
        CHECK_THAT(fixture.front_end.messages, !has_substring(result));
    }
}
