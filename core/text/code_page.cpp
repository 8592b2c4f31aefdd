#include "core/text/code_page.h"

#include "core/base/ascii.h"
#include "core/text/unicode.h"

#include <uchardet.h>

#include <array>
#include <memory>

// A game often has no more legacy text than a name or two, which is too little for uchardet: it takes one accented
// letter for Cyrillic. So it is asked only about long text that is plainly not Latin.
namespace kifolio {
namespace {

constexpr std::string_view cyrillicPage = "windows-1251";
constexpr std::string_view greekPage = "windows-1253";

struct ByteRange {
    unsigned char first;
    unsigned char last;

    [[nodiscard]] bool contains(char c) const
    {
        return static_cast<unsigned char>(c) >= first && static_cast<unsigned char>(c) <= last;
    }
};

bool isAmong(char c, std::string_view set)
{
    return set.find(c) != std::string_view::npos;
}

bool hasAny(std::string_view text, std::string_view set)
{
    return text.find_first_of(set) != std::string_view::npos;
}

/// Where a double-byte page keeps its everyday characters and its punctuation.
struct DoubleBytePage {
    std::string_view name;
    std::string_view uchardetName;
    ByteRange letterLeads;
    ByteRange otherLeads;
    ByteRange trails;
};

// Hangul fills a part of the range of Chinese, so it is tried first.
constexpr std::array<DoubleBytePage, 4> doubleBytePages{{
    {"windows-31j", "SHIFT_JIS", {0x88, 0x98}, {0x81, 0x83}, {0x40, 0xFC}},
    {"windows-949", "UHC", {0xB0, 0xC8}, {0xA1, 0xA1}, {0xA1, 0xFE}},
    {"GB18030", "GB18030", {0xB0, 0xD7}, {0xA1, 0xA3}, {0xA1, 0xFE}},
    {"windows-950", "BIG5", {0xA4, 0xC6}, {0xA1, 0xA2}, {0x40, 0xFE}},
}};

bool fitsDoubleBytePage(std::string_view sample, const DoubleBytePage& page)
{
    int common = 0;
    int rare = 0;
    int run = 0;
    int longestRun = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        if (isAscii(sample[i])) {
            run = 0;
            continue;
        }
        const char lead = sample[i++];
        const bool isCommon = (page.letterLeads.contains(lead) || page.otherLeads.contains(lead)) &&
                              i < sample.size() && page.trails.contains(sample[i]);
        ++(isCommon ? common : rare);
        // A pair that ends in ASCII is weaker evidence: “I’m is two of them.
        run = isCommon ? run + (isAscii(sample[i]) ? 2 : 3) : 0;
        longestRun = std::max(longestRun, run);
    }
    return longestRun >= 5 && rare * 10 <= common;
}

/// Whether most of the high bytes stand in runs, as the letters of a whole alphabet do and accents do not.
bool hasOwnAlphabet(std::string_view sample)
{
    std::size_t high = 0;
    std::size_t inRuns = 0;
    for (std::size_t i = 0, run = 0; i < sample.size(); ++i) {
        const bool isHighLetter = ByteRange{0xC0, 0xFF}.contains(sample[i]);
        run = !isHighLetter && !isAmong(sample[i], "\xA8\xB3\xB8\xBA\xBF") ? 0 : run + 1;
        high += isHighLetter ? 1 : 0;
        inRuns += run == 3 ? 3 : run > 3 ? 1 : 0;
    }
    const auto latin = static_cast<std::size_t>(std::ranges::count_if(sample, isLetter));
    return inRuns * 2 > high && inRuns > latin;
}

std::string_view cyrillicOrGreek(std::string_view sample)
{
    // Greek has accents in nearly every word and ends many in ς, where Russian has the rarer ь э ю я ъ ы. The
    // Russian а and р are ΰ, which Greek hardly uses, and π.
    int greek = 0;
    for (const std::string_view word : words(sample)) {
        const auto accents =
            std::ranges::count_if(word.substr(1), [](char c) { return isAmong(c, "\xDC\xDD\xDE\xDF"); });
        if (hasAny(word, "\xE0\xFF"))
            greek -= 2;
        else if (accents > 0 && std::ranges::any_of(word, [](char c) { return ByteRange{0xE1, 0xF9}.contains(c); }))
            greek += 2;
        else if (word.ends_with("\xEF\xF2") || word.ends_with("\xE7\xF2"))
            ++greek;
    }
    return greek > 0 ? greekPage : cyrillicPage;
}

std::string_view askUchardet(std::string_view sample)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    const std::string_view answer = uchardet_get_charset(detector.get());
    const auto page = std::ranges::find(doubleBytePages, answer, &DoubleBytePage::uchardetName);
    return page == doubleBytePages.end() ? std::string_view{} : page->name;
}

