#include "core/rules/setup.h"

#include "core/base/ascii.h"

namespace kifolio {

std::optional<BoardSize> parseBoardSize(std::string_view text)
{
    const std::size_t by = text.find('x');
    const auto files = toNumber<std::uint8_t>(text.substr(0, by));
    const auto ranks = by == std::string_view::npos ? files : toNumber<std::uint8_t>(text.substr(by + 1));
    return files > 0 && ranks > 0 ? std::optional(BoardSize{*files, *ranks}) : std::nullopt;
}

std::optional<Piece> Setup::at(Square square) const
{
    const auto found = std::ranges::lower_bound(men, square, {}, &PlacedPiece::square);
    return found != men.end() && found->square == square ? std::optional(found->piece) : std::nullopt;
}

void Setup::place(const Placement& placement)
{
    auto spot = std::ranges::lower_bound(men, placement.square, {}, &PlacedPiece::square);
    if (spot != men.end() && spot->square == placement.square)
        spot = men.erase(spot);
    if (placement.piece)
        men.insert(spot, {placement.square, *placement.piece});
}

Setup colourFlipped(const Setup& setup, BoardSize size)
{
    const auto mirror = [&](Square& square) { square.rank = static_cast<std::uint8_t>(size.ranks - 1 - square.rank); };
    Setup flipped = setup;
    flipped.turn = opponent(setup.turn);
    for (PlacedPiece& man : flipped.men) {
        mirror(man.square);
        man.piece.side = opponent(man.piece.side);
    }
    for (Piece& piece : flipped.hands)
        piece.side = opponent(piece.side);
    std::ranges::for_each(flipped.unmoved, mirror);
    if (flipped.enPassant)
        mirror(*flipped.enPassant);
    std::ranges::sort(flipped.men);
    std::ranges::sort(flipped.hands);
    std::ranges::sort(flipped.unmoved);
    return flipped;
}

} // namespace kifolio
