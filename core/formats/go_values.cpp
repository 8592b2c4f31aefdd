#include "core/formats/go_values.h"

#include "core/base/ascii.h"

#include <cmath>

namespace kifolio {
namespace {

using Spellings = std::initializer_list<std::string_view>;

bool beginsWithAny(std::string_view text, Spellings spellings)
{
    return std::ranges::any_of(spellings, [&](std::string_view spelling) { return text.starts_with(spelling); });
}

std::size_t firstMention(std::string_view text, Spellings spellings)
{
    std::size_t first = std::string_view::npos;
    for (const std::string_view spelling : spellings)
        first = std::min(first, text.find(spelling));
    return first;
}

bool mentionsAny(std::string_view text, Spellings spellings)
{
    return firstMention(text, spellings) != std::string_view::npos;
}

/// Takes a number in Chinese numerals off the front; 0 if there is none.
int takeChineseNumber(std::string_view& text)
{
    constexpr std::string_view numerals = "初一二三四五六七八九十";
    constexpr std::size_t width = 3;
    int number = 0;
    for (; text.size() >= width && number < 100; text.remove_prefix(width)) {
        const std::size_t at = numerals.find(text.substr(0, width));
        if (at == std::string_view::npos || at % width != 0)
            break;
        const int digit = std::max(1, static_cast<int>(at / width));
        number = digit == 10 ? std::max(number, 1) * 10 : number + digit;
    }
    return number;
}

Rank rankAbove(Rank lowest, int steps, int count)
{
    return steps < 0 || steps >= count ? Rank::Unknown : static_cast<Rank>(static_cast<int>(lowest) + steps);
}

/// `unit` is what follows the number, in lower case.
Rank rankWithUnit(int number, std::string_view unit, bool danIsProfessional)
{
    unit.remove_prefix(std::min(unit.find_first_not_of(" -"), unit.size()));
    const std::string_view word(unit.begin(), std::ranges::find_if_not(unit, isLetter));
    if (word == "k" || word == "kyu" || word == "gup" || beginsWithAny(unit, {"级", "級", "급"}))
        return rankAbove(Rank::Kyu30, 30 - number, 30);
    const bool isDan = word == "d" || word == "dan" || word == "a" || beginsWithAny(unit, {"段", "단"});
    if (word == "p" || word == "pro" || (isDan && danIsProfessional))
        return rankAbove(Rank::Pro1, number - 1, 9);
    return isDan ? rankAbove(Rank::Dan1, number - 1, 9) : Rank::Unknown;
}

} // namespace

Rank parseRank(std::string_view text)
{
    if (std::ranges::all_of(text, isDigit))
        return Rank::Unknown;
    const std::string lower = lowered(trimmed(text));
    const bool isAmateur = mentionsAny(lower, {"ama", "アマ", "业余", "業餘", "아마"});
    const bool isProfessional = mentionsAny(lower, {"pro", "プロ", "职业", "職業", "프로"}) ||
                                (lower.size() > 1 && lower[0] == 'p' && isDigit(lower[1]));
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, isDigit));
        rest.remove_prefix(digits.size());
        const int number = digits.empty() ? takeChineseNumber(rest) : toNumber(digits).value_or(0);
        if (const Rank rank = rankWithUnit(number, rest, isProfessional || (digits.empty() && !isAmateur));
            rank != Rank::Unknown)
            return rank;
        if (digits.empty() && number == 0)
            rest.remove_prefix(1);
    }
    return Rank::Unknown;
}

std::string rankText(Rank rank)
{
    const auto above = [&](Rank lowest) { return static_cast<int>(rank) - static_cast<int>(lowest); };
    if (rank >= Rank::Pro1)
        return fmt::format("{}p", above(Rank::Pro1) + 1);
    if (rank >= Rank::Dan1)
        return fmt::format("{}d", above(Rank::Dan1) + 1);
    return rank == Rank::Unknown ? std::string{} : fmt::format("{}k", -above(Rank::Dan1));
}

std::optional<Komi> parseKomi(std::string_view text)
{
    std::string number(trimmed(text).substr(trimmed(text).starts_with('+') ? 1 : 0));
    std::ranges::replace(number, ',', '.');
    double points = 0;
    const char* const end = number.data() + number.size();
    const auto [stop, error] = std::from_chars(number.data(), end, points, std::chars_format::fixed);
    if (error != std::errc{} || !std::isfinite(points))
        return std::nullopt;
    if (mentionsAny({stop, end}, {"半", "반"}))
        points += std::copysign(0.5, points);
    const bool isInHundredths = std::abs(points) > 200 && std::fmod(points, 25) == 0;
    if (isInHundredths)
        points /= 100;
    const bool hasQuarter = std::abs(std::fmod(points, 0.5)) == 0.25;
    if (std::abs(points) > 2 && std::abs(points) <= 4 && (isInHundredths || hasQuarter))
        points *= 2;
    if (std::abs(points) > 300)
        return std::nullopt;
    return Komi{static_cast<std::int16_t>(std::lround(points * 100))};
}

std::optional<Komi> komiOf(const GameInfo& info)
{
    const std::string_view text = info.header(Header::Komi);
    if (text.empty())
        return std::nullopt;
    // Small values are in hundredths too, which only the name of the program can tell.
    const auto isFox = [](const Tag& tag) { return tag.name == "AP" && tag.value.starts_with("foxwq"); };
    if (const auto whole = toNumber<std::int16_t>(text);
        whole && *whole >= 25 && *whole <= 200 && std::ranges::any_of(info.tags, isFox))
        return Komi{*whole};
    return parseKomi(text);
}

std::string komiText(Komi komi)
{
    return fmt::format("{:g}", komi.points());
}

GameResult parseGoResult(std::string_view text)
{
    std::string key = lowered(text);
    std::erase_if(key, isSpace);
    if (key == "0" || key == "d" || beginsWithAny(key, {"draw", "jigo", "和", "持碁", "ジゴ", "무승부", "빅"}))
        return GameResult::Draw;
    if (key.starts_with("b+") || key.starts_with("w+") || key == "b" || key == "w")
        return key[0] == 'b' ? GameResult::BlackWon : GameResult::WhiteWon;
    // The side that is named first is the subject, as in "294수 흑0.5집승".
    const std::size_t black = firstMention(key, {"black", "bwin", "bwon", "黑", "黒", "흑"});
    const std::size_t white = firstMention(key, {"white", "wwin", "wwon", "白", "백"});
    if (black == white)
        return GameResult::Unknown;
    const bool wins = mentionsAny(key, {"+", "win", "won", "胜", "勝", "승"});
    if (!wins && !mentionsAny(key, {"los", "resigns", "resigned", "负", "負", "패"}))
        return GameResult::Unknown;
    return (black < white) == wins ? GameResult::BlackWon : GameResult::WhiteWon;
}

} // namespace kifolio
