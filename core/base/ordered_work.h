#pragma once

#include "core/base/workers.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace kifolio {

[[nodiscard]] inline std::size_t usefulCores()
{
    return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

/// Runs tasks on other threads and hands their results over in order, on the thread that adds them.
/// Only a few are under way at once, which bounds memory.
template <typename T>
class OrderedWork {
public:
    explicit OrderedWork(std::function<void(T)> consume, std::size_t limit = usefulCores() + 1)
        : consume_(std::move(consume)), limit_(limit), workers_(std::min(limit + 1, usefulCores()))
    {
    }

    template <typename Task>
    void add(Task task)
    {
        // What the task holds is freed as soon as it has run, and not only once its result is taken.
        std::packaged_task<T()> packaged([held = std::move(task)]() mutable { return Task(std::move(held))(); });
        running_.push_back(packaged.get_future());
        workers_.add(std::packaged_task<void()>(std::move(packaged)));
        collect();
    }

    /// Consumes the results that are ready, and waits only if too many tasks are under way.
    void collect()
    {
        while (running_.size() > limit_ ||
               (!running_.empty() && running_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready))
            consumeOldest();
    }

    void finish()
    {
        while (!running_.empty())
            consumeOldest();
    }

private:
    void consumeOldest()
    {
        std::future<T> oldest = std::move(running_.front());
        running_.pop_front();
        consume_(oldest.get());
    }

    std::function<void(T)> consume_;
    std::size_t limit_;
    std::deque<std::future<T>> running_;
    Workers workers_;
};

} // namespace kifolio