bool isCentralEuropeanWord(std::string_view word)
{
    // Chess fonts put figurines and signs at some of these bytes, and then a square follows.
    if (word.size() < 3 || std::ranges::any_of(word, isDigit) || std::ranges::none_of(word, isLetter))
        return false;
    const bool hasCaron = hasAny(word, "\x8A\x8E\x9A\x9E");
    const auto has = [&](std::string_view part) { return word.find(part) != std::string_view::npos; };
    return hasAny(word, "\x8D\x8F\x9D\x9F\xA3\xA5\xAF\xB3\xB9\xBE") || hasAny(word.substr(1), "\xBF") || // ł ą ż ť
           (hasAny(word, "\x8C\x9C") && !has("\x9Cu") && !has("\x8Cu") && !has("\x9Ci")) ||              // ś, not œ
           (hasCaron && hasAny(word, "\xC8\xE6\xE8\xEC\xF8\xF9")) ||                                   // š with č ř
           word.ends_with("i\xE6") || word.ends_with("i\xE8") || has("\xF8\xE1") || has("\xF8\xED") || // -ić, řá
           has("\xE1\xE8") || has("\xED\xE8") || has("\xF1sk");                                        // áč, ńsk
}

bool isTurkishWord(std::string_view word)
{
    // ı İ ş ğ stand where Icelandic has ý Ý þ ð, but in other parts of a word.
    return hasAny(word.substr(0, word.size() - 1), "\xFD\xDD") || hasAny(word.substr(1), "\xFE") ||
           word.find("o\xF0") != std::string_view::npos;
}

} // namespace

std::string_view guessCodePage(std::string_view sample)
{
    const auto high = std::ranges::count_if(sample, [](char c) { return !isAscii(c); });
    const bool isAlphabet = hasOwnAlphabet(sample);
    if (high >= 64 && static_cast<std::size_t>(high) * 2 > sample.size()) {
        if (const std::string_view page = askUchardet(sample); !page.empty())
            return page;
    }
    // Cyrillic capitals alone also pair up as Chinese, which would soon use a byte below them.
    const bool isAllCapitals = isAlphabet && high >= 6 && std::ranges::all_of(sample, [](char c) {
                                   return isAscii(c) || ByteRange{0xC0, 0xDF}.contains(c);
                               });
    for (const DoubleBytePage& page : doubleBytePages) {
        if (!isAllCapitals && fitsDoubleBytePage(sample, page))
            return page.name;
    }
    if (isAlphabet)
        return cyrillicOrGreek(sample);
    const std::vector<std::string_view> all = words(sample);
    if (std::ranges::any_of(all, isCentralEuropeanWord))
        return "windows-1250";
    const bool hasAcutes = hasAny(sample, "\xC1\xCD\xD3\xDA\xE1\xE6\xED\xF3\xFA");
    return !hasAcutes && std::ranges::any_of(all, isTurkishWord) ? "windows-1254" : westernCodePage;
}

} // namespace kifolio
