// Child processes and their pipes.
#ifndef _WIN32 // the children are POSIX utilities

#include "gomoku/platform/child_process.hpp"
#include "support/catch.hpp"

#include <chrono>
#include <cstddef>
#include <future>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

using namespace gomoku;
using namespace std::chrono_literals;

namespace {

// Returns the output up to its first line break, or up to its end.
std::string read_line(platform::ChildProcess& child) {
    std::string output;
    while (output.find('\n') == std::string::npos) {
        const std::optional<std::string> chunk = child.read(60s);
        if (!chunk) {
            break;
        }
        output += *chunk;
    }
    return output;
}

} // namespace

TEST_CASE("Children started on several threads each use their own pipes") {
    constexpr std::size_t thread_count = 4;
    std::vector<std::future<std::string>> outputs;
    for (std::size_t index = 0; index < thread_count; ++index) {
        outputs.push_back(std::async(std::launch::async, [index] {
            platform::ChildProcess child({"cat"});
            child.write(std::to_string(index) + "\n");
            return read_line(child);
        }));
    }
    for (std::size_t index = 0; index < thread_count; ++index) {
        CHECK(outputs[index].get() == std::to_string(index) + "\n");
    }
}

TEST_CASE("Reading distinguishes a timeout from the child's exit") {
    platform::ChildProcess child({"head", "-n", "1"});
    CHECK(child.read(0ms) == "");
    child.write("line\n");
    CHECK(read_line(child) == "line\n");
    CHECK_FALSE(child.read(60s));
}

TEST_CASE("Starting a missing program throws") {
    CHECK_THROWS_AS(platform::ChildProcess({"./no-such-program"}), std::system_error);
}

#endif
