#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace kifolio {

constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

[[nodiscard]] bool isAscii(std::string_view bytes);

/// The length of the well-formed UTF-8 character that the bytes start with; 0 if there is none.
[[nodiscard]] std::size_t utf8Length(std::string_view bytes);
[[nodiscard]] bool isUtf8(std::string_view bytes);
void appendUtf8(std::string& out, char32_t character);

/// Appends the UTF-8 of the whole characters among the bytes, and returns how many bytes those took.
/// A surrogate without its partner becomes U+FFFD.
std::size_t appendFromUtf16(std::string& out, std::string_view bytes, std::endian order);
[[nodiscard]] std::string toUtf16(std::string_view utf8, std::endian order);

} // namespace kifolio
