#include "core/fairy/variant.h"

#include "core/base/ascii.h"

namespace kifolio::fairy {

std::string fileName(int file)
{
    return std::string(file < 26 ? "" : "a") + static_cast<char>('a' + file % 26);
}

std::string uppered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toUpper);
    return result;
}

std::string Variant::cellName(Cell cell) const
{
    return fileName(squareOf(cell).file) + rankName(squareOf(cell).rank);
}

std::optional<int> Variant::fileNamed(std::string_view text) const
{
    if (text.empty() || !isLower(text.back()) || (text.size() > 1 && (text.size() > 2 || text.front() != 'a')))
        return std::nullopt;
    const int file = text.back() - 'a' + (text.size() > 1 ? 26 : 0);
    return file < size.files ? std::optional(file) : std::nullopt;
}

std::optional<int> Variant::rankNamed(std::string_view text) const
{
    const auto number = toNumber<std::uint8_t>(text);
    return number && contains(0, *number - firstRankNumber()) ? std::optional(*number - firstRankNumber())
                                                              : std::nullopt;
}

std::optional<Cell> Variant::cellNamed(std::string_view text) const
{
    const auto digits = std::ranges::find_if(text, isDigit);
    const auto file = fileNamed({text.begin(), digits});
    const auto rank = rankNamed({digits, text.end()});
    return file && rank ? std::optional(cellAt(*file, *rank)) : std::nullopt;
}

std::optional<PieceType> Variant::typeNamed(std::string_view letter) const
{
    const auto found = std::ranges::find_if(
        kinds, [&](const Kind& one) { return one.letter == letter || (!letter.empty() && one.alias == letter); });
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<PieceType>(found - kinds.begin()));
}

} // namespace kifolio::fairy
