#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace kifolio {

struct Progress {
    std::uint64_t games = 0;
    double fraction = 0; ///< From 0 to 1.
};

/// How long work is watched and stopped. Work that is stopped fails with cancelled() and leaves nothing behind.
struct Job {
    std::stop_token stop;
    std::function<void(Progress)> onProgress; ///< Called on the working thread.

    [[nodiscard]] bool isStopped() const { return stop.stop_requested(); }

    void report(std::uint64_t games, std::uint64_t done, std::uint64_t total) const
    {
        if (onProgress)
            onProgress({games, total == 0 ? 0 : static_cast<double>(done) / static_cast<double>(total)});
    }
};

[[nodiscard]] inline tl::unexpected<Error> cancelled()
{
    return failure("cancelled");
}

} // namespace kifolio
