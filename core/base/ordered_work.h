#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <thread>

namespace kifolio {

/// Runs tasks on other threads and hands their results over in order, on the thread that adds them.
/// Only a few are under way at once, which bounds memory.
template <typename T>
class OrderedWork {
public:
    explicit OrderedWork(std::function<void(T)> consume,
                         std::size_t limit = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) + 1)
        : consume_(std::move(consume)), limit_(limit)
    {
    }

    template <typename Task>
    void add(Task task)
    {
        running_.push_back(std::async(std::launch::async, std::move(task)));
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
};

} // namespace kifolio
