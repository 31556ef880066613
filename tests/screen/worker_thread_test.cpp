// Tasks on a worker thread. ThreadSanitizer runs these tests too.
#include "gomoku/screen/full_screen_front_end.hpp"
#include "gomoku/screen/worker_thread.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <stdexcept>
#include <string>
#include <thread>

using namespace gomoku;
using namespace gomoku::screen;

namespace {

void wait_for_stop(const TaskControl& control) {
    while (!control.stop_flag) {
        std::this_thread::yield();
    }
}

} // namespace

TEST_CASE("A task's exception is rethrown on the thread that waits for it") {
    WorkerThread worker([](TaskControl&) { throw std::length_error("too long"); }, [] {});
    CHECK_THROWS_AS(worker.wait_for_result(), std::length_error);
}

TEST_CASE("Destroying a worker stops its task and waits for it") {
    bool has_returned = false;
    {
        const WorkerThread worker(
            [&](TaskControl& control) {
                control.report_progress("depth 1");
                wait_for_stop(control);
                has_returned = true;
            },
            [] {});
        while (worker.get_progress() != "depth 1") {
            std::this_thread::yield();
        }
        CHECK_FALSE(worker.is_done());
    }
    CHECK(has_returned);
}

TEST_CASE("Progress is read in order during the task, and each report and the end call on_update") {
    constexpr int report_count = 1000;
    std::atomic<int> update_count{0};
    int result = 0; // not atomic: wait_for_result() must synchronize it
    {
        WorkerThread worker(
            [&](TaskControl& control) {
                for (int number = 1; number <= report_count; ++number) {
                    control.report_progress(std::to_string(number));
                }
                wait_for_stop(control);
                result = 42;
            },
            [&] { ++update_count; });
        for (int last_number = 0; last_number < report_count; std::this_thread::yield()) {
            const int number = std::stoi("0" + worker.get_progress());
            REQUIRE(number >= last_number);
            last_number = number;
        }
        worker.request_stop();
        worker.wait_for_result();
        CHECK(result == 42);
    }
    CHECK(update_count == report_count + 1);
}

TEST_CASE("Before the terminal is open, a task runs to its end and may post wakeups") {
    FullScreenFrontEnd front_end;
    bool was_stopped = true;
    CHECK(front_end.run_task(TaskKind::query, [&](TaskControl& control) {
        control.report_progress("connecting");
        front_end.post_wakeup();
        was_stopped = control.stop_flag;
    }));
    CHECK_FALSE(was_stopped);
}
