#include "core/text/decode.h"

#include "core/base/ascii.h"
#include "core/text/code_page.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace kifolio {
namespace {

icu::LocalUConverterPointer openConverter(const char* name)
{
    UErrorCode status = U_ZERO_ERROR;
    return icu::LocalUConverterPointer(ucnv_open(name, &status));
}

/// Cuts off the next word or separator. No double-byte page has a byte below '0' inside a character.
std::string_view takeWord(std::string_view& bytes)
{
    const auto isSeparator = [](char c) { return isAscii(c) && c < '0'; };
    const auto size = static_cast<std::size_t>(std::ranges::find_if(bytes, isSeparator) - bytes.begin());
    const std::string_view word = bytes.substr(0, std::max<std::size_t>(size, 1));
    bytes.remove_prefix(word.size());
    return word;
}

std::string fromWestern(std::string_view bytes)
{
    constexpr std::u16string_view from80To9F = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = utf8Length(bytes);
        const auto byte = static_cast<unsigned char>(bytes.front());
        if (length > 0)
            text.append(bytes.substr(0, length));
        else
            appendUtf8(text, byte < 0xA0 ? from80To9F[byte - 0x80] : byte);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

/// One double-byte character in ten is also well-formed UTF-8, for a letter that would hardly stand alone.
bool isUtf8ByChance(std::string_view word)
{
    const auto isEvidence = [](char c) { return isLetter(c) || static_cast<unsigned char>(c) >= 0xE0; };
    return !isAscii(word) && word.size() <= 6 && std::ranges::none_of(word, isEvidence);
}

icu::UnicodeString readIn(std::string_view bytes, UConverter& converter)
{
    UErrorCode status = U_ZERO_ERROR;
    return {bytes.data(), static_cast<int>(bytes.size()), &converter, status};
}

/// Whether it would pass for a word of an alphabet other than the Latin: letters, and no capital after the first.
bool isWordIn(std::string_view word, UConverter& converter)
{
    // These begin UTF-8's Western signs and Cyrillic letters, and no short word of a page that could be taken for them.
    if (word.find_first_of("\xC2\xC3\xD0\xD1") != std::string_view::npos)
        return false;
    const icu::UnicodeString read = readIn(word, converter);
    for (int at = 0, letters = 0; at < read.length(); ++at) {
        const char16_t unit = read[at];
        if (unit < 0x80 ? u_isalpha(unit) : !(letters++ == 0 ? u_isalpha(unit) : u_islower(unit)))
            return false;
    }
    return true;
}

/// Short words of a single-byte page can be well-formed UTF-8: "ход" in DOS 866, "Ні" in Windows-1251, "её" in KOI8-R.
bool hasTrueUtf8(std::string_view bytes, UConverter& converter)
{
    while (!bytes.empty()) {
        if (const std::string_view word = takeWord(bytes); !isAscii(word) && isUtf8(word) && !isWordIn(word, converter))
            return true;
    }
    return false;
}

// Whole words are kept or converted, because part of a legacy word can look like UTF-8: "Пё" in Windows-1251 does.
std::string fromCodePage(std::string_view bytes, UConverter& converter)
{
    const bool isDoubleByte = ucnv_getMaxCharSize(&converter) > 1;
    std::string text;
    if (isDoubleByte && isUtf8(bytes))
        return std::string(bytes);
    if (!isDoubleByte && !hasTrueUtf8(bytes, converter))
        return readIn(bytes, converter).toUTF8String(text);
    while (!bytes.empty()) {
        const std::string_view word = takeWord(bytes);
        if (isUtf8(word) && !(isDoubleByte && isUtf8ByChance(word))) {
            text.append(word);
            continue;
        }
        readIn(word, converter).toUTF8String(text);
    }
    return text;
}

std::string legacyWords(std::string_view bytes)
{
    constexpr std::size_t enough = 4096;
    std::string sample;
    while (!bytes.empty() && sample.size() < enough) {
        if (const std::string_view word = takeWord(bytes); !isUtf8(word))
            sample.append(word.substr(0, enough)).push_back(' ');
    }
    return sample;
}

} // namespace

bool isKnownEncoding(const std::string& name)
{
    return !name.empty() && openConverter(name.c_str()).isValid();
}

std::string toUtf8(std::string_view bytes, const std::string& encoding)
{
    if (encoding.empty() ? isUtf8(bytes) : isAscii(bytes))
        return std::string(bytes);
    const std::string name = encoding.empty() ? legacyEncodingOf(bytes) : encoding;
    if (name == westernCodePage)
        return fromWestern(bytes);
    const auto converter = openConverter(name.c_str());
    return converter.isValid() ? fromCodePage(bytes, *converter) : fromWestern(bytes);
}

std::string legacyEncodingOf(std::string_view bytes)
{
    return std::string(guessCodePage(legacyWords(bytes)));
}

std::string convertedToUtf8(std::string_view bytes, const std::string& encoding)
{
    std::string text;
    if (const auto converter = openConverter(encoding.c_str()); converter.isValid()) {
        UErrorCode status = U_ZERO_ERROR;
        icu::UnicodeString converted(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
        // ICU marks a lone bad byte with the control character SUB.
        converted.findAndReplace(u'\x1A', u'\uFFFD').toUTF8String(text);
    }
    return text;
}

} // namespace kifolio
