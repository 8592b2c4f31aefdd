#include "core/engines/engine_log.h"

#include "core/text/decode.h"

#include <fmt/core.h>

namespace kifolio {

void EngineLog::add(Source source, std::string_view line)
{
    constexpr std::size_t mostLines = 2000;
    constexpr std::size_t longestLine = 1000;
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began_;
    std::string entry = fmt::format("{:9.3f} {} {}{}\n", time.count(), static_cast<char>(source),
                                    line.substr(0, longestLine), line.size() > longestLine ? "..." : "");
    const std::scoped_lock lock(mutex_);
    lines_.push_back(std::move(entry));
    if (++count_ > mostLines)
        lines_.pop_front();
}

std::string EngineLog::text() const
{
    std::string text;
    {
        const std::scoped_lock lock(mutex_);
        for (const std::string& line : lines_)
            text += line;
    }
    return toUtf8(text);
}

std::uint64_t EngineLog::count() const
{
    const std::scoped_lock lock(mutex_);
    return count_;
}

} // namespace kifolio
