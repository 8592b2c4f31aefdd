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

constexpr const char* vanishedLibrary = "the library has been moved, replaced or deleted since it was opened";

// corruptionIn() knows errors by these words.
constexpr std::string_view corruptedIndexes = "the library's indexes are corrupted";
constexpr std::string_view corruptedLibrary = "the library is corrupted";

/// For an index, which can be made anew.
[[noreturn]] inline void failAsCorrupted(std::string_view index)
{
    throw Failure(fmt::format("{}: {} cannot be read", corruptedIndexes, index));
}

/// For anything else.
[[noreturn]] inline void failAsWrecked(std::string_view sign)
{
    throw Failure(fmt::format("{}: {}", corruptedLibrary, sign));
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
    } catch (const std::filesystem::filesystem_error& error) {
        return failure("{}: {}", (error.path1().empty() ? file : error.path1()).string(), error.code().message());
    } catch (const std::runtime_error& error) {
        return failure("{}: {}", file.string(), error.what());
    } catch (const std::out_of_range&) {
        return failure("{}: {}: it holds a number that cannot be right", file.string(), corruptedLibrary);
    } catch (const std::bad_alloc&) {
        return failure("{}: there is not enough memory", file.string());
    }
}

} // namespace kifolio::db
