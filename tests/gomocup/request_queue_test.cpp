// The request queue and its stop monitor.
#include "gomoku/gomocup/request_queue.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <chrono>
#include <cstddef>
#include <future>
#include <optional>
#include <string>
#include <thread>

using namespace gomoku;
using namespace gomoku::gomocup;
using namespace std::chrono_literals;

namespace {

Request make_time_limit(const std::string& key, const std::string& milliseconds) {
    return {RequestType::info, {key, milliseconds}, ""};
}

const Request turn_request = {RequestType::turn, {"7", "7"}, ""};
const Request stop_request = {RequestType::stop, {}, ""};

} // namespace

TEST_CASE("A time limit for a later move does not stop the current search") {
    CHECK_FALSE(compute_stop_delay({}));
    CHECK_FALSE(compute_stop_delay({turn_request, make_time_limit("TIMEOUT_TURN", "0")}));
}

TEST_CASE("The shortest queued time limit stops the search, and a stop request does so at once") {
    CHECK(compute_stop_delay({make_time_limit("TIME_LEFT", "500"),
                              make_time_limit("TIMEOUT_TURN", "900")}) == 480ms);
    CHECK(compute_stop_delay({turn_request, stop_request}) == 0ms);
}

TEST_CASE("A stop request from another thread sets the monitor's flag, and stays queued") {
    RequestQueue queue;
    const RequestQueue::StopMonitor monitor(queue);
    CHECK_FALSE(monitor.get_stop_flag().load());
    std::thread([&] { queue.push(stop_request); }).join();
    const Clock::time_point deadline = Clock::now() + 60s;
    while (!monitor.get_stop_flag() && Clock::now() < deadline) {
        std::this_thread::yield();
    }
    CHECK(monitor.get_stop_flag().load());
    CHECK(queue.pop().value().type == RequestType::stop);
}

TEST_CASE("A full queue blocks the producer, and requests arrive in order") {
    constexpr std::size_t request_count = 4 * RequestQueue::capacity;
    RequestQueue queue;
    std::atomic<std::size_t> pushed_count{0};
    std::promise<void> queue_filled;
    std::thread producer([&] {
        for (std::size_t index = 0; index < request_count; ++index) {
            queue.push({RequestType::info, {std::to_string(index)}, ""});
            if (++pushed_count == RequestQueue::capacity) {
                queue_filled.set_value();
            }
        }
        queue.close();
    });
    queue_filled.get_future().wait();
    for (std::size_t index = 0; index < request_count; ++index) {
        CHECK(pushed_count.load() <= index + RequestQueue::capacity);
        CHECK(queue.pop().value_or(Request()).arguments == Tokens{std::to_string(index)});
    }
    CHECK_FALSE(queue.pop());
    producer.join();
}
