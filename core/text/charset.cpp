#include "core/text/charset.h"

#include "core/base/ascii.h"
#include "core/text/code_page.h"
#include "core/text/decode.h"
#include "core/text/unicode.h"

#include <array>

namespace kifolio {
namespace {

constexpr std::string_view japanesePage = "windows-31j";
constexpr std::string_view chinesePage = "GB18030";
constexpr std::string_view koreanPage = "windows-949";
constexpr std::string_view taiwanesePage = "windows-950";

/// The usual words of Go and the commonest surnames. They tell these encodings apart where two names are all there is.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> goVocabulary{{
    {chinesePage, "黑白棋段级胜负盘目先手方局赛杯第届轮战围的是不了在有这子国李王张刘陈杨周朴金赵马常古"},
    {koreanPage, "흑백단급승패집불계수국기전회배제바둑한원선의이는을다김박최조정강신"},
    {japanesePage, "黒白碁棋段級勝目半手先番局戦第期回本因坊名人のはにをがでとす山田井林藤川"},
    {taiwanesePage, "黑白棋段級勝負盤目先手方局賽盃第屆輪戰圍的是不了在有這子國李王張劉陳楊周林"},
    {"EUC-JP", "黒白碁棋段級勝目半手先番局戦第期回本因坊名人山田井林藤川"},
}};

bool hasShifts(std::string_view bytes)
{
    return bytes.find("\x1B$") != std::string_view::npos;
}

struct Utf8Census {
    std::size_t high = 0;    ///< All bytes that are not ASCII.
    std::size_t inPairs = 0; ///< Those in well-formed characters of two bytes, which arise by chance too.
    std::size_t inLonger = 0;
};

Utf8Census utf8Census(std::string_view bytes)
{
    Utf8Census census;
    while (!bytes.empty()) {
        const std::size_t length = isAscii(bytes.front()) ? 1 : std::max<std::size_t>(utf8Length(bytes), 1);
        census.high += isAscii(bytes.front()) ? 0 : length;
        if (length > 1)
            (length == 2 ? census.inPairs : census.inLonger) += length;
        bytes.remove_prefix(length);
    }
    return census;
}

/// The words that have high bytes, with spaces between them. Brackets part words, unless they may be trail bytes.
std::string highWords(std::string_view bytes)
{
    constexpr std::size_t enough = 4096;
    std::string sample;
    std::size_t start = 0;
    std::size_t highRun = 0;
    for (std::size_t at = 0; at <= bytes.size() && sample.size() < enough; ++at) {
        const char c = at < bytes.size() ? bytes[at] : ' ';
        const bool mayBeTrail = highRun % 2 == 1 && at + 1 < bytes.size() && !isAscii(bytes[at + 1]);
        highRun = isAscii(c) ? 0 : highRun + 1;
        if (!isAscii(c) || (c >= '0' && c != '[' && c != ']') || (c >= '0' && mayBeTrail))
            continue;
        if (const std::string_view word = bytes.substr(start, at - start); !isAscii(word))
            sample.append(word.substr(0, enough)).push_back(' ');
        start = at + 1;
    }
    return sample;
}

std::string_view charsetByVocabulary(std::string_view sample)
{
    std::string_view best;
    int bestScore = 1;
    for (const auto& [charset, vocabulary] : goVocabulary) {
        const std::string text = convertedToUtf8(sample, std::string(charset));
        int characters = 0;
        int score = 0;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view character = rest.substr(0, utf8Length(rest));
            rest.remove_prefix(character.size());
            if (character.size() == 1)
                continue;
            ++characters;
            score += character == "\uFFFD" ? -1 : vocabulary.find(character) != std::string_view::npos ? 1 : 0;
        }
        if (score > bestScore && score * 12 >= characters) {
            best = charset;
            bestScore = score;
        }
    }
    return best;
}

std::string repairedUtf8(std::string_view bytes)
{
    std::string text;
    while (!bytes.empty()) {
        std::size_t length = utf8Length(bytes);
        if (length > 0) {
            text.append(bytes.substr(0, length));
        } else {
            // Fox's archive has "?" in place of single bytes.
            const auto expected = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
            for (length = 1; length < std::min({expected, bytes.size(), std::size_t{4}}) &&
                             (bytes[length] == '?' || (bytes[length] & 0xC0) == 0x80);)
                ++length;
            text.append("\uFFFD");
        }
        bytes.remove_prefix(length);
    }
    return text;
}

} // namespace

