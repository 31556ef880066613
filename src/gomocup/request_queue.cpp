#include "gomoku/gomocup/request_queue.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

namespace gomoku::gomocup {

void RequestQueue::push(Request request) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return requests_.size() < capacity; });
    requests_.push_back(std::move(request));
    changed_.notify_all();
}

void RequestQueue::close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

std::optional<Request> RequestQueue::pop() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !requests_.empty(); });
    if (requests_.empty()) {
        return std::nullopt;
    }
    Request request = std::move(requests_.front());
    requests_.pop_front();
    changed_.notify_all();
    return request;
}

RequestQueue::StopMonitor::StopMonitor(RequestQueue& queue)
    : queue_(queue), thread_([this] { monitor_requests(); }) {}

RequestQueue::StopMonitor::~StopMonitor() {
    {
        const std::lock_guard lock(queue_.mutex_);
        stop_flag_ = true;
    }
    queue_.changed_.notify_all();
    thread_.join();
}

void RequestQueue::StopMonitor::monitor_requests() {
    std::unique_lock lock(queue_.mutex_);
    while (!stop_flag_) {
        const std::optional<Milliseconds> delay = compute_stop_delay(queue_.requests_);
        if (!delay) {
            queue_.changed_.wait(lock);
        } else if (Clock::now() < start_time_ + *delay) {
            queue_.changed_.wait_until(lock, start_time_ + *delay);
        } else {
            stop_flag_ = true;
        }
    }
}

// The requests stay in the queue, so each is also executed in order, and one YXSTOP or END stops
// every search that was requested before it.
std::optional<Milliseconds> compute_stop_delay(const std::deque<Request>& pending_requests) {
    constexpr Milliseconds reply_margin{20};
    std::optional<Milliseconds> min_delay;
    bool applies_to_this_move = true;
    for (const Request& request : pending_requests) {
        if (request.type == RequestType::stop || request.type == RequestType::end) {
            return Milliseconds(0);
        }
        applies_to_this_move = applies_to_this_move && request.type == RequestType::info;
        const std::optional<Milliseconds> time_limit =
            applies_to_this_move ? parse_time_limit(request.arguments) : std::nullopt;
        if (time_limit) {
            const Milliseconds delay = *time_limit - reply_margin;
            min_delay = std::min(delay, min_delay.value_or(delay));
        }
    }
    return min_delay;
}

} // namespace gomoku::gomocup
