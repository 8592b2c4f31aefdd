#pragma once

#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <tuple>
#include <vector>

namespace kifolio {

/// Threads that take tasks in the order given, and are started as tasks come. One thread at a time may add tasks.
/// Destroying it waits for the tasks that have begun, and drops the others.
class Workers {
public:
    explicit Workers(std::size_t most) : most_(most) {}

    void add(std::packaged_task<void()> task)
    {
        {
            const std::scoped_lock lock(mutex_);
            waiting_.push_back(std::move(task));
        }
        hasTask_.notify_one();
        if (threads_.size() < most_)
            threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }

private:
    void work(const std::stop_token& stop)
    {
        // The thread that feeds them must not have to wait for a core, nor must the window. On Linux each thread has
        // a niceness of its own.
        constexpr int niceness = 5;
        std::ignore = nice(niceness);
        while (true) {
            std::unique_lock lock(mutex_);
            hasTask_.wait(lock, stop, [this] { return !waiting_.empty(); });
            if (stop.stop_requested())
                return;
            std::packaged_task<void()> task = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            task();
        }
    }

    std::size_t most_;
    std::mutex mutex_;
    std::condition_variable_any hasTask_;
    std::deque<std::packaged_task<void()>> waiting_;
    std::vector<std::jthread> threads_;
};

} // namespace kifolio
