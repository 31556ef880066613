// The names of openings.
#include "gomoku/coach/opening_names.hpp"
#include "gomoku/engine/symmetry.hpp"
#include "gomoku/messages/lessons.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <sstream>
#include <string>

using namespace gomoku;
using coach::identify_opening;
using test::has_substring;

TEST_CASE("Every opening is identified under every symmetry") {
    for (int opening = 0; opening < coach::opening_count; ++opening) {
        for (int symmetry = 0; symmetry < engine::symmetry_count; ++symmetry) {
            CHECK(identify_opening(coach::make_opening_game(opening, symmetry, Rule::renju)) ==
                  opening);
        }
    }
}

TEST_CASE("Three moves have a name exactly when they follow the pattern") {
    for (const int size : {7, 15, 20}) {
        const Point center = Board(size).centre();
        const auto get_nearby_point = [&](int index) {
            return Point{center.row + index / 7 - 3, center.column + index % 7 - 3};
        };
        const auto get_center_distance = [&](Point point) {
            return std::max(std::abs(point.row - center.row),
                            std::abs(point.column - center.column));
        };
        for (int pair = 0; pair < 49 * 49; pair += size == 15 ? 1 : 11) {
            const Point second = get_nearby_point(pair / 49);
            const Point third = get_nearby_point(pair % 49);
            if (second != center && third != center && second != third) {
                Game game{Board(size)};
                for (const Point move : {center, second, third}) {
                    game.play(move);
                }
                CHECK(identify_opening(game).has_value() ==
                      (get_center_distance(second) == 1 && get_center_distance(third) <= 2));
            }
        }
    }
    CHECK_FALSE(identify_opening(test::make_game("h8h9")));
    CHECK_FALSE(identify_opening(test::make_game("g8g9g10")));
}

TEST_CASE("The manual's table of openings agrees with the program") {
    int checked_count = 0;
    std::istringstream manual(test::read_file(GOMOKU_SOURCE_DIR "/docs/rules.md"));
    for (std::string line; std::getline(manual, line);) {
        for (std::size_t offset = line.find("`h8"); offset != std::string::npos;
             offset = line.find("`h8", offset + 1)) {
            const std::string moves =
                line.substr(offset + 1, line.find('`', offset + 1) - offset - 1);
            const Message& name =
                text::opening_names[identify_opening(test::make_game(moves)).value()];
            CHECK_THAT(line,
                       has_substring(translate(name, Language::english) + " " +
                                     translate(name, Language::chinese) + " | `" + moves + "`"));
            ++checked_count;
        }
    }
    CHECK(checked_count == coach::opening_count);
}
