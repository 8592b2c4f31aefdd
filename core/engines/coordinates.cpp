#include "core/engines/coordinates.h"

#include "core/base/ascii.h"

#include <fmt/format.h>

namespace kifolio {
namespace {

/// Changes each number in the text, if the dialect counts this board's ranks otherwise than we do.
std::string withRanksShifted(const Rules& rules, std::string_view text, Dialect dialect, int shift)
{
    if (!dialect.isUci || rules.board().rankLabels.front() != "0")
        return std::string(text);
    std::string shifted;
    while (!text.empty()) {
        const std::string_view digits{text.begin(), std::ranges::find_if_not(text, isDigit)};
        const auto number = toNumber<std::uint8_t>(digits);
        shifted += number ? std::to_string(*number + shift) : std::string(1, text.front());
        text.remove_prefix(number ? digits.size() : 1);
    }
    return shifted;
}

} // namespace

std::string coordinateText(const Position& position, const Move& move, Dialect dialect)
{
    if (move.legs.empty())
        return dialect.isUci ? "0000" : "@@@@";
    const Rules& rules = position.rules();
    std::string letter = move.piece ? rules.kindOf(*move.piece).letter : "";
    std::erase(letter, '~');
    std::string text;
    const std::vector<Leg> legs = dialect.kingTakesRook ? move.legs : position.gestures(move).front();
    for (const Leg& leg : legs) {
        text += text.empty() ? "" : ",";
        text += leg.from ? rules.squareName(*leg.from) : (letter.empty() ? "P" : std::exchange(letter, "")) + '@';
        text += rules.squareName(leg.to);
    }
    return withRanksShifted(rules, text, dialect, 1) + (letter.starts_with('+') ? "+" : lowered(letter));
}

std::string engineFen(const Rules& rules, const Setup& setup, Dialect dialect)
{
    std::string fen = rules.setupText(setup);
    const std::vector<std::string_view> written = words(fen);
    std::vector<std::string> fields(written.begin(), written.end());
    if (!dialect.isUci || fields.size() < 4)
        return fen;
    if (fields.size() == 4)
        fields.insert(fields.begin() + 2, {"-", "-"});
    fields[3] = withRanksShifted(rules, fields[3], dialect, 1);
    return fmt::format("{}", fmt::join(fields, " "));
}

std::string fromDialect(const Rules& rules, std::string_view move, Dialect dialect)
{
    return withRanksShifted(rules, move, dialect, -1);
}

} // namespace kifolio
