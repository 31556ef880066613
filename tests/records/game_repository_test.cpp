// The order of saved games, and retries of failed saves.
#include "gomoku/platform/files.hpp"
#include "gomoku/records/game_repository.hpp"
#include "gomoku/records/sgf.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/test_environment.hpp"

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <random>
#include <string>
#include <system_error>
#include <vector>

using namespace gomoku;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

TEST_CASE(
    "Games are ordered by their stored timestamps, regardless of their names and file times") {
    const test::TestEnvironment environment;
    fs::create_directories(environment.get_home() / "games");
    std::mt19937 random_engine(7);
    const std::vector<std::string> misleading_names = {"",     "XT[9]", "XF[1]XT[9]",
                                                       "XF[1", "XT[9",  std::string(300, 'x')};
    constexpr std::size_t game_count = 1100; // enough for a second thread
    for (std::size_t index = 0; index < game_count; ++index) {
        Record record;
        record.game.play({7, 7});
        record.players = PlayerAssignment();
        record.saved_at = 1'700'000'000'000 + static_cast<int>(random_engine() % 1'000'000);
        record.black_name = misleading_names[random_engine() % misleading_names.size()];
        record.white_name = misleading_names[random_engine() % misleading_names.size()];
        const fs::path path = environment.get_home() / "games" / (std::to_string(index) + ".sgf");
        test::write_file(path, write_sgf(record));
        fs::last_write_time(path, fs::last_write_time(path) + 1h * (random_engine() % 100) - 50h);
    }
    const std::vector<fs::path> paths = environment.list_saved_games();
    REQUIRE(paths.size() == game_count);
    for (std::size_t index = 1; index < paths.size(); ++index) {
        CHECK(read_record_file(paths[index - 1]).record.saved_at >=
              read_record_file(paths[index]).record.saved_at);
    }
}

TEST_CASE("A save that failed is retried when the repository is closed") {
    const test::TestEnvironment environment;
    GameRepository repository(environment.get_home());
    Record record;
    record.game.play({0, 0});
    repository.store_record(record);
    const fs::path path = repository.get_acquired_file().value();
    const fs::path temporary_path = fs::path(path) += platform::temporary_extension;
    fs::create_directories(temporary_path / "child");
    record.game.play({1, 1});
    CHECK_THROWS_AS(repository.store_record(record), std::system_error);
    repository.release_file();
    CHECK(read_record_file(path).record.game.moves().size() == 1);
    fs::remove_all(temporary_path);
    repository.close_files();
    CHECK(read_record_file(path).record.game.moves().size() == 2);
}
