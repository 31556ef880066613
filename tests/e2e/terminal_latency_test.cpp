// The full screen's latency benchmark. It asserts no time, and runs only on request:
//     e2e_tests [benchmark]
#ifndef _WIN32
#include "support/catch.hpp"
#include "support/program.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ratio>
#include <string>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

using namespace gomoku::test;

namespace {

// The program on a pseudo-terminal, without the latency of a terminal emulator.
class PseudoTerminal {
public:
    explicit PseudoTerminal(const std::string& options)
        : master_descriptor_(posix_openpt(O_RDWR | O_NOCTTY)) {
        REQUIRE(master_descriptor_ >= 0);
        REQUIRE(grantpt(master_descriptor_) == 0);
        REQUIRE(unlockpt(master_descriptor_) == 0);
        fcntl(master_descriptor_, F_SETFD, FD_CLOEXEC);
        const std::string script =
            "TERM=xterm-256color exec \"$0\" " + options + " <\"$1\" >\"$1\"";
        const std::string device_path = ptsname(master_descriptor_);
        // Kept open; otherwise reading would fail until the program has started.
        slave_descriptor_ = open(device_path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
        program_thread_ = std::thread([this, script, device_path] {
            run_command_line({"sh", "-c", script, GOMOKU_PROGRAM, device_path}, "",
                             home_.get_path());
        });
    }
    ~PseudoTerminal() {
        close(master_descriptor_);
        close(slave_descriptor_);
        program_thread_.join();
    }
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    void send_keys(const std::string& keys) const {
        REQUIRE(write(master_descriptor_, keys.data(), keys.size()) > 0);
    }

    // Every frame ends by showing the caret.
    std::string wait_for_frame(const std::string& expected_text) const {
        const std::string frame_end = "\x1b[?25h";
        std::string text;
        while (!contains(text, expected_text) ||
               !contains(text.substr(text.find(expected_text)), frame_end)) {
            pollfd poll_request = {master_descriptor_, POLLIN, 0};
            REQUIRE(poll(&poll_request, 1, 60'000) == 1);
            char bytes[4096];
            const ssize_t byte_count = read(master_descriptor_, bytes, sizeof bytes);
            REQUIRE(byte_count > 0);
            text.append(bytes, static_cast<std::size_t>(byte_count));
        }
        text.resize(text.find(frame_end, text.find(expected_text)) + frame_end.size());
        return text.substr(text.rfind("\x1b[?25l"));
    }

private:
    TemporaryDirectory home_;
    int master_descriptor_;
    int slave_descriptor_ = -1;
    std::thread program_thread_;
};

} // namespace

TEST_CASE("The latency from an arrow key to its frame", "[.benchmark]") {
    const std::string options =
        GENERATE("--rule renju", "--level master --time 3600 --side white --threads 1",
                 "--level master --time 3600 --side white");
    const PseudoTerminal terminal("--from h8i9j7g9 " + options);
    terminal.wait_for_frame("Quit");
    std::vector<double> times;
    std::vector<std::size_t> sizes;
    for (int key_index = 0; key_index < 500; ++key_index) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        const auto start = std::chrono::steady_clock::now();
        terminal.send_keys(std::string("\x1b[") + "AAADDDBBBBBBCCCCCCAAADDD"[key_index % 24]);
        sizes.push_back(terminal.wait_for_frame("]").size());
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::sort(times.begin(), times.end());
    std::sort(sizes.begin(), sizes.end());
    std::printf("%s\n  ms: median %.2f, 99th percentile %.2f, maximum %.2f\n"
                "  bytes: median %zu, maximum %zu\n",
                options.c_str(), times[250], times[494], times.back(), sizes[250], sizes.back());
    CHECK(sizes[250] < 200);
}
#endif
