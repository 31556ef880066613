// Retries on a worker thread while a file is busy.
#include "gomoku/platform/files.hpp"
#include "gomoku/platform/retry_worker.hpp"
#include "support/catch.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <system_error>

using namespace gomoku;
using namespace std::chrono_literals;

namespace {

// Two steps, which fail while `is_busy` is set.
struct FakeSave {
    bool run_next_step() {
        if (step_count == 2) {
            return false;
        }
        if (is_busy) {
            throw platform::FileBusyError(std::make_error_code(std::errc::permission_denied));
        }
        if (++step_count == 2) {
            completion.set_value();
        }
        return true;
    }

    std::atomic<bool> is_busy{true};
    std::atomic<int> step_count{0};
    std::promise<void> completion;
};

} // namespace

TEST_CASE("A save that finds its file busy returns, and completes in the background") {
    FakeSave save;
    platform::RetryWorker worker([&] { return save.run_next_step(); }, 1h);
    worker.run_steps();
    worker.run_steps();
    CHECK(save.step_count == 0);
    save.is_busy = false;
    CHECK(save.completion.get_future().wait_for(60s) == std::future_status::ready);
}

TEST_CASE("A file that stays busy past the timeout is reported, and retries continue") {
    FakeSave save;
    platform::RetryWorker worker([&] { return save.run_next_step(); }, 0ms);
    CHECK_THROWS_AS(worker.finish_steps(), platform::FileBusyError);
    CHECK_THROWS_AS(worker.run_steps(), platform::FileBusyError);
    save.is_busy = false;
    CHECK(save.completion.get_future().wait_for(60s) == std::future_status::ready);
}
