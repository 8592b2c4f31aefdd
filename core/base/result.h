#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace kifolio {

/// Why something could not be done, in words fit for the user. It names the file and line where there is one.
struct Error {
    std::string message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

template <typename... Args>
[[nodiscard]] tl::unexpected<Error> failure(fmt::format_string<Args...> format, Args&&... args)
{
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Hands a failed result's error on to a caller that returns another type.
template <typename T, typename E>
[[nodiscard]] tl::unexpected<E> passOn(const tl::expected<T, E>& failed)
{
    return tl::unexpected(failed.error());
}

} // namespace kifolio
