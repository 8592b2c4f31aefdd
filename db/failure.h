#pragma once

#include "core/base/job.h"

#include <filesystem>
#include <stdexcept>

namespace kifolio::db {

/// Almost every step of the store can fail, so inside db failures are thrown. None leaves it: see guarded().
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A failure whose message is complete, and is passed on without the store's name.
struct Abandoned {
    Error error;
};

[[noreturn]] inline void failAsCorrupted(std::string_view what)
{
    throw Failure(fmt::format("{} is corrupted; `kifolio-cli verify --rebuild` makes the indexes anew", what));
}

inline void stopIfAsked(const Job& job)
{
    if (job.isStopped())
        throw Abandoned{cancelled().value()};
}

template <typename T>
T valueOrAbandon(Result<T> result)
{
    if (!result)
        throw Abandoned{result.error()};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// Turns what `work` throws into an error that names the file.
template <typename Work>
auto guarded(const std::filesystem::path& file, Work work) -> Result<std::invoke_result_t<Work&>>
{
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work&>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Abandoned& abandoned) {
        return tl::unexpected(abandoned.error);
    } catch (const std::runtime_error& error) {
        return failure("{}: {}", file.string(), error.what());
    }
}

} // namespace kifolio::db
