#include "core/formats/sgf_points.h"

#include "core/base/ascii.h"

namespace kifolio::sgf {
namespace {

constexpr int alphabetSize = 26;

int lineOfLetter(char letter)
{
    return isLower(letter) ? letter - 'a' : isUpper(letter) ? letter - 'A' + alphabetSize : -1;
}

char letterOfLine(int line)
{
    return static_cast<char>(line < alphabetSize ? 'a' + line : 'A' + line - alphabetSize);
}

std::optional<Square> ifOnBoard(int file, int rank, BoardSize size)
{
    if (file < 0 || file >= size.files || rank < 0 || rank >= size.ranks)
        return std::nullopt;
    return Square{static_cast<std::uint8_t>(file), static_cast<std::uint8_t>(rank)};
}

} // namespace

std::optional<Square> parsePoint(std::string_view text, BoardSize size)
{
    // Mailers broke long lines anywhere, and some marked the break with "!".
    std::string joined;
    if (text.size() > 2) {
        std::ranges::copy_if(text, std::back_inserter(joined), [](char c) { return !isSpace(c) && c != '!'; });
        text = joined;
    }
    if (text.size() < 2 || !isLetter(text[0]))
        return std::nullopt;
    if (text.size() == 2 && isLetter(text[1]))
        return ifOnBoard(lineOfLetter(text[0]), size.ranks - 1 - lineOfLetter(text[1]), size);
    const char column = toLower(text[0]);
    const int row = toNumber<std::uint8_t>(text.substr(1)).value_or(0);
    return column == 'i' ? std::nullopt : ifOnBoard(column - (column > 'i' ? 'b' : 'a'), row - 1, size);
}

std::vector<Square> parsePoints(std::string_view text, BoardSize size)
{
    const std::size_t colon = text.find(':');
    const auto one = parsePoint(text.substr(0, colon), size);
    const auto other = colon == std::string_view::npos ? one : parsePoint(text.substr(colon + 1), size);
    std::vector<Square> points;
    if (!one || !other)
        return points;
    for (int rank = std::max(one->rank, other->rank); rank >= std::min(one->rank, other->rank); --rank) {
        for (int file = std::min(one->file, other->file); file <= std::max(one->file, other->file); ++file)
            points.push_back({static_cast<std::uint8_t>(file), static_cast<std::uint8_t>(rank)});
    }
    return points;
}

std::string pointText(Square point, BoardSize size)
{
    return {letterOfLine(point.file), letterOfLine(size.ranks - 1 - point.rank)};
}

std::vector<Placement> onClearedBoard(std::vector<Placement> placements, BoardSize size)
{
    std::erase_if(placements, [](const Placement& placement) { return !placement.piece; });
    std::vector<bool> hasStone(std::size_t{size.files} * size.ranks);
    for (const Placement& placement : placements)
        hasStone.at(placement.square.file * size.ranks + placement.square.rank) = true;
    for (std::uint8_t file = 0; file < size.files; ++file) {
        for (std::uint8_t rank = 0; rank < size.ranks; ++rank) {
            if (!hasStone[file * size.ranks + rank])
                placements.push_back({{file, rank}, std::nullopt});
        }
    }
    return placements;
}

} // namespace kifolio::sgf