std::string widenedCharset(std::string_view declared)
{
    std::string key = lowered(declared);
    std::erase_if(key, [](char c) { return !isLetter(c) && !isDigit(c); });
    const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, key) != names.end();
    };
    if (key.starts_with("gb") || isOneOf({"euccn", "cp936", "windows936"}))
        return std::string(chinesePage);
    if (key.starts_with("ksc") || isOneOf({"euckr", "cp949", "uhc"}))
        return std::string(koreanPage);
    if (isOneOf({"shiftjis", "sjis", "xsjis", "mskanji", "cp932"}))
        return std::string(japanesePage);
    if (isOneOf({"big5", "cp950"}))
        return std::string(taiwanesePage);
    if (isOneOf({"iso88591", "latin1", "ascii", "usascii", "windows1252", "cp1252"}))
        return std::string(westernCodePage);
    if (key == "utf8")
        return std::string(utf8Charset);
    const std::string name(trimmed(declared));
    constexpr std::string_view syntax = "(;B[a+\\])";
    // ICU passes over whatever in a name is no letter or digit, but messages show the name.
    return isAscii(name) && isKnownEncoding(name) && convertedToUtf8(syntax, name) == syntax ? name : std::string{};
}

bool isPlainAscii(std::string_view bytes)
{
    return isAscii(bytes) && !hasShifts(bytes);
}

std::string chooseCharset(std::string_view bytes, std::string_view declared, const std::string& chosen)
{
    std::string named = widenedCharset(chosen.empty() ? declared : chosen);
    if (isAscii(bytes)) {
        const bool namesShifts = trailBytesOf(named) == TrailBytes::Iso2022;
        return !hasShifts(bytes) ? std::string(utf8Charset) : namesShifts ? named : "ISO-2022-JP";
    }
    const auto [high, inPairs, inLonger] = utf8Census(bytes);
    // A short text in a double-byte encoding can be well-formed UTF-8 by chance, but hardly in longer characters.
    if (high == inPairs + inLonger)
        return inLonger == 0 && trailBytesOf(named) != TrailBytes::None ? named : std::string(utf8Charset);
    if (!chosen.empty() && !named.empty())
        return named;
    if (inLonger * 2 > high || (named == utf8Charset && (inLonger + inPairs) * 4 > high * 3))
        return std::string(utf8Charset);
    // Programs write these two by default, whatever the text is in.
    if (!named.empty() && named != utf8Charset && named != westernCodePage)
        return named;
    const std::string sample = highWords(bytes);
    if (const std::string_view page = charsetByVocabulary(sample); !page.empty())
        return std::string(page);
    const std::string_view guess = guessCodePage(sample);
    return named == westernCodePage && (guess == "windows-1250" || guess == "windows-1254") ? named
                                                                                            : std::string(guess);
}

std::string decodeCharset(std::string_view bytes, const std::string& charset)
{
    if (charset == utf8Charset)
        return isUtf8(bytes) ? std::string(bytes) : repairedUtf8(bytes);
    return charset == westernCodePage ? toUtf8(bytes, charset) : convertedToUtf8(bytes, charset);
}

TrailBytes trailBytesOf(const std::string& charset)
{
    const std::string name = lowered(charset);
    if (charset == japanesePage)
        return TrailBytes::ShiftJis;
    if (charset == chinesePage || charset == koreanPage || charset == taiwanesePage || name.starts_with("big5"))
        return TrailBytes::DoubleByte;
    return name.find("2022") != std::string::npos ? TrailBytes::Iso2022 : TrailBytes::None;
}

std::size_t characterLength(std::string_view bytes, TrailBytes trails)
{
    if (trails == TrailBytes::Iso2022) {
        if (!bytes.starts_with("\x1B$"))
            return 1;
        return std::min(bytes.find_first_of("\x1B\r\n", 1), bytes.size());
    }
    const auto lead = static_cast<unsigned char>(bytes.front());
    const bool isHalfWidthKana = trails == TrailBytes::ShiftJis && lead >= 0xA0 && lead <= 0xDF;
    const bool isLead = trails != TrailBytes::None && lead > 0x80 && lead < 0xFF && !isHalfWidthKana;
    return isLead && bytes.size() > 1 && static_cast<unsigned char>(bytes[1]) >= '0' ? 2 : 1;
}

} // namespace kifolio
