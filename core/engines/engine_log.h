#pragma once

#include <chrono>
#include <deque>
#include <mutex>
#include <string>

namespace kifolio {

/// The latest of what was said to and by an engine. Its size is bounded, and any thread may use it.
class EngineLog {
public:
    enum class Source : char { Sent = '>', Received = '<', ErrorStream = '!', Note = '*' };

    void add(Source source, std::string_view line);
    /// A line each, with its time in seconds and the sign of its source. Valid UTF-8.
    [[nodiscard]] std::string text() const;
    /// How many lines were ever added.
    [[nodiscard]] std::uint64_t count() const;

private:
    mutable std::mutex mutex_;
    std::deque<std::string> lines_;
    std::uint64_t count_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

} // namespace kifolio
