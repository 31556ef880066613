// The entry point of the application. For a complete game in one file, read
// examples/first_game.cpp.
#include "gomoku/cli/program.hpp"
#include "gomoku/platform/environment.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(gomoku::run_program(gomoku::platform::get_command_line(argc, argv)));
}
