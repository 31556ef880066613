// The keys that identify congruent positions.
#include "gomoku/engine/symmetry.hpp"
#include "gomoku/gomocup/position_key.hpp"
#include "support/catch.hpp"

#include <random>

using namespace gomoku;

TEST_CASE("Position keys ignore rotation, reflection and translation, but not stones or colors") {
    std::mt19937 random_engine(1);
    const auto generate_number = [&](unsigned upper_bound) {
        return static_cast<int>(random_engine() % upper_bound);
    };
    for (int round = 0; round < 200; ++round) {
        const int symmetry = generate_number(engine::symmetry_count);
        const Point offset = {generate_number(7), generate_number(7)};
        Board original;
        Board transformed;
        Point last_point;
        for (int index = 0; index < 12; ++index) {
            last_point = {generate_number(8), generate_number(8)};
            const Stone stone = index % 2 == 0 ? Stone::black : Stone::white;
            original.set(last_point, stone);
            transformed.set(engine::transform_point(
                                {last_point.row + offset.row, last_point.column + offset.column},
                                symmetry, transformed.size()),
                            stone);
        }
        CAPTURE(round);
        CHECK(gomocup::compute_position_key(original) ==
              gomocup::compute_position_key(transformed));
        original.set(last_point, round % 2 == 0 ? Stone::black : Stone::none);
        CHECK(gomocup::compute_position_key(original) !=
              gomocup::compute_position_key(transformed));
    }
}
