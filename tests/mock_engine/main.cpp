// A Gomocup engine with a deliberate defect, which its only argument selects.
#include "gomoku/gomocup/codec.hpp"
#include "gomoku/platform/out_of_memory.hpp"
#include "gomoku/platform/streams.hpp"

#include <chrono>
#include <cstdlib>
#include <functional>
#include <map>
#include <new>
#include <optional>
#include <string>
#include <thread>

using namespace gomoku;

namespace {

using MoveHandler = std::function<void(int move_index)>;

const std::map<std::string, MoveHandler> move_handlers = {
    {"crash",
     [](int /*move_index*/) {
         platform::print("MESSAGE \x1b[2J];B[aa]\n");
         std::_Exit(3);
     }},
    {"hang", [](int /*move_index*/) { std::this_thread::sleep_for(std::chrono::minutes(1)); }},
    {"flood",
     [](int /*move_index*/) {
         for (;;) {
             platform::print(std::string(1000, 'x'));
         }
     }},
    {"occupied", [](int /*move_index*/) { platform::print("7,7\n"); }},
    {"out-of-bounds", [](int /*move_index*/) { platform::print("15,4294967296\n"); }},
    {"verbose",
     [](int move_index) {
         platform::print("MESSAGE 7,7\r\n\r\nDEBUG 7,7\r7 7\nUNKNOWN key\nSUGGEST 0," +
                         std::to_string(2 * move_index) + "\n");
     }},
};

void serve_requests(const MoveHandler& handle_move_request) {
    platform::LineReader input;
    int move_index = 0;
    while (const std::optional<platform::InputLine> line = input.read_line()) {
        const std::string command = gomocup::tokenize_line(line->text).at(0);
        if (command == "START") {
            platform::print("A banner\nOK\n");
        } else if (command == "DONE" || command == "TURN" || command == "BEGIN") {
            handle_move_request(move_index++);
        } else if (command == "PLAY") {
            platform::print(line->text.substr(command.size()) + "\n");
        } else if (command == "INFO") {
            platform::print("ERROR unknown key\n");
        } else if (command == "END") {
            return;
        }
    }
}

void reject_start() {
    platform::print("ERROR size\n");
    platform::LineReader input;
    while (input.read_line().value_or(platform::InputLine{"END"}).text != "END") {
    }
}

void throw_bad_alloc_on_thread() {
    platform::install_out_of_memory_handler("No memory\n");
    std::thread([] { throw std::bad_alloc(); }).join();
}

} // namespace

int main(int argument_count, char** arguments) {
    const std::string behavior = argument_count == 2 ? arguments[1] : "";
    if (behavior == "reject-start") {
        reject_start();
    } else if (behavior == "out-of-memory") {
        throw_bad_alloc_on_thread();
    } else if (const auto handler = move_handlers.find(behavior); handler != move_handlers.end()) {
        serve_requests(handler->second);
    } else {
        platform::print_error("mock_engine: unknown behavior \"" + behavior + "\"\n");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
