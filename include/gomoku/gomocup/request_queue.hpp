// A thread-safe queue of pending requests, and a monitor that lets them stop the current search.
#pragma once

#include "gomoku/gomocup/info_settings.hpp"
#include "gomoku/gomocup/request_parser.hpp"

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace gomoku::gomocup {

// Returns how long after its start the current search must stop, given the requests queued behind
// it, or std::nullopt if they impose no limit.
std::optional<Milliseconds> compute_stop_delay(const std::deque<Request>& pending_requests);

class RequestQueue {
public:
    static constexpr std::size_t capacity = 256;

    // Blocks while the queue is full, which applies backpressure to the manager.
    void push(Request request);
    // Signals that no more requests will be pushed.
    void close();
    // Blocks until a request is available. Returns std::nullopt once the queue is closed and empty.
    std::optional<Request> pop();

    // The manager has disconnected: no running or queued search may print its result.
    void cancel_searches() { are_searches_canceled_ = true; }
    bool are_searches_canceled() const { return are_searches_canceled_; }

    // Exists for one search, and sets its flag when a queued request requires the search to stop.
    class StopMonitor {
    public:
        explicit StopMonitor(RequestQueue& queue);
        ~StopMonitor();
        StopMonitor(const StopMonitor&) = delete;
        StopMonitor& operator=(const StopMonitor&) = delete;

        const std::atomic<bool>& get_stop_flag() const { return stop_flag_; }

    private:
        void monitor_requests();

        RequestQueue& queue_;
        Clock::time_point start_time_ = Clock::now();
        std::atomic<bool> stop_flag_{false};
        std::thread thread_;
    };

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> requests_;
    bool is_closed_ = false;
    std::atomic<bool> are_searches_canceled_{false};
};

} // namespace gomoku::gomocup
