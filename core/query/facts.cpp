#include "core/query/facts.h"

#include "core/base/ascii.h"
#include "core/query/traced_facts.h"

namespace kifolio {
namespace {

/// The number in "5k" or in the title "22nd Honinbo" is no rating.
std::uint16_t ratingIn(std::string_view strength, Rank rank)
{
    const std::uint16_t rating = parseRating(strength).value_or(0);
    return rank != Rank::Unknown || (rating < 100 && !std::ranges::all_of(strength, isDigit)) ? 0 : rating;
}

} // namespace

GameFacts factsOf(const PackedGame& game)
{
    thread_local LineTrace trace;
    return factsOf(game, trace);
}

GameFacts factsOf(const PackedGame& game, LineTrace& trace)
{
    const GameInfo& info = game.info;
    const NotesSummary notes = summarize(game.notes);
    const std::string_view white = info.header(Header::WhiteStrength);
    const std::string_view black = info.header(Header::BlackStrength);
    const Rank whiteRank = parseRank(white);
    const Rank blackRank = parseRank(black);
    GameFacts facts{.date = dateOf(info),
                    .whiteElo = ratingIn(white, whiteRank),
                    .blackElo = ratingIn(black, blackRank),
                    .eco = ecoCode(info.header(Header::Eco)),
                    .komi = komiOf(info),
                    .whiteRank = whiteRank,
                    .blackRank = blackRank,
                    .result = info.result,
                    .hasLine = info.rules != nullptr,
                    .isAnnotated = notes.total() > 0,
                    .hasVariations = notes.variationNodes > 0,
                    .isDamaged = info.isDamaged()};
    if (info.rules) {
        info.rules->traceLine(game.line(), trace);
        facts.board = info.rules->board().size;
        facts.plies = trace.moves;
        facts.finalMen = trace.finalMen;
    }
    return facts;
}

Date dateOf(const GameInfo& info)
{
    const Date date = parseDate(info.header(Header::Date));
    // Lichess's monthly databases have no Date tag.
    return date.year != 0 ? date : parseDate(info.tag("UTCDate"));
}

std::uint16_t ecoCode(std::string_view text)
{
    text = trimmed(text);
    if (text.size() < 3 || toUpper(text[0]) < 'A' || toUpper(text[0]) > 'E' || !isDigit(text[1]) || !isDigit(text[2]))
        return 0;
    return static_cast<std::uint16_t>((toUpper(text[0]) - 'A') * 100 + (text[1] - '0') * 10 + (text[2] - '0') + 1);
}

std::string ecoText(std::uint16_t code)
{
    return code == 0 ? std::string{} : fmt::format("{:c}{:02}", 'A' + (code - 1) / 100, (code - 1) % 100);
}

std::string dateText(Date date)
{
    if (date.year == 0)
        return {};
    const std::string text = fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
    return text.substr(0, date.month == 0 ? 4 : date.day == 0 ? 7 : text.size());
}

std::vector<std::uint32_t> roundNumbers(std::string_view text)
{
    std::vector<std::uint32_t> numbers;
    for (const std::string_view part : split(trimmed(text), '.')) {
        const auto number = toNumber<std::uint32_t>(part);
        if (!number)
            break;
        numbers.push_back(*number);
    }
    return numbers;
}

bool isPlaceholder(std::string_view value)
{
    return value.find_first_not_of("?-. ") == std::string_view::npos;
}

} // namespace kifolio
