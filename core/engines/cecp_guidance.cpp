#include "core/engines/cecp_guidance.h"

#include "core/base/ascii.h"
#include "core/rules/rules.h"

namespace kifolio {
namespace {

std::vector<Guidance::Spot> readColourFen(std::string_view fen, BoardSize size)
{
    constexpr std::string_view colours = "YRMBCGWDT";
    std::vector<Guidance::Spot> spots;
    int rank = size.ranks;
    for (std::string_view row : split(fen, '/')) {
        if (--rank < 0)
            break;
        for (int file = 0; !row.empty() && file < size.files;) {
            const std::string_view digits{row.begin(), std::ranges::find_if_not(row, isDigit)};
            if (const std::size_t colour = colours.find(toUpper(row.front())); colour != std::string_view::npos) {
                spots.push_back({{static_cast<std::uint8_t>(file), static_cast<std::uint8_t>(rank)},
                                 static_cast<Guidance::Spot::Colour>(colour),
                                 isUpper(row.front())});
            }
            file += digits.empty() ? 1 : toNumber<std::uint8_t>(digits).value_or(255);
            row.remove_prefix(std::max<std::size_t>(digits.size(), 1));
        }
    }
    return spots;
}

std::vector<PieceType> readChoice(std::string_view letters, const Rules& rules)
{
    std::vector<PieceType> types;
    while (!letters.empty()) {
        std::size_t size = letters.front() == '+' ? 2 : 1;
        size += size < letters.size() && (letters[size] == '\'' || letters[size] == '!') ? 1 : 0;
        const std::string_view letter = letters.substr(0, size);
        if (const auto kind = std::ranges::find(rules.pieces(), letter, &PieceKind::letter);
            kind != rules.pieces().end())
            types.push_back(static_cast<PieceType>(kind - rules.pieces().begin()));
        letters.remove_prefix(letter.size());
    }
    return types;
}

} // namespace

bool readCecpGuidance(std::string_view command, std::string_view argument, const Rules& rules, Guidance& guidance)
{
    constexpr std::size_t mostClicks = 100;
    if (command == "highlight") {
        guidance.spots = readColourFen(argument, rules.board().size);
    } else if (command == "choice") {
        guidance.choice = readChoice(argument, rules);
    } else if (command == "click") {
        const auto square = rules.parseSquare(argument.substr(0, argument.find(',')));
        if (square && guidance.clicks.size() < mostClicks)
            guidance.clicks.push_back({*square, argument.ends_with(',')});
    } else {
        return false;
    }
    return true;
}

bool readCecpDescription(std::string_view command, std::string_view argument, GameDescription& description)
{
    constexpr std::size_t longest = 1 << 16;
    const std::vector<std::string_view> parts = words(argument);
    if (command == "setup") {
        description.setup = argument.substr(0, longest);
    } else if (command == "piece" && parts.size() == 2 && description.men.size() < longest) {
        description.men += fmt::format("{}{}:{}", description.men.empty() ? "" : ";",
                                       parts[0].substr(0, parts[0].find('&')), parts[1]);
    } else {
        return false;
    }
    return true;
}

} // namespace kifolio
