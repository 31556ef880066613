// A temporary directory for end-to-end tests, which holds GOMOKU_HOME and the user's own files.
#pragma once

#include "gomoku/platform/paths.hpp"
#include "gomoku/records/game_repository.hpp"
#include "support/program.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace gomoku::test {

class TestEnvironment {
public:
    std::filesystem::path get_home() const { return directory_.get_path() / "home"; }

    // `name` is that of a user's file, outside GOMOKU_HOME. Paths are in UTF-8.
    std::string get_path(const std::string& name) const {
        return platform::to_utf8(directory_.get_path() / platform::to_path(name));
    }
    // Returns the path.
    std::string write_file(const std::string& name, const std::string& bytes) const {
        test::write_file(platform::to_path(get_path(name)), bytes);
        return get_path(name);
    }
    std::string read_file(const std::string& name) const {
        return test::read_file(platform::to_path(get_path(name)));
    }

    ProcessResult run_gomoku(const std::vector<std::string>& arguments,
                             const std::string& input = "") const {
        return test::run_gomoku(arguments, input, get_home());
    }
    // Runs gomoku, and returns the moves on the board after `input`.
    std::string get_moves_after(const std::vector<std::string>& arguments,
                                const std::string& input = "") const {
        return extract_last_moves(run_gomoku(arguments, input + "moves\n"));
    }
    std::vector<std::filesystem::path> list_saved_games() const {
        return GameRepository(get_home()).list_newest_first(GameFilter::all);
    }

private:
    TemporaryDirectory directory_;
};

} // namespace gomoku::test
