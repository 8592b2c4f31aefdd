#include "core/rules/shape.h"

#include <algorithm>
#include <utility>

namespace kifolio {
namespace {

template <typename Visit>
void forEachSquareOf(BoardSize size, Visit visit)
{
    for (std::uint8_t rank = 0; rank < size.ranks; ++rank) {
        for (std::uint8_t file = 0; file < size.files; ++file)
            visit(Square{file, rank});
    }
}

Square shifted(Square square, Square by)
{
    return {static_cast<std::uint8_t>(square.file + by.file), static_cast<std::uint8_t>(square.rank + by.rank)};
}

bool isStonePoint(Shape::Point point)
{
    return point == Shape::Point::White || point == Shape::Point::Black;
}

Edges turnedEdges(Edges edges, Symmetry symmetry)
{
    if (symmetry.mirrorsFiles)
        std::swap(edges.left, edges.right);
    if (symmetry.mirrorsRanks)
        std::swap(edges.bottom, edges.top);
    return symmetry.transposes ? Edges{edges.bottom, edges.top, edges.left, edges.right} : edges;
}

/// What the orientation turns into the shape.
Shape turnedBack(const Shape& shape, Orientation way)
{
    Shape form{.region = {{}, way.symmetry.map(shape.region.size)},
               .edges = turnedEdges(shape.edges, way.symmetry.inverse()),
               .turn = shape.turn ? std::optional(way.map(*shape.turn)) : std::nullopt};
    forEachSquareOf(form.region.size, [&](Square square) {
        const Shape::Point point = shape.at(way.symmetry.map(square, form.region.size));
        form.points.push_back(isStonePoint(point) ? pointOf(way.map(static_cast<Side>(point))) : point);
    });
    return form;
}

bool standsAt(const Shape& form, Square origin, const Shape& board)
{
    for (std::uint8_t rank = 0; rank < form.region.size.ranks; ++rank) {
        for (std::uint8_t file = 0; file < form.region.size.files; ++file) {
            const Shape::Point wanted = form.at({file, rank});
            if (wanted != Shape::Point::Anything && wanted != board.at(shifted({file, rank}, origin)))
                return false;
        }
    }
    return true;
}

} // namespace

Region Region::between(Square one, Square other)
{
    const auto [left, right] = std::minmax(one.file, other.file);
    const auto [bottom, top] = std::minmax(one.rank, other.rank);
    return {{left, bottom}, {static_cast<std::uint8_t>(right - left + 1), static_cast<std::uint8_t>(top - bottom + 1)}};
}

Edges Edges::touchedBy(Region region, BoardSize board)
{
    return {region.origin.file == 0, region.origin.file + region.size.files == board.files, region.origin.rank == 0,
            region.origin.rank + region.size.ranks == board.ranks};
}

std::vector<PlacedPiece> Shape::stones() const
{
    std::vector<PlacedPiece> men;
    forEachSquareOf(region.size, [&](Square square) {
        if (isStonePoint(at(square)))
            men.push_back({shifted(square, region.origin), {static_cast<Side>(at(square))}});
    });
    std::ranges::sort(men);
    return men;
}

Shape shapeIn(const Setup& setup, BoardSize board, Region region)
{
    Shape shape{region, std::vector(region.size.files * region.size.ranks, Shape::Point::Empty),
                Edges::touchedBy(region, board)};
    for (const auto& [square, piece] : setup.men) {
        if (region.contains(square))
            shape.points[(square.rank - region.origin.rank) * region.size.files + square.file - region.origin.file] =
                pointOf(piece.side);
    }
    return shape;
}

std::vector<ShapeForm> formsOf(const Shape& shape)
{
    std::vector<ShapeForm> forms;
    for (const bool swapsColours : {false, true}) {
        if (swapsColours && !shape.eitherColour)
            break;
        for (const Symmetry symmetry : allSymmetries) {
            const Orientation way{symmetry, swapsColours};
            Shape turned = turnedBack(shape, way);
            if (const auto known = std::ranges::find(forms, turned, &ShapeForm::shape); known != forms.end())
                known->ways.push_back(way);
            else
                forms.push_back({std::move(turned), {way}});
        }
    }
    return forms;
}

Region originsOf(const ShapeForm& form, BoardSize board)
{
    const Edges edges = form.shape.edges;
    const int spareFiles = board.files - form.shape.region.size.files;
    const int spareRanks = board.ranks - form.shape.region.size.ranks;
    if (spareFiles < 0 || spareRanks < 0 || (edges.left && edges.right && spareFiles > 0) ||
        (edges.bottom && edges.top && spareRanks > 0))
        return {};
    const auto spareIf = [](bool isFree, int spare) { return static_cast<std::uint8_t>(isFree ? spare : 0); };
    return Region::between({spareIf(edges.right, spareFiles), spareIf(edges.top, spareRanks)},
                           {spareIf(!edges.left, spareFiles), spareIf(!edges.bottom, spareRanks)});
}

std::vector<ShapePlace> placesOf(std::span<const ShapeForm> forms, const Setup& setup, BoardSize board)
{
    const Shape whole = shapeIn(setup, board, {{}, board});
    std::vector<ShapePlace> places;
    for (const ShapeForm& form : forms) {
        if (form.shape.turn.value_or(setup.turn) != setup.turn)
            continue;
        const Region origins = originsOf(form, board);
        forEachSquareOf(origins.size, [&](Square step) {
            if (const Square origin = shifted(origins.origin, step); standsAt(form.shape, origin, whole))
                places.push_back({&form, {origin, form.shape.region.size}});
        });
    }
    return places;
}

Orientation shiftedOnto(Orientation way, Region place, BoardSize board, Square origin)
{
    const Square from = way.symmetry.map(place.origin, board);
    const Square to = shifted(way.symmetry.map({}, place.size), origin);
    way.fileOffset = static_cast<std::int8_t>(to.file - from.file);
    way.rankOffset = static_cast<std::int8_t>(to.rank - from.rank);
    return way;
}

Orientation orientationOf(const Shape& shape, ShapePlace place, BoardSize board, const std::optional<Move>& next)
{
    std::optional<std::pair<std::uint32_t, Orientation>> best;
    for (const Orientation unshifted : place.form->ways) {
        const Orientation way = shiftedOnto(unshifted, place.region, board, shape.region.origin);
        if (!next)
            return way;
        const std::uint32_t order =
            moveOrder(way.map(next->side), next->legs.empty() ? Square{} : way.map(next->legs.back().to, board));
        if (!best || order < best->first)
            best = {order, way};
    }
    return best->second;
}

} // namespace kifolio
