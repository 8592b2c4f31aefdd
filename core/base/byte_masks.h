#pragma once

#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Tests sixteen bytes of text at once. It takes no more than the vectors that every 64-bit processor has.

namespace kifolio {

constexpr std::size_t vectorBytes = 16;
using ByteVector = std::uint8_t __attribute__((vector_size(vectorBytes)));
/// What comparing a ByteVector gives: -1 where the test holds, and 0 elsewhere.
using ByteTests = std::int8_t __attribute__((vector_size(vectorBytes)));

inline ByteVector loadBytes(const char* first)
{
    ByteVector bytes;
    std::memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

inline ByteTests isBetween(ByteVector bytes, std::uint8_t low, std::uint8_t high)
{
    return bytes - low <= static_cast<std::uint8_t>(high - low);
}

inline ByteTests digitsIn(ByteVector bytes)
{
    return isBetween(bytes, '0', '9');
}

inline ByteTests lettersIn(ByteVector bytes)
{
    return isBetween(bytes | 0x20, 'a', 'z');
}

/// A bit for each byte that passed, the first byte's lowest.
inline std::uint64_t maskOf(ByteTests tests)
{
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(tests)));
#else
    std::uint64_t mask = 0;
    for (std::size_t i = 0; i < vectorBytes; ++i)
        mask |= static_cast<std::uint64_t>(tests[i] & 1) << i;
    return mask;
#endif
}

} // namespace kifolio
