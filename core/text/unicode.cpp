#include "core/text/unicode.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace kifolio {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

struct Decoded {
    char32_t character = replacementCharacter;
    std::size_t length = 0;
};

Decoded firstCharacter(std::string_view bytes)
{
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), U8_MAX_LENGTH));
    int length = 0;
    UChar32 character = -1;
    if (size > 0)
        U8_NEXT(data, length, size, character);
    return character < 0 ? Decoded{} : Decoded{static_cast<char32_t>(character), static_cast<std::size_t>(length)};
}

} // namespace

bool isAscii(std::string_view bytes)
{
    std::uint64_t seen = 0;
    for (std::uint64_t eight = 0; bytes.size() >= sizeof eight; bytes.remove_prefix(sizeof eight)) {
        std::memcpy(&eight, bytes.data(), sizeof eight);
        seen |= eight;
    }
    for (const char c : bytes)
        seen |= static_cast<unsigned char>(c);
    return (seen & 0x8080808080808080) == 0;
}

std::size_t utf8Length(std::string_view bytes)
{
    return firstCharacter(bytes).length;
}

bool isUtf8(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::size_t length = isAscii(bytes.front()) ? 1 : utf8Length(bytes);
        if (length == 0)
            return false;
        bytes.remove_prefix(length);
    }
    return true;
}

void appendUtf8(std::string& out, char32_t character)
{
    if (character < 0x80) {
        out.push_back(static_cast<char>(character));
        return;
    }
    const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    out.push_back(static_cast<char>(0xFF80U >> trailing | character >> (6 * trailing)));
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6)
        out.push_back(static_cast<char>(0x80 | (character >> shift & 0x3F)));
}

std::size_t appendFromUtf16(std::string& out, std::string_view bytes, std::endian order)
{
    const std::size_t high = order == std::endian::big ? 0 : 1;
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) << 8 | static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::size_t at = 0;
    for (; at + 2 <= bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (U16_IS_LEAD(character)) {
            if (at + 4 > bytes.size())
                break;
            if (const char32_t trail = unitAt(at + 2); U16_IS_TRAIL(trail)) {
                character = U16_GET_SUPPLEMENTARY(character, trail);
                at += 2;
            }
        }
        appendUtf8(out, U_IS_SURROGATE(character) ? replacementCharacter : character);
    }
    return at;
}

std::string toUtf16(std::string_view utf8, std::endian order)
{
    std::string out;
    const auto appendUnit = [&](char32_t unit) {
        out.push_back(static_cast<char>(order == std::endian::big ? unit >> 8 : unit));
        out.push_back(static_cast<char>(order == std::endian::big ? unit : unit >> 8));
    };
    while (!utf8.empty()) {
        const auto [character, length] = firstCharacter(utf8);
        if (character > 0xFFFF)
            appendUnit(U16_LEAD(character));
        appendUnit(character > 0xFFFF ? U16_TRAIL(character) : character);
        utf8.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return out;
}

} // namespace kifolio
