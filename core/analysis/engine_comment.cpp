#include "core/analysis/engine_comment.h"

#include "core/base/ascii.h"

#include <charconv>
#include <cmath>

namespace kifolio {
namespace {

/// The next word, without the blanks before it. `rest` is left at its end.
std::string_view takeWord(std::string_view& rest)
{
    const std::size_t start = std::min(rest.find_first_not_of(" \n"), rest.size());
    const std::string_view word = rest.substr(start, rest.find_first_of(" \n,", start) - start);
    rest.remove_prefix(start + word.size());
    return word;
}

std::optional<EngineComment> readScoreAndDepth(std::string_view prose, Side mover)
{
    std::string_view rest = prose;
    const std::string_view word = takeWord(rest);
    const std::size_t slash = word.find('/');
    const std::string_view score = word.substr(0, slash);
    // "1/2" and "5.5/9" are results.
    const bool isScore = score.find('M') != score.npos || (score.size() > 3 && score[score.size() - 3] == '.');
    if (slash == word.npos || !isScore || !toNumber<int>(word.substr(slash + 1)))
        return std::nullopt;
    EngineComment comment{pawnsIn(score, mover)};
    if (!comment.evaluation)
        return std::nullopt;
    std::string_view afterTime = rest;
    const std::string_view time = takeWord(afterTime);
    // An option of XBoard's writes the clock instead, with a sign.
    const bool isClock = time.starts_with('+') || time.starts_with('-');
    if (const auto seconds = isClock ? decimalIn(time) : secondsIn(time); seconds && !time.ends_with('.')) {
        (isClock ? comment.secondsLeft : comment.secondsUsed) = seconds;
        rest = afterTime;
    }
    comment.size = prose.size() - rest.size() + (rest.starts_with(',') ? 1 : 0);
    return comment;
}

std::optional<EngineComment> readNamedValues(std::string_view prose)
{
    EngineComment comment;
    bool isKnown = false;
    const auto inSeconds = [](std::string_view value) {
        const auto milliseconds = toNumber<std::uint32_t>(value);
        return milliseconds ? std::optional(*milliseconds / 1000.0) : secondsIn(value);
    };
    while (comment.size < prose.size()) {
        const std::size_t end = std::min(prose.find(',', comment.size), prose.size());
        const std::string_view item = trimmed(prose.substr(comment.size, end - comment.size));
        const std::string_view name = item.substr(0, item.find('='));
        if (item != "book" && (name == item || name.size() > 3))
            break;
        const std::string_view value = item.substr(std::min(name.size() + 1, item.size()));
        if (name == "wv")
            comment.evaluation = pawnsIn(value, Side::White);
        else if (name == "mt")
            comment.secondsUsed = inSeconds(value);
        else if (name == "tl")
            comment.secondsLeft = inSeconds(value);
        isKnown = isKnown || name == "wv" || name == "mb";
        comment.size = std::min(end + 1, prose.size());
    }
    return isKnown ? std::optional(comment) : std::nullopt;
}

} // namespace

std::optional<EngineComment> readEngineComment(std::string_view prose, Side mover)
{
    const auto comment = readScoreAndDepth(prose, mover);
    return comment ? comment : readNamedValues(prose);
}

std::optional<double> decimalIn(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed);
    constexpr double largest = 1e7;
    const bool isWhole = error == std::errc{} && end == text.data() + text.size();
    return isWhole && std::abs(value) <= largest ? std::optional(value) : std::nullopt;
}

std::optional<double> secondsIn(std::string_view text)
{
    if (text.ends_with('s'))
        text.remove_suffix(1);
    if (text.empty() || std::ranges::count(text, ':') > 2)
        return std::nullopt;
    double seconds = 0;
    for (const std::string_view part : split(text, ':')) {
        const auto value = decimalIn(part);
        if (!value || *value < 0)
            return std::nullopt;
        seconds = 60 * seconds + *value;
    }
    return seconds;
}

std::optional<Evaluation> pawnsIn(std::string_view text, Side side)
{
    const Side leader = text.starts_with('-') ? opponent(side) : side;
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.starts_with('M')) {
        // Cutechess counts plies.
        const auto plies = toNumber<std::uint16_t>(text.substr(1));
        return plies ? std::optional<Evaluation>(Mate{leader, (*plies + 1) / 2}) : std::nullopt;
    }
    const auto pawns = decimalIn(text);
    if (!pawns || *pawns < 0)
        return std::nullopt;
    constexpr int mateScore = 100'000;
    const auto centipawns = static_cast<int>(std::lround(*pawns * 100));
    if (centipawns >= mateScore && centipawns < mateScore + 1000)
        return Mate{leader, centipawns - mateScore};
    return Centipawns{leader == Side::White ? centipawns : -centipawns};
}

} // namespace kifolio
