#include "core/formats/tag_values.h"

#include "core/base/ascii.h"

#include <array>

namespace kifolio {
namespace {

struct DateFields {
    std::array<std::string_view, 3> numbers; ///< Runs of digits and question marks.
    std::size_t count = 0;
    int namedMonth = 0;
};

int monthNamed(std::string_view word)
{
    constexpr std::array<std::string_view, 12> names = {"january",   "february", "march",    "april",
                                                        "may",       "june",     "july",     "august",
                                                        "september", "october",  "november", "december"};
    const std::string lower = lowered(word);
    const auto found = std::ranges::find_if(names, [&](std::string_view name) { return name.starts_with(lower); });
    return word.size() < 3 || found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

DateFields dateFields(std::string_view text)
{
    const auto isNumeric = [](char c) { return isDigit(c) || c == '?'; };
    DateFields fields;
    while (!text.empty() && fields.count < fields.numbers.size()) {
        const std::string_view number(text.begin(), std::ranges::find_if_not(text, isNumeric));
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, isLetter));
        if (!number.empty())
            fields.numbers[fields.count++] = number;
        else if (!word.empty() && fields.namedMonth == 0)
            fields.namedMonth = monthNamed(word);
        text.remove_prefix(std::max<std::size_t>({number.size(), word.size(), 1}));
    }
    return fields;
}

int numberOrZero(std::string_view text)
{
    return toNumber(text).value_or(0);
}

Date checkedDate(std::string_view yearText, int month, int day)
{
    const int year = yearText.size() == 4 ? numberOrZero(yearText) : 0;
    if (year == 0 || month > 12)
        month = 0;
    if (month == 0 || day > 31)
        day = 0;
    return {static_cast<std::uint16_t>(year), static_cast<std::uint8_t>(month), static_cast<std::uint8_t>(day)};
}

/// In lower case without spaces, every kind of dash as "-" and every half as "h".
std::string resultKey(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, char>, 11> spellings{{{"1/2", 'h'},
                                                                           {"½", 'h'},
                                                                           {"0.5", 'h'},
                                                                           {"0,5", 'h'},
                                                                           {"‐", '-'},
                                                                           {"‑", '-'},
                                                                           {"–", '-'},
                                                                           {"—", '-'},
                                                                           {"−", '-'},
                                                                           {":", '-'},
                                                                           {"/", '-'}}};
    std::string key;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(spellings, [&](const auto& s) { return text.starts_with(s.first); });
        if (!isSpace(text.front()))
            key.push_back(found == spellings.end() ? toLower(text.front()) : found->second);
        text.remove_prefix(found == spellings.end() ? 1 : found->first.size());
    }
    return key;
}

} // namespace

Date parseDate(std::string_view text)
{
    // SGF lists the further days of a game: "1987-03,04" is March and April.
    if (text.size() > 7 && text[4] == '-' && (text[7] == ',' || text[7] == '.' || text[7] == '~'))
        text = text.substr(0, 7);
    const auto [numbers, count, namedMonth] = dateFields(text);
    const auto [first, second, third] = numbers;
    if (first.size() == 8)
        return checkedDate(first.substr(0, 4), numberOrZero(first.substr(4, 2)), numberOrZero(first.substr(6)));
    const int a = numberOrZero(first);
    const int b = numberOrZero(second);
    if (first.size() == 4)
        return namedMonth != 0 ? checkedDate(first, namedMonth, b) : checkedDate(first, b, numberOrZero(third));
    if (second.size() == 4)
        return namedMonth != 0 ? checkedDate(second, namedMonth, a) : checkedDate(second, a, 0);
    if (namedMonth != 0)
        return checkedDate(third, namedMonth, a);
    // Those who write a date with dots put the day first.
    if (a > 12 || a == b || (b <= 12 && text.find('.') != std::string_view::npos))
        return checkedDate(third, b, a);
    return b > 12 ? checkedDate(third, a, b) : checkedDate(third, 0, 0);
}

std::optional<GameResult> parseResult(std::string_view text)
{
    using enum GameResult;
    for (const GameResult result : {WhiteWon, Draw, BlackWon, Unknown}) {
        if (text == resultText(result))
            return result;
    }
    constexpr std::array<std::pair<std::string_view, GameResult>, 20> meanings{
        {{"1-0", WhiteWon},       {"1-o", WhiteWon},       {"+--", WhiteWon}, {"+-", WhiteWon},  {"1-0ff", WhiteWon},
         {"whitewins", WhiteWon}, {"0-1", BlackWon},       {"o-1", BlackWon}, {"--+", BlackWon}, {"-+", BlackWon},
         {"0-1ff", BlackWon},     {"blackwins", BlackWon}, {"h-h", Draw},     {"h", Draw},       {"=", Draw},
         {"=-=", Draw},           {"draw", Draw},          {"drawn", Draw},   {"remis", Draw},   {"*", Unknown}}};
    const std::string key = resultKey(text);
    const auto found = std::ranges::find_if(meanings, [&](const auto& meaning) { return meaning.first == key; });
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint16_t> parseRating(std::string_view text)
{
    text = trimmed(text);
    const auto rating = toNumber<std::uint16_t>({text.begin(), std::ranges::find_if_not(text, isDigit)});
    return rating == 0 ? std::nullopt : rating;
}

} // namespace kifolio
