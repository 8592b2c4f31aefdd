#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kifolio {

inline void appendLittleEndian(std::string& out, std::uint64_t value, std::size_t size)
{
    for (; size > 0; --size, value >>= 8)
        out.push_back(static_cast<char>(value));
}

/// Of eight bytes at most.
template <typename T = std::uint64_t>
constexpr T fromLittleEndian(std::string_view bytes)
{
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return static_cast<T>(value);
}

} // namespace kifolio
